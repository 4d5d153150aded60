//! Choosing the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::menu::{self, Page};
use crate::{
    resources::{Request, Requests, Rules},
    rules::Geometry,
    screen::{look::icons::Icon, translations::Translations},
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
    translations: Res<Translations>,
    mut requests: ResMut<Requests>,
    mut custom: Local<Option<[u8; 3]>>,
) {
    let presets: Vec<_> = PRESETS.into_iter().filter_map(geometry).collect();
    // The option `None` is the button for any other board.
    let chosen = (custom.is_none() && presets.contains(&rules.0)).then_some(rules.0);
    let options = presets.into_iter().map(|board| (Some(board), label(board, &translations)));
    let options = options.chain([(None, translations.get("board-other"))]);

    let mut wanted = None;
    match menu::choose(ui, translations.get("board"), &chosen, options) {
        Some(None) => *custom = Some([rules.columns(), rules.rows(), rules.k()]),
        Some(preset) => {
            wanted = preset;
            *custom = None;
        }
        None => {}
    }
    if let Some(numbers) = &mut *custom {
        for (index, id) in ["board-columns", "board-rows", "board-line"].into_iter().enumerate() {
            stepper(ui, &translations, id, numbers, index);
        }
        if ui.button(translations.get("board-start")).clicked() {
            wanted = geometry(*numbers);
        }
    }
    if let Some(geometry) = wanted {
        requests.push(Request::NewBoard(geometry));
    }
}

fn label(board: Geometry, translations: &Translations) -> String {
    let [columns, rows, k] = [board.columns(), board.rows(), board.k()];
    if k == columns {
        return format!("{columns}×{rows}");
    }
    translations.with("board-with-line", &[("columns", &columns), ("rows", &rows), ("k", &k)])
}

fn stepper(
    ui: &mut Ui,
    translations: &Translations,
    id: &str,
    numbers: &mut [u8; 3],
    index: usize,
) {
    let what = translations.get(id);
    ui.horizontal(|ui| {
        for (icon, id, by) in [(Icon::MINUS, "board-fewer", -1), (Icon::PLUS, "board-more", 1)] {
            let mut next = *numbers;
            next[index] = next[index].saturating_add_signed(by);
            // A smaller board takes the line length down with it.
            next[2] = next[2].min(next[0].max(next[1]));
            let allowed = next != *numbers && geometry(next).is_some();
            let button = icon.button(translations.with(id, &[("what", &what)]));
            if ui.add_enabled(allowed, button).clicked() {
                *numbers = next;
            }
        }
        ui.label(format!("{what}: {}", numbers[index]));
    });
}
