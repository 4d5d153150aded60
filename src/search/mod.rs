//! How the computer finds a move, in plain Rust.
//!
//! Read [`board`] first. Three searches work on it: [`fours`] finds forced wins on any board,
//! [`solver`] settles small positions exactly, and [`estimate`] guesses where neither can.
//! [`analysis`] takes turns among them. Nothing comes from a table of answers.

mod analysis;
mod board;
mod casual;
mod estimate;
mod fours;
mod shape;
mod solver;
#[cfg(test)]
mod tests;
mod transposition;

use self::transposition::TranspositionTable;
pub use self::{
    analysis::{Analysis, Outcome},
    board::SearchBoard,
    casual::{easy_move, medium_move},
};

/// What the three searches share.
///
/// A search must never hold up a frame, and a browser has no threads. So each gets a budget of
/// nodes (positions to look at), and returns [`OutOfNodes`] when that is spent. Next frame it starts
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
}
