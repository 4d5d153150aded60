//! The labelled buttons that stand away from the board, and lead to what a newcomer might miss.

use bevy_egui::egui::{Button, Context, PointerButton, RichText, vec2};

use super::{ScreenLayout, look::fonts, ui_in};
use crate::third_party::bevy_egui::DOUBLE_CLICK;

/// A feature asks the `GameArea` for one of these, and draws it if the layout has found it a place.
/// It holds a name of the feature's choosing, which tells it from the other buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WideButton(pub &'static str);

impl WideButton {
    /// Draws the button, and returns whether it was clicked. A click changes what such a button does, so
    /// the second click of a double click does not count.
    pub fn show(self, ctx: &Context, layout: &ScreenLayout, label: &str) -> bool {
        let mut placed = layout.iter().flat_map(|layout| &layout.buttons);
        let Some(&(_, place)) = placed.find(|(button, _)| *button == self) else {
            return false;
        };
        let mut ui = ui_in(ctx, &format!("{self:?} button"), place);
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        let font = fonts::fitted(ui.painter(), place.width() - 18.0, label, fonts::bold(15.0));
        let button = Button::new(RichText::new(label).font(font));
        let button = button.corner_radius(place.height() / 2.0).min_size(place.size());
        let response = ui.place(place, button);
        if !response.clicked_by(PointerButton::Primary) {
            return response.clicked();
        }
        let now = ctx.input(|input| input.time);
        let last_click = ctx.data(|data| data.get_temp::<f64>(response.id));
        ctx.data_mut(|data| data.insert_temp(response.id, now));
        last_click.is_none_or(|last_click| now - last_click > DOUBLE_CLICK.as_secs_f64())
    }
}
