//! The Undo and Redo buttons, and their keys.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use crate::{
    resources::{Allowed, Request, Requests},
    screen::{add_tool, keys, look::icons::Icon, words::Words},
};

pub fn plugin(app: &mut App) {
    add_tool(app, undo_button);
    add_tool(app, redo_button);
}

fn undo_button(
    InMut(ui): InMut<Ui>,
    allowed: Res<Allowed>,
    words: Res<Words>,
    mut requests: ResMut<Requests>,
) {
    let button = ui.add_enabled(allowed.undo, Icon::UNDO.button(words.get("undo")));
    if button.clicked() || keys::command(ui.ctx(), Key::Z, false) {
        requests.push(Request::Undo);
    }
}

fn redo_button(
    InMut(ui): InMut<Ui>,
    allowed: Res<Allowed>,
    words: Res<Words>,
    mut requests: ResMut<Requests>,
) {
    let button = ui.add_enabled(allowed.redo, Icon::REDO.button(words.get("redo")));
    let by_key = keys::command(ui.ctx(), Key::Z, true) || keys::command(ui.ctx(), Key::Y, false);
    if button.clicked() || by_key {
        requests.push(Request::Redo);
    }
}
