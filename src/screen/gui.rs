//! What the UI system draws with: the counterpart of Unity's `GUI` class.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, egui::Ui};

use super::{
    GameArea, PlayerTitles, Position, ScreenLayout, View,
    cells::CellButtons,
    layout::{Layout, Plan},
    look::Look,
    slots::Toolbar,
    surroundings,
    translations::Translations,
    ui_in,
    view::Square,
};
use crate::{
    components::{Cell, Owner},
    resources::{self, Allowed, Rules},
    rules::{Geometry, Player},
};

/// Everything that drawing the screen needs, but for the position.
#[derive(SystemParam)]
pub struct Screen<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    rules: Res<'w, Rules>,
    allowed: Res<'w, Allowed>,
    look: Res<'w, Look>,
    translations: Res<'w, Translations>,
    titles: Res<'w, PlayerTitles>,
    area: Res<'w, GameArea>,
    toolbar: Res<'w, Toolbar>,
    layout: ResMut<'w, ScreenLayout>,
}

impl Screen<'_, '_> {
    /// Lays the screen out, and paints what lies under the cells.
    pub fn begin(&mut self) -> Result<Gui<'_>> {
        self.begin_with(self.rules.0)
    }

    /// Draws a position that is not the World's.
    pub fn show(&mut self, position: &Position) -> Result {
        let mut gui = self.begin_with(position.geometry)?;
        gui.view.position = position.clone();
        surroundings::status(&gui.ui, &gui.view, &gui.layout);
        for square in &position.squares {
            gui.cells.button(&gui.view, square);
        }
        gui.reset_button();
        gui.end();
        Ok(())
    }

    fn begin_with(&mut self, geometry: Geometry) -> Result<Gui<'_>> {
        let mut ui = ui_in(self.contexts.ctx_mut()?, "screen", self.area.rect);
        let plan = Plan { arrangement: self.look.arrangement, geometry, tools: self.toolbar.len() };
        let layout = plan.lay_out(&self.area);
        self.layout.0 = Some(layout.clone());

        let position = Position { geometry, ..default() };
        let view = View {
            position,
            look: &self.look,
            translations: &self.translations,
            titles: &self.titles,
        };
        surroundings::background(&ui, &view, &layout);
        let cells = CellButtons::begin(&mut ui, &view, layout.grid, self.allowed.person_move);
        Ok(Gui { ui, view, layout, cells, can_reset: self.allowed.set_up })
    }
}

/// One frame of the screen. Show the status first: the buttons take their colours from it.
pub struct Gui<'a> {
    ui: Ui,
    /// What it has been told of the position so far.
    view: View<'a>,
    layout: Layout,
    cells: CellButtons,
    can_reset: bool,
}

impl Gui<'_> {
    pub fn show_turn(&mut self, player: Player) {
        self.view.position.turn = player;
        self.show_status(resources::Result::Ongoing);
    }

    pub fn show_winner(&mut self, player: Player) {
        self.show_status(resources::Result::won_by(player));
    }

    pub fn show_draw(&mut self) {
        self.show_status(resources::Result::Draw);
    }

    fn show_status(&mut self, result: resources::Result) {
        self.view.position.result = result;
        surroundings::status(&self.ui, &self.view, &self.layout);
    }

    /// Draws a cell, and returns whether it was played. Call it for the cells in reading order.
    pub fn cell_button(&mut self, cell: &Cell, owner: &Owner, winning: bool) -> bool {
        let square = Square { at: cell.at(), player: owner.player(), winning };
        self.view.position.squares.push(square);
        self.cells.button(&self.view, &square)
    }

    /// Draws Reset, and returns whether it was pressed.
    pub fn reset_button(&mut self) -> bool {
        if !self.can_reset {
            self.ui.disable();
        }
        surroundings::reset_button(&mut self.ui, &self.view, self.layout.reset)
    }

    /// Paints what lies over the cells.
    pub fn end(self) {
        self.cells.end(&self.view);
    }
}
