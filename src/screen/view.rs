//! What the screen shows, copied out of the World for one frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    components::{Cell, Computer, Owner, Winning},
    resources::{self, Rules, Turn},
    rules::{Coord, Geometry, Player},
    screen::{look::Look, words::Words},
};

/// The computer that plays for each player, if one does. The screen needs it only to name them.
#[derive(Resource, Default)]
pub struct ComputerLevels(pub [Option<Computer>; 2]);

/// Read-only access to the game. A `SystemParam` bundles parameters that go together.
#[derive(SystemParam)]
pub struct GameData<'w, 's> {
    cells: Query<'w, 's, (&'static Cell, &'static Owner, Has<Winning>)>,
    rules: Res<'w, Rules>,
    turn: Res<'w, Turn>,
    result: Res<'w, resources::Result>,
    look: Res<'w, Look>,
    words: Res<'w, Words>,
    levels: Res<'w, ComputerLevels>,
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
        View {
            position: self.position(),
            look: &self.look,
            words: &self.words,
            levels: &self.levels,
        }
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
    pub levels: &'a ComputerLevels,
}

impl View<'_> {
    pub fn name(&self, player: Player) -> String {
        let own = self.look.names[player as usize - 1].clone();
        own.unwrap_or_else(|| self.words.with("player", &[("number", &(player as u8))]))
    }

    /// What a card or the status calls a player: the computer and its level, or else the name.
    pub fn title(&self, player: Player) -> String {
        let id = match self.levels.0[player as usize - 1] {
            Some(Computer::Easy) => "computer-named-easy",
            Some(Computer::Medium) => "computer-named-medium",
            Some(Computer::Hard) => "computer-named-hard",
            None => return self.name(player),
        };
        let are_alike = self.levels.0[0] == self.levels.0[1];
        let title = self.words.get(id);
        if are_alike { format!("{title} {}", player as u8) } else { title }
    }

    /// Whose turn it is, or how the game ended, calling the players by `name`.
    pub fn status(&self, name: fn(&Self, Player) -> String) -> String {
        match (self.to_move(), self.result.winner()) {
            (Some(player), _) => self.words.with("status-turn", &[("player", &name(self, player))]),
            (_, Some(player)) => self.words.with("status-won", &[("player", &name(self, player))]),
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
