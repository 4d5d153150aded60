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
mod table;
#[cfg(test)]
mod tests;

use self::table::Table;
pub use self::{
    analysis::{Analysis, Outcome},
    board::Board,
    casual::{easy_move, medium_move},
};

/// What the three searches share.
///
/// A search must never hold up a frame, and a browser has no threads. So each gets a little fuel,
/// and when that runs out it gives up with [`OutOfFuel`]. Next frame it starts again from the top,
/// and the table takes it straight back to where it was.
struct Searcher {
    board: Board,
    table: Table,
    fuel: u32,
}

struct OutOfFuel;

impl Searcher {
    /// Plays `cell`, looks at the position with `look`, and takes the move back.
    fn after<T>(
        &mut self,
        cell: usize,
        look: impl FnOnce(&mut Self) -> Result<T, OutOfFuel>,
    ) -> Result<T, OutOfFuel> {
        self.fuel = self.fuel.checked_sub(1).ok_or(OutOfFuel)?;
        self.board.play(cell);
        let seen = look(self);
        self.board.take_back(cell);
        seen
    }
}
