//! The list of this round's moves, to look through.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::{
    features::{
        menu::{self, Page},
        real_game::{Looking, Timeline},
    },
    resources::{Allowed, Request, Requests},
    screen::{
        GameData,
        look::{icons::Icon, style::choice},
    },
};

pub fn plugin(app: &mut App) {
    menu::add_section(app, Page::Moves, moves_section);
}

fn moves_section(
    InMut(ui): InMut<Ui>,
    game_data: GameData,
    (looking, timeline): (Res<Looking>, Res<Timeline>),
    allowed: Res<Allowed>,
    mut requests: ResMut<Requests>,
) {
    let (view, (game, shown)) = (game_data.view(), looking.game(&timeline));
    let (words, count) = (view.words, game.moves.len());
    let mut wanted = None;

    // The dialog hides the board, so here is a small one.
    let height = (16.0 * f32::from(view.geometry.rows())).clamp(170.0, 240.0);
    view.thumbnail(ui, egui::vec2(ui.available_width(), height));
    ui.add_enabled_ui(allowed.browse, |ui| {
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(shown > 0, Icon::LEFT.button(words.get("moves-earlier"))).clicked() {
                wanted = Some(shown - 1);
            }
            if ui.add_enabled(shown < count, Icon::RIGHT.button(words.get("moves-later"))).clicked()
            {
                wanted = Some(shown + 1);
            }
            let moves = (1..).zip(&game.moves).map(|(number, at)| format!("{number}. {at}"));
            for (number, label) in [words.get("moves-start")].into_iter().chain(moves).enumerate() {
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
