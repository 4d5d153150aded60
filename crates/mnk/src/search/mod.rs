//! How the computer finds a move, in plain Rust.
//!
//! Read `board` first. Four searches work on it: `fours` and `threats` find forced wins on any
//! board, `solver` settles small positions exactly, and `estimate` guesses where those cannot.
//! [`Analysis`] takes turns among them to choose a move, and [`Review`] to find a mistake. Nothing comes
//! from a table of answers.

mod analysis;
mod board;
mod casual;
mod estimate;
mod fours;
mod playout;
mod prover;
mod review;
mod shape;
mod solver;
#[cfg(test)]
mod tests;
mod threats;
mod transposition;

use self::transposition::TranspositionTable;
pub use self::{
    analysis::{Analysis, Outcome},
    board::SearchBoard,
    casual::{easy_move, medium_move},
    review::{Finding, Review},
};

/// How many positions a search looks at between two glances at the clock.
const NODES_PER_STEP: u32 = 1_500;
/// With up to this many empty cells, the exact search always finishes within seconds.
const ALWAYS_SOLVED_CELLS: usize = 25;
/// With more than this, it would not finish, and is not started.
const MAX_SOLVABLE_CELLS: usize = 42;

/// What the searches share.
///
/// A search must never hold up a frame, and a browser has no threads. So each gets a budget of
/// nodes (positions to look at), and returns [`OutOfNodes`] when that is spent. Then it starts
/// again. The transposition table holds the results so far, so restarting the search is cheap.
struct Searcher {
    board: SearchBoard,
    table: TranspositionTable,
    nodes_left: u32,
}

struct OutOfNodes;

impl Searcher {
    /// Plays `cell`, looks at the position with `look`, and takes the move back.
    fn after<T>(
        &mut self,
        cell: usize,
        look: impl FnOnce(&mut Self) -> Result<T, OutOfNodes>,
    ) -> Result<T, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        self.board.play(cell);
        let seen = look(self);
        self.board.take_back(cell);
        seen
    }

    /// Looks at the position as if it were the other side's move.
    fn after_a_pass<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.to_move = 1 - self.board.to_move;
        let seen = look(self);
        self.board.to_move = 1 - self.board.to_move;
        seen
    }
}
