//! The list of this round's moves, to step through.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::Travel;
use crate::{
    features::menu::{self, Page},
    look::{icons::Icon, style::choice},
    systems::ui::Table,
};

pub fn plugin(app: &mut App) {
    menu::add_section(app, Page::Moves, moves_section);
}

fn moves_section(InMut(ui): InMut<Ui>, table: Table, mut travel: Travel) {
    let (view, round) = (table.view(), travel.timeline.round());
    let (words, shown, count) = (view.words, round.shown, round.game.moves.len());
    let mut wanted = None;

    // The dialog hides the board, so here is a small one.
    view.thumbnail(ui, egui::vec2(ui.available_width(), 170.0));
    ui.add_enabled_ui(travel.is_possible(), |ui| {
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(shown > 0, Icon::LEFT.button(words.get("moves-earlier"))).clicked() {
                wanted = Some(shown - 1);
            }
            if ui.add_enabled(shown < count, Icon::RIGHT.button(words.get("moves-later"))).clicked()
            {
                wanted = Some(shown + 1);
            }
            let moves = (1..).zip(&round.game.moves).map(|(number, at)| format!("{number}. {at}"));
            for (number, label) in [words.get("moves-start")].into_iter().chain(moves).enumerate() {
                if ui.add(choice(number == shown, label)).clicked() {
                    wanted = Some(number);
                }
            }
        });
    });
    if let Some(count) = wanted {
        travel.go(|timeline| timeline.show(count));
    }
}
