//! Choosing the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::menu::{self, Page};
use crate::{
    resources::{Request, Requests, Rules},
    rules::Geometry,
    screen::{look::icons::Icon, words::Words},
};

/// Columns, rows and line length.
const PRESETS: [[u8; 3]; 4] = [[3, 3, 3], [4, 4, 4], [5, 5, 4], [15, 15, 5]];

pub fn plugin(app: &mut App) {
    menu::add_section(app, Page::Game, board_section);
}

fn geometry([columns, rows, k]: [u8; 3]) -> Option<Geometry> {
    Geometry::new(columns, rows, k).ok()
}

/// A preset starts at once: it can be undone, so nothing needs confirming.
fn board_section(
    InMut(ui): InMut<Ui>,
    rules: Res<Rules>,

    words: Res<Words>,
    mut requests: ResMut<Requests>,
    mut custom: Local<Option<[u8; 3]>>,
) {
    let label = |it: Geometry| {
        if it.k() == it.columns() {
            format!("{}×{}", it.columns(), it.rows())
        } else {
            words.with(
                "board-with-line",
                &[("columns", &it.columns()), ("rows", &it.rows()), ("k", &it.k())],
            )
        }
    };
    let presets = PRESETS.into_iter().filter_map(geometry).map(|it| (Some(it), label(it)));
    let chosen = Some(rules.0).filter(|it| {
        custom.is_none() && PRESETS.iter().any(|&preset| geometry(preset) == Some(*it))
    });

    let mut wanted = None;
    match menu::choose(
        ui,
        words.get("board"),
        &chosen,
        presets.chain([(None, words.get("board-other"))]),
    ) {
        Some(None) => *custom = Some([rules.columns(), rules.rows(), rules.k()]),
        Some(preset) => (wanted, *custom) = (preset, None),
        None => {}
    }
    if let Some(numbers) = &mut *custom {
        for (index, id) in ["board-columns", "board-rows", "board-line"].into_iter().enumerate() {
            stepper(ui, &words, id, numbers, index);
        }
        if ui.button(words.get("board-start")).clicked() {
            wanted = geometry(*numbers);
        }
    }
    if let Some(geometry) = wanted {
        requests.push(Request::NewBoard(geometry));
    }
}

fn stepper(ui: &mut Ui, words: &Words, id: &str, numbers: &mut [u8; 3], index: usize) {
    let what = words.get(id);
    ui.horizontal(|ui| {
        for (icon, id, by) in [(Icon::MINUS, "board-fewer", -1), (Icon::PLUS, "board-more", 1)] {
            let mut next = *numbers;
            next[index] = next[index].saturating_add_signed(by);
            // A smaller board takes the line length down with it.
            next[2] = next[2].min(next[0].max(next[1]));
            let allowed = next != *numbers && geometry(next).is_some();
            if ui.add_enabled(allowed, icon.button(words.with(id, &[("what", &what)]))).clicked() {
                *numbers = next;
            }
        }
        ui.label(format!("{what}: {}", numbers[index]));
    });
}
