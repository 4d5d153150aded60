//! The two players.

use std::fmt;

/// One of the two players. Cast it to get the player's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    /// Opens the game, unless the game says otherwise.
    #[default]
    Player1 = 1,
    /// Moves second, unless the game says otherwise.
    Player2 = 2,
}

impl Player {
    /// This player's opponent.
    pub fn other(self) -> Self {
        match self {
            Self::Player1 => Self::Player2,
            Self::Player2 => Self::Player1,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Player {}", *self as u8)
    }
}
