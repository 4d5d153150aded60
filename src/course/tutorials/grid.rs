//! Finds the board among a program's buttons, by where they are.

use bevy_egui::egui::{Rect, Vec2};
use ecs_script::Control;

/// A program with more controls than this is searched only so far.
const MAX_CONTROLS: usize = 60;

/// The indices of nine controls, from the top left to the bottom right.
pub type Grid = [usize; 9];

/// At the start the cells are alike, so this is the grid whose buttons differ least in size and in text.
pub fn find(controls: &[Control]) -> Option<Grid> {
    let unlikeness = |grid: &Grid| {
        let centre = &controls[grid[4]];
        let difference = |&index: &usize| {
            let control = &controls[index];
            let letters = control.label.chars().count().abs_diff(centre.label.chars().count());
            (control.rect.size() - centre.rect.size()).length() + letters as f32
        };
        grid.iter().map(difference).sum()
    };
    best_grid(controls, unlikeness)
}

/// Texts and other buttons come and go during a game, so this is the grid that is most like the `last` one.
pub fn find_again(controls: &[Control], last: &[Rect; 9]) -> Option<Grid> {
    let distance = |grid: &Grid| {
        let shift = controls[grid[4]].rect.center() - last[4].center();
        let difference = |(&index, old): (&usize, &Rect)| {
            let rect = controls[index].rect;
            let moved: Vec2 = rect.center() - old.center();
            // A board that has moved as a whole is still the board.
            (moved - shift).length() + (rect.size() - old.size()).length()
        };
        grid.iter().zip(last).map(difference).sum::<f32>() + shift.length() / 10.0
    };
    best_grid(controls, distance)
}

/// Tries every three neighbours in each of three rows, and returns those with the lowest `cost`.
fn best_grid(controls: &[Control], cost: impl Fn(&Grid) -> f32) -> Option<Grid> {
    let mut rows = rows(&controls[..controls.len().min(MAX_CONTROLS)]);
    rows.retain(|row| row.len() >= 3);
    let mut grids = Vec::new();
    for [top, middle, bottom] in rows.array_windows() {
        for &[a, b, c] in top.array_windows() {
            for &[d, e, f] in middle.array_windows() {
                grids.extend(bottom.array_windows().map(|&[g, h, i]| [a, b, c, d, e, f, g, h, i]));
            }
        }
    }
    let with_costs = grids.into_iter().map(|grid| (cost(&grid), grid));
    with_costs.min_by(|first, second| first.0.total_cmp(&second.0)).map(|(_, grid)| grid)
}

/// Groups the controls whose centres are level, from the top down and from left to right.
fn rows(controls: &[Control]) -> Vec<Vec<usize>> {
    let rect = |index: usize| controls[index].rect;
    let mut indices: Vec<_> = (0..controls.len()).collect();
    indices.sort_by_key(|&index| rect(index).center().y as i32);
    let are_level = |&upper: &usize, &lower: &usize| {
        let height = rect(upper).height().min(rect(lower).height());
        rect(lower).center().y - rect(upper).center().y < height / 2.0
    };
    let mut rows: Vec<_> = indices.chunk_by(are_level).map(<[usize]>::to_vec).collect();
    for row in &mut rows {
        row.sort_by_key(|&index| rect(index).center().x as i32);
    }
    rows
}
