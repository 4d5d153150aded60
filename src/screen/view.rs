//! What the screen shows, copied out of the World for one frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    components::{Cell, Owner, Winning},
    resources::{self, Rules, Turn},
    rules::{Coord, Geometry, Player},
    screen::{look::Look, words::Words},
};

/// Read-only access to the game. A `SystemParam` bundles parameters that go together.
#[derive(SystemParam)]
pub struct GameData<'w, 's> {
    cells: Query<'w, 's, (&'static Cell, &'static Owner, Has<Winning>)>,
    rules: Res<'w, Rules>,
    turn: Res<'w, Turn>,
    result: Res<'w, resources::Result>,
    look: Res<'w, Look>,
    words: Res<'w, Words>,
}

impl GameData<'_, '_> {
    pub fn position(&self) -> Position {
        let square = |(cell, owner, winning): (&Cell, &Owner, bool)| Square {
            at: cell.at(),
            player: owner.player(),
            winning,
        };
        let mut squares: Vec<_> = self.cells.iter().map(square).collect();
        squares.sort_by_key(|square| square.at);
        Position { geometry: self.rules.0, squares, turn: self.turn.0, result: *self.result }
    }

    pub fn view(&self) -> View<'_> {
        View { position: self.position(), look: &self.look, words: &self.words }
    }
}

/// One cell, as it is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Square {
    pub at: Coord,
    pub player: Option<Player>,
    pub winning: bool,
}

/// A throwaway copy of how the game stands.
#[derive(Clone, Default, PartialEq)]
pub struct Position {
    pub geometry: Geometry,
    /// In reading order.
    pub squares: Vec<Square>,
    pub turn: Player,
    pub result: resources::Result,
}

impl Position {
    pub fn square(&self, at: Coord) -> Option<&Square> {
        let index = self.squares.binary_search_by_key(&at, |square| square.at).ok()?;
        self.squares.get(index)
    }

    /// Who is to move, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        (self.result == resources::Result::Ongoing).then_some(self.turn)
    }
}

/// A position, and the look and words to show it with.
#[derive(Deref)]
pub struct View<'a> {
    #[deref]
    pub position: Position,
    pub look: &'a Look,
    pub words: &'a Words,
}

impl View<'_> {
    pub fn name(&self, player: Player) -> String {
        let own = self.look.names[player as usize - 1].clone();
        own.unwrap_or_else(|| self.words.with("player", &[("number", &(player as u8))]))
    }

    /// The status line: whose turn it is, or how the game ended.
    pub fn status(&self) -> String {
        match (self.to_move(), self.result.winner()) {
            (Some(player), _) => self.words.with("status-turn", &[("player", &self.name(player))]),
            (_, Some(player)) => self.words.with("status-won", &[("player", &self.name(player))]),
            (None, None) => self.words.get("status-draw"),
        }
    }

    pub fn fill(&self, square: &Square) -> bevy_egui::egui::Color32 {
        if square.winning { self.look.colours.winning } else { self.look.colours.cell }
    }

    /// A cell in words, for a screen reader.
    pub fn describe(&self, square: &Square) -> String {
        let Some(player) = square.player else {
            return self.words.with("cell-empty", &[("cell", &square.at)]);
        };
        let id = if square.winning { "cell-winning" } else { "cell-owned" };
        self.words.with(id, &[("cell", &square.at), ("player", &self.name(player))])
    }
}
