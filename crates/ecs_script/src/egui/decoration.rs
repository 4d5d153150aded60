//! `Frame`, and the strokes, corners, margins and shadows that it is made of.

use egui::{Color32, CornerRadius, Frame, Margin, Shadow, Stroke, StrokeKind, Style, Vec2};

use super::{
    contents::contents,
    cost, safe,
    ui::{get, ui_methods},
};
use crate::{
    library::{ImplInto, Section, bindings, enumeration, structs},
    run::{Evaluated, Machine},
};

structs! {
    Stroke { width, color }
    CornerRadius { nw, ne, sw, se }
    Margin { left, right, top, bottom }
    Shadow { offset, blur, spread, color }
    Frame { inner_margin, fill, stroke, corner_radius, outer_margin, shadow }
}
enumeration!(
    STROKE_KIND = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]",
    StrokeKind { Inside Middle Outside }
);

/// Makes one of egui's standard frames, and pays for having read the style.
fn styled(machine: &mut Machine, new: fn(&Style) -> Frame, style: &Style) -> Evaluated<Frame> {
    machine.spend(cost::COPY)?;
    Ok(new(style))
}

const TYPES: &str = "
    #[derive(Clone, Copy, Debug, Default, PartialEq)] struct Stroke { width: f32, color: Color32 }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    struct CornerRadius { nw: u8, ne: u8, sw: u8, se: u8 }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    struct Margin { left: i8, right: i8, top: i8, bottom: i8 }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    struct Shadow { offset: [i8; 2], blur: u8, spread: u8, color: Color32 }
    #[derive(Clone, Copy, Debug, Default, PartialEq)] struct Frame {
        inner_margin: Margin, fill: Color32, stroke: Stroke, corner_radius: CornerRadius,
        outer_margin: Margin, shadow: Shadow,
    }";

pub const SECTION: Section = Section {
    title: "egui: frames and strokes",
    crate_name: "egui",
    types: &[("", TYPES), ("", STROKE_KIND)],
    functions: &[
        bindings! { machine;
            fn Stroke::NONE() -> Stroke { const }
            fn Stroke::new(width: f32, color: ImplInto<Color32>) -> Stroke { .. }
            fn Stroke::from(parts: (f32, Color32)) -> Stroke { .. }
            fn CornerRadius::ZERO() -> CornerRadius { const }
            fn CornerRadius::same(radius: u8) -> CornerRadius { .. }
            fn CornerRadius::from(radius: f32) -> CornerRadius { .. }
            fn CornerRadius::from(radius: u8) -> CornerRadius { .. }
            fn Margin::ZERO() -> Margin { const }
            fn Margin::same(margin: i8) -> Margin { .. }
            fn Margin::symmetric(x: i8, y: i8) -> Margin { .. }
            fn Margin::from(margin: f32) -> Margin { .. }
            fn Margin::from(margin: i8) -> Margin { .. }
            fn Margin::from(margin: Vec2) -> Margin { .. }
            fn Shadow::NONE() -> Shadow { const }

            fn Frame::NONE() -> Frame { const }
            fn Frame::new() -> Frame { .. }
            fn Frame::group(style: &Style) -> Frame { styled(machine, Frame::group, style)? }
            fn Frame::window(style: &Style) -> Frame { styled(machine, Frame::window, style)? }
            fn Frame::popup(style: &Style) -> Frame { styled(machine, Frame::popup, style)? }
            fn Frame::menu(style: &Style) -> Frame { styled(machine, Frame::menu, style)? }
            fn Frame::canvas(style: &Style) -> Frame { styled(machine, Frame::canvas, style)? }
            fn Frame::dark_canvas(style: &Style) -> Frame {
                styled(machine, Frame::dark_canvas, style)?
            }
            fn Frame::central_panel(style: &Style) -> Frame {
                styled(machine, Frame::central_panel, style)?
            }
            fn Frame::side_top_panel(style: &Style) -> Frame {
                styled(machine, Frame::side_top_panel, style)?
            }
            fn fill(this: Frame, color: Color32) -> Frame { .. }
            fn stroke(this: Frame, stroke: ImplInto<Stroke>) -> Frame { .. }
            fn corner_radius(this: Frame, radius: ImplInto<CornerRadius>) -> Frame { .. }
            fn inner_margin(this: Frame, margin: ImplInto<Margin>) -> Frame { .. }
            fn outer_margin(this: Frame, margin: ImplInto<Margin>) -> Frame { .. }
            fn shadow(this: Frame, shadow: Shadow) -> Frame { .. }
            fn multiply_with_opacity(this: Frame, opacity: f32) -> Frame {
                this.multiply_with_opacity(safe::length(opacity))
            }
        },
        ui_methods! { machine, [ui];
            fn show(this: Frame, ui: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                let frame = safe::frame(get(&this)?);
                contents(machine, 2 * cost::WIDGET, &mut add, |add| frame.show(ui, add))?
            }
        },
    ],
    formats: &[],
};
