//! Components: the data on the cell entities.
//!
//! An entity is only an id. A cell is an entity that has a [`Cell`], an [`Owner`] and a `Name`
//! such as `b2`. These components *are* the board: there is no array behind them.

mod marks;
mod players;

use bevy::prelude::*;

pub(crate) use self::{marks::*, players::*};
use crate::rules::{Coord, Player};

/// Where a cell is. It never changes. Cells sort in reading order.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[reflect(Component)]
pub struct Cell {
    /// 0 is the top row.
    pub row: u8,
    /// 0 is the left column.
    pub column: u8,
}

impl Cell {
    /// The cell's place, to compare with a move's.
    pub fn at(self) -> Coord {
        Coord { row: self.row, column: self.column }
    }
}

/// Whose piece is on a cell.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component, Default)]
pub enum Owner {
    /// The cell is empty.
    #[default]
    Nobody = 0,
    /// Player 1's piece is here.
    Player1 = 1,
    /// Player 2's piece is here.
    Player2 = 2,
}

impl Owner {
    /// The player whose piece it is, or `None` for an empty cell.
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Nobody => None,
            Self::Player1 => Some(Player::Player1),
            Self::Player2 => Some(Player::Player2),
        }
    }
}

impl From<Player> for Owner {
    fn from(player: Player) -> Self {
        match player {
            Player::Player1 => Self::Player1,
            Player::Player2 => Self::Player2,
        }
    }
}

/// Marks the cells of a completed line. A marker holds no data: having it is the information.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[reflect(Component)]
pub struct Winning;

pub(crate) fn plugin(app: &mut App) {
    // Registering a type lets a tool that has never heard of it, such as the lab, read its value.
    // `#[reflect(Component)]` lets that tool add one to an entity, too.
    app.register_type::<Cell>()
        .register_type::<Owner>()
        .register_type::<Winning>()
        .register_type::<Name>();
}
