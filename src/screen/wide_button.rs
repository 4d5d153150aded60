//! The labelled buttons that stand away from the board, and lead to what a newcomer might miss.

use bevy_egui::egui::{Button, Context, RichText, vec2};

use super::{ScreenLayout, look::fonts, ui_in};

/// A feature asks the `GameArea` for one of these, and draws it if the layout has found it a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WideButton {
    #[cfg(feature = "lab")]
    Course,
    Opponent,
}

impl WideButton {
    /// Draws the button, and returns whether it was clicked.
    pub fn show(self, ctx: &Context, layout: &ScreenLayout, label: &str) -> bool {
        let mut placed = layout.iter().flat_map(|layout| &layout.buttons);
        let Some(&(_, place)) = placed.find(|(button, _)| *button == self) else {
            return false;
        };
        let mut ui = ui_in(ctx, &format!("{self:?} button"), place);
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        let font = fonts::fitted(ui.painter(), place.width() - 18.0, label, fonts::bold(15.0));
        let button = Button::new(RichText::new(label).font(font));
        ui.place(place, button.corner_radius(place.height() / 2.0).min_size(place.size())).clicked()
    }
}
