//! The menu's lists of this round's moves, to look through, and of undone rounds, to bring back.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, RichText, Ui};

use crate::{
    features::{
        menu::{self, Page},
        real_game::{Looking, Timeline},
    },
    resources::{Allowed, Request, Requests},
    rules::Game,
    screen::{
        GameData,
        look::{
            icons::Icon,
            style::{TOUCH_TARGET, choice},
        },
        translations::Translations,
    },
};

/// How many rounds are listed at first, and how many more with each press of the button under them.
const ROUNDS_AT_A_TIME: usize = 5;
/// A round is labelled with its last moves, since rounds that began as one differ in those.
const MOVES_IN_LABEL: usize = 9;

pub fn plugin(app: &mut App) {
    menu::add_section(app, Page::Moves, moves_section);
    menu::add_section(app, Page::Moves, undone_rounds_section);
}

fn moves_section(
    InMut(ui): InMut<Ui>,
    game_data: GameData,
    looking: Res<Looking>,
    timeline: Res<Timeline>,
    allowed: Res<Allowed>,
    mut requests: ResMut<Requests>,
) {
    let view = game_data.view();
    let (game, shown) = looking.game(&timeline);
    let count = game.moves.len();
    let mut wanted = None;

    // The dialog hides the board, so here is a small one.
    let height = (16.0 * f32::from(view.geometry.rows())).clamp(170.0, 240.0);
    view.thumbnail(ui, egui::vec2(ui.available_width(), height));
    ui.add_enabled_ui(allowed.browse, |ui| {
        ui.horizontal_wrapped(|ui| {
            let earlier = Icon::LEFT.button(view.translations.get("moves-earlier"));
            if ui.add_enabled(shown > 0, earlier).clicked() {
                wanted = Some(shown - 1);
            }
            let later = Icon::RIGHT.button(view.translations.get("moves-later"));
            if ui.add_enabled(shown < count, later).clicked() {
                wanted = Some(shown + 1);
            }
            let moves = (1..).zip(&game.moves).map(|(number, at)| format!("{number}. {at}"));
            let labels = [view.translations.get("moves-start")].into_iter().chain(moves);
            for (number, label) in labels.enumerate() {
                if ui.add(choice(number == shown, label)).clicked() {
                    wanted = Some(number);
                }
            }
        });
    });
    if let Some(count) = wanted {
        requests.push(Request::ShowMove(count));
    }
}

fn undone_rounds_section(
    InMut(ui): InMut<Ui>,
    timeline: Res<Timeline>,
    allowed: Res<Allowed>,
    translations: Res<Translations>,
    mut requests: ResMut<Requests>,
    mut extra_rounds: Local<usize>,
) {
    let mut rounds = timeline.undone_rounds().peekable();
    if rounds.peek().is_none() {
        return;
    }
    menu::heading(ui, translations.get("undone-rounds"));
    ui.weak(translations.get("undone-rounds-help"));
    let size = egui::vec2(ui.available_width(), TOUCH_TARGET);
    for (index, round) in rounds.by_ref().take(ROUNDS_AT_A_TIME + *extra_rounds) {
        let text = RichText::new(label(&round.game)).monospace().size(14.0);
        if ui.add_enabled(allowed.browse, Button::new(text).wrap().min_size(size)).clicked() {
            requests.push(Request::BringBack(index));
        }
    }
    if rounds.peek().is_some() && ui.button(translations.get("undone-rounds-more")).clicked() {
        *extra_rounds += ROUNDS_AT_A_TIME;
    }
}

fn label(game: &Game) -> String {
    let left_out = game.moves.len().saturating_sub(MOVES_IN_LABEL);
    let last_moves: Vec<_> = game.moves[left_out..].iter().map(ToString::to_string).collect();
    let gap = if left_out > 0 { "… " } else { "" };
    format!("{}: {gap}{}", game.after(0), last_moves.join(" "))
}
