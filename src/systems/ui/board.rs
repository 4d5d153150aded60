//! The playable board: cells, pointer and keyboard together.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Event, Sense, Ui, UiBuilder};

use super::{
    cells::cells,
    grid::Grid,
    keys::Cursor,
    paint,
    view::{Table, View},
};
use crate::{look::style::TOUCH_TARGET, resources::Actions, rules::Game};

/// The game's board, to draw in any egui `Ui`. Ask for it as a parameter of your own UI system.
///
/// It needs [`BoardPlugin`](super::BoardPlugin). `examples/embed.rs` shows it in a window.
#[derive(SystemParam)]
pub struct Board<'w, 's> {
    table: Table<'w, 's>,
    actions: ResMut<'w, Actions>,
}

impl Board<'_, '_> {
    /// Draws the board as large as fits, and queues the moves made by pointer or keys.
    pub fn show(&mut self, ui: &mut Ui) -> egui::Response {
        let view = self.table.view();
        let fitted = Grid::tiled(view.geometry, ui.available_rect_before_wrap(), f32::INFINITY);
        let (rect, response) = ui.allocate_exact_size(fitted.rect.size(), Sense::hover());
        play(ui, &view, &fitted.moved_to(rect.min), Some(&mut self.actions));
        response
    }

    /// The status line, such as `Player 1's turn`.
    pub fn status(&self) -> String {
        self.table.view().status()
    }

    /// Asks for an empty board of the same size.
    pub fn reset(&mut self) {
        self.actions.load(Game::new(self.table.view().geometry));
    }
}

impl View<'_> {
    /// A small picture of the board, which cannot be played on.
    pub fn thumbnail(&self, ui: &mut Ui, size: egui::Vec2) {
        let grid = Grid::tiled(self.geometry, ui.allocate_space(size).1, f32::INFINITY);
        paint::frame(ui, self, &grid);
        for square in &self.squares {
            ui.painter().rect_filled(grid.cell(square.at), grid.rounding(), self.fill(square));
            paint::piece(ui, self, square, grid.cell(square.at), false);
        }
        paint::winning_lines(ui, self, &grid);
    }
}

/// Draws `view` on `grid`, and queues the moves that are made on it, if there is a queue.
pub fn play(ui: &mut Ui, view: &View, grid: &Grid, actions: Option<&mut Actions>) {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("board").max_rect(grid.rect));
    if actions.is_none() {
        let opacity = ui.opacity();
        ui.disable();
        ui.set_opacity(opacity);
    }
    // Cells can be smaller than egui would let a button be.
    ui.spacing_mut().button_padding = egui::Vec2::ZERO;
    ui.spacing_mut().interact_size = egui::Vec2::ZERO;

    // The cursor is no part of the game, so it lives in egui's memory and not in the World.
    let mut cursor = Cursor::on(view.geometry, ui.data(|data| data.get_temp(ui.id())));
    let mut moves = cursor.steer(ui);
    if let Some(at) = cells(ui, view, grid) {
        // A finger covers a small cell, so there the first tap only shows where it landed.
        let by_touch =
            ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Touch { .. })));
        let preview = by_touch && grid.side < TOUCH_TARGET && !(cursor.shown && cursor.at == at);
        (cursor.at, cursor.shown) = (at, preview);
        moves.extend((!preview).then_some(at));
    }
    if cursor.shown && ui.memory(|memory| memory.focused().is_none()) {
        paint::cursor(ui, view, grid, cursor.at);
    }
    ui.data_mut(|data| data.insert_temp(ui.id(), cursor));

    if let Some(actions) = actions.filter(|_| !moves.is_empty()) {
        for at in moves {
            actions.place(at);
        }
        // The rules run in the next frame, and a sleeping app would not have one.
        ui.ctx().request_repaint();
    }
}
