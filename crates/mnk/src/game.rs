//! A whole game, as a list of moves.

use std::fmt;

use super::{Coord, Geometry, Player};

/// A board, who opens, and the moves so far. It parses from and prints as game text.
///
/// Parsing checks the spelling only. Whether the moves are legal is for the systems to say when
/// the game is loaded, because a plugin may have changed the rules.
///
/// ```
/// let game: mnk::Game = "1. B2, 2. A1".parse()?;
/// assert_eq!(game.to_string(), "3x3k3 b2 a1");
/// # Ok::<(), mnk::GameError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Game {
    /// The board it is played on.
    pub geometry: Geometry,
    /// Who makes the first move.
    pub first: Player,
    /// The moves, oldest first.
    pub moves: Vec<Coord>,
}

impl Game {
    /// A game with no moves yet, which Player 1 opens.
    pub fn new(geometry: Geometry) -> Self {
        Self { geometry, ..Self::default() }
    }

    /// The game as it stood after `count` moves.
    pub fn after(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.moves.truncate(count);
        game
    }

    /// Whether this is `earlier`, with any number of further moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.after(earlier.moves.len()) == *earlier
    }

    /// Who makes the move at `index`, counted from zero, if the players take turns.
    pub fn mover(&self, index: usize) -> Player {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.geometry)?;
        if self.first == Player::Player2 {
            write!(f, " first=2")?;
        }
        self.moves.iter().try_for_each(|at| write!(f, " {at}"))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
