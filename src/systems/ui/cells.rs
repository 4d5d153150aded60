//! The board as a grid of buttons: what `GUI.Button` in two loops is in Unity.

use bevy_egui::egui::{Button, Sense, Stroke, Ui, WidgetInfo, WidgetType};

use super::{grid::Grid, paint, view::View};
use crate::rules::Coord;

/// Draws every cell, and returns the one that was clicked this frame.
///
/// No button outlives the frame, and none has a click handler. Drawing a button and asking
/// whether it was clicked are one call: that is immediate mode.
pub fn cells(ui: &mut Ui, view: &View, grid: &Grid) -> Option<Coord> {
    let mut clicked = None;

    paint::frame(ui, view, grid);
    for square in &view.squares {
        let rect = grid.cell(square.at);
        let button = Button::new(())
            .fill(view.fill(square))
            .stroke(Stroke::NONE)
            .corner_radius(grid.rounding())
            .min_size(rect.size())
            // The keyboard has a cursor of its own, so Tab need not stop at 400 cells.
            .sense(Sense::CLICK);

        let response = ui.place(rect, button);
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, view.describe(square)));
        if response.clicked() {
            clicked = Some(square.at);
        }
        paint::piece(ui, view, square, rect, response.hovered());
    }
    paint::winning_lines(ui, view, grid);
    clicked
}
