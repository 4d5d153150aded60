//! Buttons with a line drawing on them.

use bevy_egui::egui::{
    Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo, WidgetType, vec2,
};

use super::fonts;

/// Strokes through points on a square that runs from -10 to 10.
#[derive(Clone, Copy)]
pub struct Icon(&'static [&'static [(i8, i8)]]);

#[rustfmt::skip]
impl Icon {
    pub const CLOSE: Self = Self(&[&[(-6, -6), (6, 6)], &[(6, -6), (-6, 6)]]);
    pub const LEFT: Self = Self(&[&[(3, -7), (-4, 0), (3, 7)]]);
    pub const RIGHT: Self = Self(&[&[(-3, -7), (4, 0), (-3, 7)]]);
    pub const UNDO: Self = Self(&[&[(-3, -9), (-8, -4), (-3, 1)], &[(-8, -4), (2, -4), (5, -3), (7, -1), (8, 2), (7, 5), (5, 7), (2, 8), (-3, 8)]]);
    pub const REDO: Self = Self(&[&[(3, -9), (8, -4), (3, 1)], &[(8, -4), (-2, -4), (-5, -3), (-7, -1), (-8, 2), (-7, 5), (-5, 7), (-2, 8), (3, 8)]]);
    pub const BULB: Self = Self(&[&[(-3, 5), (-3, 3), (-6, -1), (-6, -5), (-4, -8), (0, -9), (4, -8), (6, -5), (6, -1), (3, 3), (3, 5), (-3, 5)], &[(-2, 9), (2, 9)]]);
    pub const LENS: Self = Self(&[&[(3, 3), (5, -2), (3, -7), (-2, -9), (-7, -7), (-9, -2), (-7, 3), (-2, 5), (3, 3), (9, 9)]]);
    pub const MENU: Self = Self(&[&[(-8, -6), (8, -6)], &[(-8, 0), (8, 0)], &[(-8, 6), (8, 6)]]);
    pub const PLUS: Self = Self(&[&[(-7, 0), (7, 0)], &[(0, -7), (0, 7)]]);
    pub const MINUS: Self = Self(&[&[(-7, 0), (7, 0)]]);
    pub const FLASK: Self = Self(&[&[(-3, -9), (-3, -2), (-8, 7), (-7, 9), (7, 9), (8, 7), (3, -2), (3, -9)], &[(-5, -9), (5, -9)], &[(-5, 3), (5, 3)]]);
}

impl Icon {
    /// A square button. `label` is its tooltip, and what a screen reader says.
    pub fn button(self, label: String) -> IconButton {
        IconButton { icon: self, label, captioned: false, selected: None }
    }

    fn paint(self, ui: &Ui, rect: Rect, stroke: Stroke) {
        for points in self.0 {
            let place =
                |&(x, y): &(i8, i8)| rect.center() + vec2(x.into(), y.into()) * rect.width() / 20.0;
            let points: Vec<_> = points.iter().map(place).collect();
            // Separate segments and dots make round joins, which egui's lines lack.
            for ends in points.windows(2) {
                ui.painter().line_segment([ends[0], ends[1]], stroke);
            }
            for point in points {
                ui.painter().circle_filled(point, stroke.width * 0.42, stroke.color);
            }
        }
    }
}

pub struct IconButton {
    icon: Icon,
    label: String,
    captioned: bool,
    /// Whether the button is switched on, or `None` if it is not a switch.
    selected: Option<bool>,
}

impl IconButton {
    /// Writes the label beside the icon.
    pub fn captioned(self, captioned: bool) -> Self {
        Self { captioned, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }
}

impl Widget for IconButton {
    fn ui(self, ui: &mut Ui) -> Response {
        let side = ui.spacing().interact_size.y;
        let ink = ui.visuals().text_color();
        let caption = self.captioned.then(|| {
            ui.painter().layout_no_wrap(self.label.clone(), fonts::bold(side * 0.34), ink)
        });
        let extra = caption.as_ref().map_or(0.0, |text| text.size().x + side * 0.15);

        let (rect, response) = ui.allocate_exact_size(vec2(side + extra, side), Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &self.label)
        });

        let selected = self.selected == Some(true);
        let mut visuals = ui.style().interact_selectable(&response, selected);
        if selected && !response.has_focus() {
            visuals.bg_stroke = ui.visuals().selection.stroke;
        }
        let fill = visuals.weak_bg_fill;
        ui.painter().rect(rect, side * 0.24, fill, visuals.bg_stroke, StrokeKind::Inside);
        let square = Rect::from_min_size(rect.min, Vec2::splat(side));
        self.icon.paint(ui, square.scale_from_center(0.46), Stroke::new(side * 0.055, ink));
        let response = response.on_hover_cursor(bevy_egui::egui::CursorIcon::PointingHand);
        let Some(text) = caption else {
            return response.on_hover_text(self.label);
        };
        let corner = square.right_center() - vec2(side * 0.12, text.size().y / 2.0);
        ui.painter().galley(corner, text, ink);
        response
    }
}
