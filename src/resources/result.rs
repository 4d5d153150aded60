//! How the game stands.

use bevy::prelude::*;

use crate::rules::Player;

/// How the game stands. Cast it to get the code that the command line prints.
///
/// Write it `resources::Result`, as one writes `fmt::Result`, so that it never meets the
/// prelude's.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Resource, Default)]
pub enum Result {
    /// No line yet, and a cell is still free.
    #[default]
    Ongoing = 0,
    /// Player 1 has a line.
    Player1Won = 1,
    /// Player 2 has a line.
    Player2Won = 2,
    /// The board is full and nobody has a line.
    Draw = 3,
}

impl Result {
    /// The result in which `player` has won.
    pub fn won_by(player: Player) -> Self {
        match player {
            Player::Player1 => Self::Player1Won,
            Player::Player2 => Self::Player2Won,
        }
    }

    /// Who has won, if anyone has.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Player1Won => Some(Player::Player1),
            Self::Player2Won => Some(Player::Player2),
            Self::Ongoing | Self::Draw => None,
        }
    }
}
