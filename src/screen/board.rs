//! The board outside the game's own screen: in another app's UI, in the studio, and as a thumbnail.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Sense, Ui, WidgetInfo, WidgetType};

use super::{
    cells::CellButtons,
    grid::Grid,
    paint,
    view::{GameData, View},
};
use crate::{
    resources::Actions,
    rules::{Coord, Game},
};

const MAX_BUTTON_SIDE: f32 = 120.0;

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
    /// Draws a board whose cells are ordinary buttons, for a screen on which the arrow keys are not the
    /// game's. It rings the move that is `waiting`, and returns the cell that was clicked.
    pub fn buttons(&self, ui: &Ui, space: egui::Rect, waiting: Option<Coord>) -> Option<Coord> {
        let grid =
            Grid::tiled(self.geometry, space, MAX_BUTTON_SIDE).with_coordinates(self.geometry);
        paint::frame(ui, self, &grid);
        let mut clicked = None;
        for square in self.squares.iter().filter(|square| self.geometry.contains(square.at)) {
            let rect = grid.cell(square.at);
            let button = ui.interact(rect, ui.id().with(square.at), Sense::click());
            button.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, self.describe(square))
            });
            ui.painter().rect_filled(rect, grid.rounding(), self.fill(square));
            paint::piece(ui, self, square, rect);
            if button.has_focus() || waiting == Some(square.at) {
                paint::cursor(ui, self, &grid, square.at);
            } else if button.hovered() {
                paint::preview(ui, self, square, rect);
            }
            if button.clicked() {
                clicked = Some(square.at);
            }
        }
        paint::winning_lines(ui, self, &grid);
        clicked
    }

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
