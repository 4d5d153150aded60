//! The names that most pages of the panel draw with.

pub use bevy_egui::egui::{
    Align, Align2, Button, Color32, Frame, Id, Key, Label, Layout, Modifiers, Pos2, Rect, Response,
    RichText, ScrollArea, Sense, Shape, Stroke, StrokeKind, TextBuffer, TextEdit, TextFormat, Ui,
    UiBuilder, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

pub(super) use super::{
    Panel,
    focus::Region,
    highlight::highlight,
    icons::Icon,
    state::{ExperimentPage, Tab, WorkbenchPage},
    widgets::*,
};
