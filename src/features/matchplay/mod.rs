//! Match play: a score over rounds, who opens the next, undo and redo, and the list of moves.

mod moves;
mod score;
pub mod timeline;
mod undo;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub use self::{timeline::Timeline, undo::Travel};
use super::{
    menu::{self, Page},
    options::Dice,
    settings::{Opener, Settings},
};
use crate::{
    components::Cell,
    resources::{self, History},
    rules::Player,
    systems::{GameSet, ui::Stage},
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Timeline>();
    app.add_systems(Update, (follow, choose_opener).chain().in_set(GameSet::React));
    menu::add_section(app, Page::Game, opener_section);
    app.add_plugins((undo::plugin, score::plugin, moves::plugin));
}

pub fn follow(
    history: Res<History>,
    result: Res<resources::Result>,
    new_cells: Query<(), Added<Cell>>,
    mut timeline: ResMut<Timeline>,
) {
    if history.is_changed() || result.is_changed() {
        timeline.follow(&history, *result, !new_cells.is_empty());
    }
}

fn choose_opener(
    timeline: Res<Timeline>,
    settings: Res<Settings>,
    mut dice: ResMut<Dice>,
    mut stage: ResMut<Stage>,
) {
    if !timeline.is_changed() && !settings.is_changed() {
        return;
    }
    let round = timeline.round();
    stage.opener = match settings.opener {
        Opener::Player1 => Player::Player1,
        Opener::Winner => timeline.last_winner().unwrap_or_default(),
        // Resetting an empty board is no new round.
        _ if round.shown == 0 => round.game.first,
        Opener::Alternating => round.game.first.other(),
        Opener::Coin if dice.bool() => Player::Player1,
        Opener::Coin => Player::Player2,
    };
}

fn opener_section(
    InMut(ui): InMut<Ui>,
    table: crate::systems::ui::Table,
    words: Res<Words>,
    mut settings: ResMut<Settings>,
) {
    let options = [
        (Opener::Player1, table.view().name(Player::Player1)),
        (Opener::Alternating, words.get("opener-alternating")),
        (Opener::Winner, words.get("opener-winner")),
        (Opener::Coin, words.get("opener-coin")),
    ];
    if let Some(opener) = menu::choose(ui, words.get("opener"), &settings.opener, options) {
        settings.opener = opener;
    }
}
