//! Undo and redo. Each moves along the timeline and loads the game it finds there.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Key, Ui};

use super::{Timeline, timeline::Round};
use crate::{
    features::settings::{Seat, Settings},
    look::icons::Icon,
    resources::Actions,
    systems::ui::{Stage, add_tool, keys},
    words::Words,
};

pub fn plugin(app: &mut App) {
    add_tool(app, undo_button);
    add_tool(app, redo_button);
}

/// The means to go to another place in the timeline.
#[derive(SystemParam)]
pub struct Travel<'w> {
    pub timeline: ResMut<'w, Timeline>,
    actions: ResMut<'w, Actions>,
    stage: Res<'w, Stage>,
    settings: Res<'w, Settings>,
}

impl Travel<'_> {
    /// The timeline stands still during an experiment in the lab.
    pub fn is_possible(&self) -> bool {
        !self.stage.experiment
    }

    pub fn go(&mut self, way: impl FnOnce(&mut Timeline)) {
        if self.is_possible() {
            way(&mut self.timeline);
            self.actions.load(self.timeline.round().position());
        }
    }

    pub fn undo(&mut self) {
        self.go_to_a_person(Timeline::can_undo, Timeline::undo);
    }

    pub fn redo(&mut self) {
        self.go_to_a_person(Timeline::can_redo, Timeline::redo);
    }

    /// Stopping on the computer's turn would be no use: it would move again at once.
    fn go_to_a_person(&mut self, can_step: fn(&Timeline) -> bool, step: fn(&mut Timeline)) {
        let is_person = self.settings.players.map(|seat| seat == Seat::Person);
        let is_mid_exchange = |round: &Round| {
            let mover = round.game.mover(round.shown);
            round.shown < round.game.moves.len()
                && !is_person[mover as usize - 1]
                && is_person.contains(&true)
        };
        self.go(|timeline| {
            step(timeline);
            while is_mid_exchange(timeline.round()) && can_step(timeline) {
                step(timeline);
            }
        });
    }
}

fn undo_button(InMut(ui): InMut<Ui>, mut travel: Travel, words: Res<Words>) {
    let possible = travel.is_possible() && travel.timeline.can_undo();
    let clicked = ui.add_enabled(possible, Icon::UNDO.button(words.get("undo"))).clicked();
    if clicked || (possible && keys::command(ui.ctx(), Key::Z, false)) {
        travel.undo();
    }
}

fn redo_button(InMut(ui): InMut<Ui>, mut travel: Travel, words: Res<Words>) {
    let possible = travel.is_possible() && travel.timeline.can_redo();
    let clicked = ui.add_enabled(possible, Icon::REDO.button(words.get("redo"))).clicked();
    if clicked
        || (possible
            && (keys::command(ui.ctx(), Key::Z, true) || keys::command(ui.ctx(), Key::Y, false)))
    {
        travel.redo();
    }
}
