//! A place of its own for what a feature has to say, so that it covers nothing.

use bevy_egui::egui::{Context, Label, Rect, RichText, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::{
    ScreenLayout, access,
    look::{
        fonts,
        style::{self, TOUCH_TARGET},
    },
    ui_in,
};

/// Between the panel and the window's edge.
const MARGIN: f32 = 6.0;

/// The screen has room for one panel. Of those that are asked for, the largest gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Panel {
    /// A line of text.
    Note,
    /// A line of text, with buttons beside it.
    Strip,
    /// A few lines, with buttons under them.
    Card,
}

impl Panel {
    /// Cuts the panel's place off `space`: off the foot or, for a card in a wide window, off the side.
    pub(super) fn cut(self, space: &mut Rect) -> Rect {
        let place;
        let is_beside = self == Self::Card && space.aspect_ratio() > 1.2;
        let largest = match self {
            Self::Note => vec2(400.0, 26.0),
            Self::Strip => vec2(520.0, TOUCH_TARGET + 14.0),
            Self::Card if is_beside => {
                vec2(330.0, if space.width() < 900.0 { 290.0 } else { 190.0 })
            }
            Self::Card => vec2(520.0, 150.0),
        };
        if is_beside {
            let width = (space.width() * 0.34).clamp(190.0, largest.x + 40.0);
            (*space, place) = space.split_left_right_at_x(space.right() - width);
        } else {
            (*space, place) =
                space.split_top_bottom_at_y(space.bottom() - largest.y - 2.0 * MARGIN);
        }
        let size = place.shrink(MARGIN).size().min(largest).max(Vec2::ZERO);
        Rect::from_center_size(place.center(), size)
    }

    /// Shows `text` on the [`Self::Note`], if that has the place.
    pub fn show_note(ctx: &Context, layout: &ScreenLayout, text: &str) {
        if let Some(mut ui) = Self::Note.show(ctx, layout) {
            let place = ui.max_rect();
            let font = fonts::fitted(ui.painter(), place.width(), text, fonts::text(15.0));
            access::announce(&ui.place(place, Label::new(RichText::new(text).font(font)).extend()));
        }
    }

    /// Paints the panel if it has the place, and returns a `Ui` for what is on it.
    pub fn show(self, ctx: &Context, layout: &ScreenLayout) -> Option<Ui> {
        let (_, place) = layout.0.as_ref()?.panel.filter(|(panel, _)| *panel == self)?;
        let mut ui = ui_in(ctx, &format!("{self:?} panel"), place.expand(MARGIN));
        let painter = ui.painter();
        let (rounding, padding) = match self {
            Self::Note => (13.0, vec2(12.0, 2.0)),
            Self::Strip => (16.0, vec2(8.0, 7.0)),
            Self::Card => (16.0, vec2(10.0, 10.0)),
        };
        painter.add(style::shadow(0.4).as_shape(place, rounding));
        let fill = ui.visuals().window_fill;
        painter.rect(place, rounding, fill, ui.visuals().window_stroke, StrokeKind::Inside);
        let padding = padding.min(place.size() / 2.0);
        Some(ui.new_child(UiBuilder::new().max_rect(place.shrink2(padding))))
    }
}
