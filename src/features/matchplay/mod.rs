//! The controls of match play: the score, who opens, undo and redo, and the list of moves.

mod moves;
mod score;
mod undo;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    menu::{self, Page},
    settings::{Opener, Settings},
};
use crate::{
    rules::Player,
    screen::{GameData, words::Words},
};

pub fn plugin(app: &mut App) {
    menu::add_section(app, Page::Game, opener_section);
    app.add_plugins((undo::plugin, score::plugin, moves::plugin));
}

fn opener_section(
    InMut(ui): InMut<Ui>,
    game_data: GameData,
    words: Res<Words>,
    mut settings: ResMut<Settings>,
) {
    let options = [
        (Opener::Player1, game_data.view().name(Player::Player1)),
        (Opener::Alternating, words.get("opener-alternating")),
        (Opener::Winner, words.get("opener-winner")),
        (Opener::Coin, words.get("opener-coin")),
    ];
    if let Some(opener) = menu::choose(ui, words.get("opener"), &settings.opener, options) {
        settings.opener = opener;
    }
}
