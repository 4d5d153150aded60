//! Why a game or a move is refused, in words for the player.

use thiserror::Error;

use super::Coord;

/// How much of the user's own text an error quotes.
const QUOTED_CHARS: usize = 24;

/// Why a game cannot be read or played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The text is longer than any game.
    #[error("the line is longer than 64 KiB")]
    TooLong,
    /// The bytes are in another encoding.
    #[error("the line is not UTF-8 text")]
    NotUtf8,
    /// The first word starts like a header and is not one.
    #[error("{0:?} is not a header: write columns, rows and line length as in 3x3k3")]
    NotAHeader(String),
    /// A side of the board is too short or too long.
    #[error("a board has 3 to 20 columns and 3 to 20 rows")]
    BoardSize,
    /// The winning line is too short, or cannot fit.
    #[error("k, the line length, must be from 3 to the board's longer side, here {longest}")]
    LineLength {
        /// The longer side of the board.
        longest: u8,
    },
    /// `first=` names no player.
    #[error("{0:?} names no player: write first=1 or first=2")]
    NotAPlayer(String),
    /// A word stands where a move should.
    #[error(
        "move {number}: {word:?} is not a move: write a column letter and a row number from 1, as in b2"
    )]
    NotAMove {
        /// Which move it would be, counted from 1.
        number: usize,
        /// The start of the word.
        word: String,
    },
    /// A move is well spelled and against the rules.
    #[error("move {number} ({at}): {cause}")]
    IllegalMove {
        /// Which move it would be, counted from 1.
        number: usize,
        /// Where it was aimed.
        at: Coord,
        /// What is wrong with it.
        cause: Illegal,
    },
    /// A move is off the board, and the text had no header to say which board.
    #[error(
        "move {number} ({at}): that cell is off the board: 3x3 was assumed, so start with the size, as in 15x15"
    )]
    OffAssumedBoard {
        /// Which move it would be, counted from 1.
        number: usize,
        /// Where it was aimed.
        at: Coord,
    },
}

impl GameError {
    pub(super) fn not_a_move(number: usize, word: &str) -> Self {
        Self::NotAMove { number, word: excerpt(word) }
    }
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// Someone has won, or it is a draw.
    #[error("the game is already over")]
    GameOver,
    /// There is no such cell.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell has an owner.
    #[error("that cell is already taken")]
    Taken,
}

/// The start of `word`, short enough to quote.
pub(super) fn excerpt(word: &str) -> String {
    let mut start: String = word.chars().take(QUOTED_CHARS).collect();
    if start.len() < word.len() {
        start.push('…');
    }
    start
}
