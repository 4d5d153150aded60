//! Tells the player that something went wrong, without stopping the game.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, accesskit::Role},
};

use super::{access, keys};
use crate::screen::translations::Translations;

/// How many notices can wait behind the one that is showing.
const MAX_WAITING: usize = 8;

/// A message's id and values. It is translated only when shown, in the language of the moment.
#[derive(PartialEq)]
pub struct Notice {
    id: &'static str,
    values: Vec<(&'static str, String)>,
}

impl Notice {
    pub fn new(id: &'static str) -> Self {
        Self { id, values: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, value.to_string()));
        self
    }
}

/// Messages for the player. Each stays up until it is dismissed.
#[derive(Resource, Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    pub fn push(&mut self, notice: Notice) {
        if !self.0.contains(&notice) && self.0.len() <= MAX_WAITING {
            self.0.push_back(notice);
        }
    }

    /// Takes away the notices with these ids, when what they say no longer holds.
    pub fn withdraw(&mut self, ids: &[&str]) {
        self.0.retain(|notice| !ids.contains(&notice.id));
    }

    /// The text of the notice that is showing.
    fn first(&self, translations: &Translations) -> Option<String> {
        let Notice { id, values } = self.0.front()?;
        let values: Vec<_> =
            values.iter().map(|(name, value)| (*name, value as &dyn ToString)).collect();
        Some(translations.with(id, &values))
    }
}

pub fn notice_ui(
    mut contexts: EguiContexts,
    translations: Res<Translations>,
    mut notices: ResMut<Notices>,
) -> Result {
    let Some(message) = notices.first(&translations) else {
        return Ok(());
    };
    let ctx = contexts.ctx_mut()?;
    let area = egui::Area::new("notice".into())
        .order(egui::Order::Tooltip)
        .anchor(Align2::CENTER_TOP, [0.0, 8.0]);
    let dismissed = area.show(ctx, |ui| {
        let shown = egui::Frame::window(ui.style()).inner_margin(12).show(ui, |ui| {
            ui.set_width((ctx.viewport_rect().width() - 48.0).clamp(120.0, 520.0));
            let sides = egui::Sides::new().shrink_left().wrap();
            let (label, button) =
                sides.show(ui, |ui| ui.label(message), |ui| ui.button(translations.get("dismiss")));
            access::announce(&label);
            ctx.accesskit_node_builder(label.id, |node| node.set_role(Role::Alert));
            button.clicked()
        });
        shown.inner
    });
    if dismissed.inner || keys::take_escape(ctx) {
        notices.0.pop_front();
    }
    Ok(())
}
