//! The controls of match play: the score, who opens, undo and redo, and the lists of moves and of undone rounds.

mod moves;
mod score;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::{
    menu::{self, Page},
    settings::{Opener, Settings},
};
use crate::{
    resources::{Allowed, Request, Requests},
    rules::Player,
    screen::{GameData, add_tool, keys, look::icons::Icon, translations::Translations},
};

pub fn plugin(app: &mut App) {
    menu::add_section(app, Page::Game, opener_section);
    add_tool(app, undo_button);
    add_tool(app, redo_button);
    app.add_plugins((score::plugin, moves::plugin));
}

fn opener_section(InMut(ui): InMut<Ui>, game_data: GameData, mut settings: ResMut<Settings>) {
    let view = game_data.view();
    let options = [
        (Opener::Player1, view.name(Player::Player1)),
        (Opener::Alternating, view.translations.get("opener-alternating")),
        (Opener::Winner, view.translations.get("opener-winner")),
        (Opener::Coin, view.translations.get("opener-coin")),
    ];
    let title = view.translations.get("opener");
    if let Some(opener) = menu::choose(ui, title, &settings.opener, options) {
        settings.opener = opener;
    }
}

fn undo_button(
    InMut(ui): InMut<Ui>,
    allowed: Res<Allowed>,
    translations: Res<Translations>,
    mut requests: ResMut<Requests>,
) {
    let button = ui.add_enabled(allowed.undo, Icon::UNDO.button(translations.get("undo")));
    if button.clicked() || keys::command(ui.ctx(), Key::Z) {
        requests.push(Request::Undo);
    }
}

fn redo_button(
    InMut(ui): InMut<Ui>,
    allowed: Res<Allowed>,
    translations: Res<Translations>,
    mut requests: ResMut<Requests>,
) {
    let button = ui.add_enabled(allowed.redo, Icon::REDO.button(translations.get("redo")));
    let by_key = keys::shift_command(ui.ctx(), Key::Z) || keys::command(ui.ctx(), Key::Y);
    if button.clicked() || by_key {
        requests.push(Request::Redo);
    }
}
