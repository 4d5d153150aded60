//! A screen reader cannot see into a canvas, so the page keeps a real grid that mirrors the board.
//! This tells the page what to put in it, and does what its buttons ask.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use serde_json::json;

use super::matchplay::Travel;
use crate::{
    platform::{self, News},
    resources::{Actions, History},
    systems::{
        GameSet,
        ui::{Notices, Stage, Table, UiSet},
    },
};

pub fn plugin(app: &mut App) {
    if platform::HAS_PAGE {
        app.add_systems(EguiPrimaryContextPass, describe.after(UiSet::Dialogs));
        app.add_systems(Update, (play, travel).before(GameSet::Load));
    }
}

fn describe(
    mut contexts: EguiContexts,
    table: Table,
    history: Res<History>,
    stage: Res<Stage>,
    notices: Res<Notices>,
    mut sent: Local<String>,
) -> Result {
    let (view, zoom) = (table.view(), contexts.ctx_mut()?.zoom_factor());
    let Some(cells) =
        stage.layout.as_ref().map(|layout| layout.grid.rect.shrink(layout.grid.frame) * zoom)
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

fn play(
    mut news: MessageReader<News>,
    history: Res<History>,
    stage: Res<Stage>,
    mut actions: ResMut<Actions>,
) {
    for name in news.read().filter_map(News::pressed) {
        match name.parse() {
            Ok(_) if stage.hands_off || stage.recording.is_some() => {}
            Ok(at) => actions.place(at),
            Err(_) if name == "reset" => actions.load(stage.new_game(history.geometry)),
            Err(_) => {}
        }
    }
}

fn travel(mut news: MessageReader<News>, mut travel: Travel) {
    for name in news.read().filter_map(News::pressed) {
        match name {
            "undo" => travel.undo(),
            "redo" => travel.redo(),
            _ => {}
        }
    }
}
