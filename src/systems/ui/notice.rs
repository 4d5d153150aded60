//! Tells the player that something went wrong, without stopping the game.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Key},
};

use super::keys;
use crate::words::Words;

/// Messages for the player. Each stays up until it is dismissed.
#[derive(Resource, Default)]
pub struct Notices(VecDeque<String>);

impl Notices {
    pub fn tell(&mut self, message: String) {
        if !self.0.contains(&message) {
            self.0.push_back(message);
        }
    }
}

pub fn notice_ui(
    mut contexts: EguiContexts,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
) -> Result {
    let Some(message) = notices.0.front() else {
        return Ok(());
    };
    let ctx = contexts.ctx_mut()?;
    let area = egui::Area::new("notice".into())
        .order(egui::Order::Tooltip)
        .anchor(Align2::CENTER_TOP, [0.0, 8.0]);
    let dismissed = area.show(ctx, |ui| {
        let frame = egui::Frame::window(ui.style()).inner_margin(12);
        let shown = frame.show(ui, |ui| {
            ui.set_width((ctx.viewport_rect().width() - 48.0).clamp(1.0, 520.0));
            let sides = egui::Sides::new().shrink_left().wrap();
            sides.show(ui, |ui| ui.label(message), |ui| ui.button(words.get("dismiss")).clicked()).1
        });
        shown.inner
    });
    if dismissed.inner || keys::pressed(ctx, Key::Escape) {
        notices.0.pop_front();
    }
    Ok(())
}
