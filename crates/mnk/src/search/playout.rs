//! Plays a proven win out to its line, for a player to step through.

use super::{
    MAX_SOLVABLE_CELLS, OutOfNodes, SearchBoard, Searcher, board::Side, fours::MAX_FOURS_LENGTH,
    prover::Prover, solver::ANY_LENGTH, threats::MAX_THREATS,
};
use crate::Coord;

/// After this many steps of thought it is given up.
const MAX_STEPS: u32 = 400;

pub struct Playout {
    winner: Side,
    line: Vec<Coord>,
    is_over: bool,
    steps: u32,
}

impl Playout {
    /// Starts with `first`, after which `winner` is proven to win.
    pub fn new(board: &mut SearchBoard, first: usize, winner: Side) -> Self {
        let mut playout = Self { winner, line: Vec::new(), is_over: false, steps: 0 };
        playout.play(board, first);
        playout
    }

    fn play(&mut self, board: &mut SearchBoard, cell: usize) {
        self.is_over = board.completes_line(cell);
        self.line.push(board.coord(cell));
        board.play(cell);
    }

    /// The whole line, or `None` if the proof was not found again.
    pub(super) fn finish(&mut self, prover: &mut Prover) -> Result<Option<Vec<Coord>>, OutOfNodes> {
        let searcher = &mut prover.searcher;
        self.steps += 1;
        while !self.is_over && self.steps < MAX_STEPS {
            let is_winners_move = searcher.board.to_move == self.winner;
            let reply =
                if is_winners_move { searcher.winning_move()? } else { searcher.natural_defence() };
            let Some(cell) = reply else { break };
            self.play(&mut searcher.board, cell);
        }
        Ok(self.is_over.then(|| self.line.clone()))
    }
}

impl Searcher {
    /// Finds a move that keeps the win, trying the most direct kinds of win first.
    fn winning_move(&mut self) -> Result<Option<usize>, OutOfNodes> {
        for moves in 1..=MAX_FOURS_LENGTH {
            if let Some(cell) = self.win_by_fours(moves)? {
                return Ok(Some(cell));
            }
        }
        let is_solvable = self.board.empties <= MAX_SOLVABLE_CELLS;
        for threats in 0..=if is_solvable { 2 } else { MAX_THREATS } {
            if let Some(cell) = self.win_by_threats(threats)? {
                return Ok(Some(cell));
            }
        }
        let me = self.board.to_move;
        for cell in self.moves_that_matter(me).into_iter().filter(|_| is_solvable) {
            if self.can_force_after(cell, me, ANY_LENGTH)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The cell that the attacker wants most. A four of the defender's own would only make the line longer.
    fn natural_defence(&self) -> Option<usize> {
        let attacker = 1 - self.board.to_move;
        let urgency = |&cell: &usize| {
            let shape = self.board.shape(attacker, cell);
            (shape.threat as u8, shape.worth)
        };
        self.board.empty_cells().max_by_key(urgency)
    }
}
