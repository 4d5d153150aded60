//! What the screen shows, copied out of the World for one frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    components::{Cell, Owner, Winning},
    resources::{self, Rules, Turn},
    rules::{Coord, Geometry, Player},
    screen::{look::Look, translations::Translations},
};

/// For each player, the id of a message that the screen shows in place of the player's name, if any.
#[derive(Resource, Default)]
pub struct PlayerTitles(pub [Option<&'static str>; 2]);

/// Read-only access to the game. A `SystemParam` bundles parameters that go together.
#[derive(SystemParam)]
pub struct GameData<'w, 's> {
    cells: Query<'w, 's, (&'static Cell, &'static Owner, Has<Winning>)>,
    rules: Res<'w, Rules>,
    turn: Res<'w, Turn>,
    result: Res<'w, resources::Result>,
    look: Res<'w, Look>,
    translations: Res<'w, Translations>,
    titles: Res<'w, PlayerTitles>,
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
            translations: &self.translations,
            titles: &self.titles,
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
    /// The cells, in reading order.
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

/// A position, and the look and the language to show it with.
#[derive(Deref)]
pub struct View<'a> {
    #[deref]
    pub position: Position,
    pub look: &'a Look,
    pub translations: &'a Translations,
    pub titles: &'a PlayerTitles,
}

impl View<'_> {
    pub fn name(&self, player: Player) -> String {
        let own = self.look.names[player as usize - 1].clone();
        own.unwrap_or_else(|| self.translations.with("player", &[("number", &(player as u8))]))
    }

    /// What a card or the status calls a player: the title from [`PlayerTitles`], or else the name.
    pub fn title(&self, player: Player) -> String {
        let Some(id) = self.titles.0[player as usize - 1] else {
            return self.name(player);
        };
        let are_alike = self.titles.0[0] == self.titles.0[1];
        let title = self.translations.get(id);
        if are_alike { format!("{title} {}", player as u8) } else { title }
    }

    /// Whose turn it is, or how the game ended, calling the players by `name`.
    pub fn status(&self, name: fn(&Self, Player) -> String) -> String {
        let (id, player) = match (self.to_move(), self.result.winner()) {
            (Some(player), _) => ("status-turn", player),
            (_, Some(player)) => ("status-won", player),
            (None, None) => return self.translations.get("status-draw"),
        };
        self.translations.with(id, &[("player", &name(self, player))])
    }

    pub fn fill(&self, square: &Square) -> bevy_egui::egui::Color32 {
        if square.winning { self.look.colours.winning } else { self.look.colours.cell }
    }

    /// A cell in words, for a screen reader.
    pub fn describe(&self, square: &Square) -> String {
        let Some(player) = square.player else {
            return self.translations.with("cell-empty", &[("cell", &square.at)]);
        };
        let id = if square.winning { "cell-winning" } else { "cell-owned" };
        self.translations.with(id, &[("cell", &square.at), ("player", &self.name(player))])
    }
}
