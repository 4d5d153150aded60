//! A screen reader cannot see into a canvas, so the page keeps a real grid that mirrors the board.
//! This tells the page what to put in it, and does what its buttons ask.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use serde_json::json;

use crate::{
    platform::{self, PlatformMessage},
    resources::{Actions, Allowed, History, Request, Requests},
    schedule::GameSet,
    screen::{GameData, Notices, ScreenLayout, UiSet},
};

pub fn plugin(app: &mut App) {
    if platform::HAS_PAGE {
        app.add_systems(EguiPrimaryContextPass, describe.after(UiSet::Dialogs));
        app.add_systems(Update, press_buttons.before(GameSet::Load));
    }
}

fn describe(
    mut contexts: EguiContexts,
    game_data: GameData,
    history: Res<History>,
    layout: Res<ScreenLayout>,
    notices: Res<Notices>,
    mut sent: Local<String>,
) -> Result {
    let (view, zoom) = (game_data.view(), contexts.ctx_mut()?.zoom_factor());
    let Some(cells) =
        layout.0.as_ref().map(|layout| layout.grid.rect.shrink(layout.grid.frame) * zoom)
    else {
        return Ok(());
    };
    let last = history
        .moves
        .last()
        .and_then(|&at| view.square(at))
        .map(|square| view.describe(square) + ". ");
    let squares = view.squares.iter().map(|square| [square.at.to_string(), view.describe(square)]);
    let description = json!({
        "language": view.words.language.code(),
        "title": view.words.get("title"),
        "status": last.unwrap_or_default() + &view.status(),
        "notice": notices.first(view.words).unwrap_or_default(),
        "box": [cells.left(), cells.top(), cells.width(), cells.height()],
        "columns": view.geometry.columns(),
        "cells": squares.collect::<Vec<_>>(),
        "buttons": (["reset", "undo", "redo"].map(|id| [id.to_owned(), view.words.get(id)])),
    })
    .to_string();
    if description != *sent {
        platform::mirror(&description);
        *sent = description;
    }
    Ok(())
}

fn press_buttons(
    mut messages: MessageReader<PlatformMessage>,
    allowed: Res<Allowed>,
    mut actions: ResMut<Actions>,
    mut requests: ResMut<Requests>,
) {
    for message in messages.read() {
        let PlatformMessage::Pressed(name) = message else {
            continue;
        };
        match name.as_str() {
            "reset" => requests.push(Request::Reset),
            "undo" => requests.push(Request::Undo),
            "redo" => requests.push(Request::Redo),
            cell => {
                if allowed.person_move
                    && let Ok(at) = cell.parse()
                {
                    actions.place(at);
                }
            }
        }
    }
}
