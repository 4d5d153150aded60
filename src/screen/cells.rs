//! The cells as egui buttons, which the pointer, a finger or the keys can press.

use bevy_egui::egui::{
    CursorIcon, Event, Id, PointerButton, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
    accesskit::{Action, Role},
};

use super::{
    access,
    grid::Grid,
    keys::Cursor,
    look::style::TOUCH_TARGET,
    paint,
    view::{Square, View},
};
use crate::rules::Coord;

/// One frame of the board: `begin`, a `button` for each cell, then `end`.
pub struct CellButtons {
    ui: Ui,
    grid: Grid,
    cursor: Cursor,
    /// The cells that this frame's keys have played, in order.
    pub played_by_key: Vec<Coord>,
}

impl CellButtons {
    pub fn begin(parent: &mut Ui, view: &View, grid: Grid, enabled: bool) -> Self {
        let mut ui = parent.new_child(UiBuilder::new().id_salt("board").max_rect(grid.rect));
        if !enabled {
            let opacity = ui.opacity();
            ui.disable();
            ui.set_opacity(opacity);
        }

        paint::frame(&ui, view, &grid);

        // The cursor is no part of the game, so it lives in egui's memory and not in the World.
        let mut cursor = Cursor::on(view.geometry, ui.data(|data| data.get_temp(ui.id())));
        if let Some(at) = focused_by_screen_reader(&ui, view) {
            cursor.at = at;
            cursor.shown = true;
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        let played_by_key = cursor.handle_keys(&ui);
        Self { ui, grid, cursor, played_by_key }
    }

    /// Draws one cell as a button, and returns whether it was played.
    pub fn button(&mut self, view: &View, square: &Square) -> bool {
        let rect = self.grid.cell(square.at);
        // Not focusable: the keyboard has a cursor of its own, so Tab need not stop at 400 cells.
        let response = self.ui.interact(rect, cell_id(&self.ui, square.at), Sense::CLICK);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let enabled = self.ui.is_enabled();
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, enabled, view.describe(square))
        });
        self.ui.painter().rect_filled(rect, self.grid.rounding(), view.fill(square));
        paint::piece(&self.ui, view, square, rect);
        if response.hovered() {
            paint::preview(&self.ui, view, square, rect);
        }

        let mut played = self.played_by_key.contains(&square.at);
        if response.clicked() {
            let is_preview = self.needs_preview(square.at);
            self.cursor.at = square.at;
            self.cursor.tapped = is_preview.then_some(square.at);
            self.cursor.shown = is_preview || !response.clicked_by(PointerButton::Primary);
            played |= !is_preview;
        }
        if played {
            // The rules run in the next frame, and a sleeping app would not have one.
            self.ui.ctx().request_repaint();
        }
        played
    }

    /// A finger covers a small cell, so there the first tap only shows where it landed.
    fn needs_preview(&self, at: Coord) -> bool {
        let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
        let by_touch = self.ui.input(|input| input.events.iter().any(is_touch));
        let is_previewed = self.cursor.shown && self.cursor.at == at;
        by_touch && self.grid.side < TOUCH_TARGET && !is_previewed
    }

    pub fn end(mut self, view: &View) {
        paint::winning_lines(&self.ui, view, &self.grid);
        if self.cursor.shown && self.ui.memory(|memory| memory.focused().is_none()) {
            paint::cursor(&self.ui, view, &self.grid, self.cursor.at);
        }
        let is_playable = |at| {
            view.square(at).is_some_and(|square| square.player.is_none())
                && view.to_move().is_some()
        };
        self.cursor.tapped =
            self.cursor.tapped.filter(|&at| at == self.cursor.at && is_playable(at));
        if let Some(at) = self.cursor.tapped {
            paint::tap_again(&self.ui, view, &self.grid, at);
        }
        self.ui.data_mut(|data| data.insert_temp(self.ui.id(), self.cursor));

        access::group(&self.ui, Role::Grid, &view.translations.get("title"));
        self.ui.ctx().accesskit_node_builder(self.ui.unique_id(), |grid| {
            grid.set_column_count(view.geometry.columns().into());
            grid.set_active_descendant(cell_id(&self.ui, self.cursor.at).accesskit_id());
        });
    }
}

fn cell_id(ui: &Ui, at: Coord) -> Id {
    ui.id().with(at)
}

fn focused_by_screen_reader(ui: &Ui, view: &View) -> Option<Coord> {
    let is_focused = |&at: &Coord| {
        ui.input(|input| input.has_accesskit_action_request(cell_id(ui, at), Action::Focus))
    };
    view.geometry.coords().find(is_focused)
}
