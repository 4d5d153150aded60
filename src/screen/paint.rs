//! The board's decoration: its frame, the pieces and the winning line.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, emath::easing, lerp, pos2, vec2};

use super::{
    grid::Grid,
    view::{Square, View},
};
use crate::{
    rules::Coord,
    screen::look::{Arrangement, fonts, style},
};

const PLACING_SECONDS: f32 = 0.18;
const STRIKING_SECONDS: f32 = 0.3;
/// The opacity of the preview of a piece, under the pointer or the cursor.
const PREVIEW_OPACITY: f32 = 0.42;
/// Below this size the letters and numbers on the frame could not be read.
const SMALLEST_LABEL: f32 = 9.0;

/// Paints the slab that the cells lie on, with the letters and numbers that name them.
pub fn frame(ui: &Ui, view: &View, grid: &Grid) {
    let painter = ui.painter();
    let colours = &view.look.colours;
    let rounding = grid.rounding() + grid.frame * 0.5;
    if grid.frame > 0.0 {
        painter.add(style::shadow(grid.frame / 16.0).as_shape(grid.rect, rounding));
    }
    painter.rect_filled(grid.rect, rounding, colours.board);

    let size = (grid.frame * 0.68).min((grid.side * 0.7).max(SMALLEST_LABEL + 1.0));
    if size.round() < SMALLEST_LABEL {
        return;
    }
    // Where the cells are smaller than the labels, only every second or third has one.
    let stride = (size * 1.1 / grid.side).ceil() as u8;
    let ink = colours.on_board();
    let label =
        |at, text: String| painter.text(at, Align2::CENTER_CENTER, text, fonts::bold(size), ink);
    let edge = grid.rect.shrink(grid.frame / 2.0);
    for at in view.geometry.coords() {
        let centre = grid.cell(at).center();
        if at.row == 0 && at.column.is_multiple_of(stride) {
            label(pos2(centre.x, edge.top()), at.letter().to_string());
        }
        if at.column == 0 && at.row.is_multiple_of(stride) {
            label(pos2(edge.left(), centre.y), (at.row + 1).to_string());
        }
    }
}

/// Paints the piece on a cell, if it has one. A new piece pops into place.
pub fn piece(ui: &Ui, view: &View, square: &Square, rect: Rect) {
    let placed = progress(ui, ("piece", square.at), square.player.is_some(), PLACING_SECONDS);
    if let Some(player) = square.player {
        let rect = rect.scale_from_center(lerp(0.7..=1.0, easing::back_out(placed)));
        view.look.piece(player).paint(ui.painter(), rect, 1.0, view.fill(square));
    }
}

/// Paints faintly the piece that would be placed on a cell, if a move can be made there.
pub fn preview(ui: &Ui, view: &View, square: &Square, rect: Rect) {
    if let Some(player) = view.to_move().filter(|_| square.player.is_none()) {
        view.look.piece(player).paint(ui.painter(), rect, PREVIEW_OPACITY, view.fill(square));
    }
}

/// Strikes through each line of `Winning` cells.
pub fn winning_lines(ui: &Ui, view: &View, grid: &Grid) {
    let winners = || view.squares.iter().filter(|square| square.winning);
    let drawn =
        easing::cubic_out(progress(ui, "strike", winners().next().is_some(), STRIKING_SECONDS));
    // The header layout's own pieces are the colour of ink.
    let colours = &view.look.colours;
    let colour =
        if view.look.arrangement == Arrangement::Header { colours.accent } else { colours.ink };
    let stroke = Stroke::new((grid.side * 0.06).max(2.0), colour);

    for start in winners() {
        let alike =
            |at| view.square(at).is_some_and(|other| other.winning && other.player == start.player);
        for line in view.geometry.lines_from(start.at).filter(|line| line.coords().all(alike)) {
            let (from, to) = (grid.cell(start.at).center(), grid.cell(line.end()).center());
            let overshoot = (to - from).normalized() * grid.side * 0.32;
            let ends = [from - overshoot, (from - overshoot).lerp(to + overshoot, drawn)];
            ui.painter().line_segment(ends, stroke);
            for end in ends {
                ui.painter().circle_filled(end, stroke.width / 2.0, stroke.color);
            }
        }
    }
}

/// Paints the keyboard's cursor.
pub fn cursor(ui: &Ui, view: &View, grid: &Grid, at: Coord) {
    let stroke = Stroke::new((grid.side * 0.045).max(2.0), view.look.colours.accent);
    let rect = grid.cell(at).shrink((grid.side * 0.03).floor());
    ui.painter().rect_stroke(rect, grid.rounding(), stroke, StrokeKind::Inside);
    if let Some(square) = view.square(at).filter(|_| ui.is_enabled()) {
        preview(ui, view, square, grid.cell(at));
    }
}

/// Says that the cell at `at` takes a second tap, at the edge of the board that is further from the finger.
pub fn tap_again(ui: &Ui, view: &View, grid: &Grid, at: Coord) {
    let painter = ui.painter();
    let colours = &view.look.colours;
    let is_high = grid.cell(at).center().y < grid.rect.center().y;
    let edge = if is_high { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
    let text = view.translations.with("tap-again", &[("cell", &at)]);
    let text = painter.layout_no_wrap(text, fonts::bold(15.0), colours.card);
    let plate = edge.align_size_within_rect(text.size() + vec2(24.0, 10.0), grid.rect.shrink(3.0));
    painter.rect_filled(plate, plate.height() / 2.0, colours.accent);
    painter.galley(plate.center() - text.size() / 2.0, text, colours.card);
}

/// Climbs from 0 to 1 once `shown` turns true, and drops back at once when it turns false.
fn progress(ui: &Ui, what: impl Hash + Debug, shown: bool, seconds: f32) -> f32 {
    let seconds = if shown && ui.style().animation_time > 0.0 { seconds } else { 0.0 };
    ui.ctx().animate_bool_with_time(ui.id().with(what), shown, seconds)
}
