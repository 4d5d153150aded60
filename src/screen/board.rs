//! The board outside the game's own screen: in another app's UI, and as a thumbnail.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Sense, Ui};

use super::{
    cells::CellButtons,
    grid::Grid,
    paint,
    view::{GameData, View},
};
use crate::{resources::Actions, rules::Game};

/// The game's board, to draw in any egui `Ui`. Ask for it as a parameter of your own UI system.
///
/// It needs [`BoardPlugin`](super::BoardPlugin). `examples/embed.rs` shows it in a window.
#[derive(SystemParam)]
pub struct Board<'w, 's> {
    game_data: GameData<'w, 's>,
    actions: ResMut<'w, Actions>,
}

impl Board<'_, '_> {
    /// Draws the board as large as fits, and queues the moves made by pointer or keys.
    pub fn show(&mut self, ui: &mut Ui) -> egui::Response {
        let view = self.game_data.view();
        let fitted = Grid::tiled(view.geometry, ui.available_rect_before_wrap(), f32::INFINITY);
        let (rect, response) = ui.allocate_exact_size(fitted.rect.size(), Sense::hover());
        let mut cells = CellButtons::begin(ui, &view, fitted.moved_to(rect.min), true);
        // Another app may deliver several keys in a frame, and their order matters.
        for at in std::mem::take(&mut cells.played_by_key) {
            self.actions.place(at);
        }
        for square in &view.squares {
            if cells.button(&view, square) {
                self.actions.place(square.at);
            }
        }
        cells.end(&view);
        response
    }

    /// The status line, such as `Player 1's turn`.
    pub fn status(&self) -> String {
        self.game_data.view().status(View::name)
    }

    /// Asks for an empty board of the same size.
    pub fn reset(&mut self) {
        self.actions.load(Game::new(self.game_data.view().geometry));
    }
}

impl View<'_> {
    /// A small picture of the board, which cannot be played on.
    pub fn thumbnail(&self, ui: &mut Ui, size: egui::Vec2) {
        let grid = Grid::tiled(self.geometry, ui.allocate_space(size).1, f32::INFINITY)
            .with_coordinates(self.geometry);
        paint::frame(ui, self, &grid);
        for square in &self.squares {
            ui.painter().rect_filled(grid.cell(square.at), grid.rounding(), self.fill(square));
            paint::piece(ui, self, square, grid.cell(square.at));
        }
        paint::winning_lines(ui, self, &grid);
    }
}
