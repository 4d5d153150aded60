//! One question at a time, "can this side force a win from here?", put to whichever search can answer it.

use super::{
    ALWAYS_SOLVED_CELLS, MAX_SOLVABLE_CELLS, NODES_PER_STEP, OutOfNodes, SearchBoard, Searcher,
    TranspositionTable, board::Side, solver::ANY_LENGTH, threats::MAX_THREATS,
};

/// Its table lasts from question to question, so each builds on what the others have proven.
pub struct Prover {
    pub(super) searcher: Searcher,
    /// How far the present question has got.
    threats_tried: i16,
    nodes: u32,
}

impl Prover {
    pub fn new(board: SearchBoard) -> Self {
        let table = TranspositionTable::new(usize::MAX);
        Self { searcher: Searcher { board, table, nodes_left: 0 }, threats_tried: 0, nodes: 0 }
    }

    /// Allows one more step of thought.
    pub fn refill(&mut self) {
        self.nodes = self.nodes.saturating_add(NODES_PER_STEP);
        self.searcher.nodes_left = NODES_PER_STEP;
    }

    /// Whether `attacker` wins by force once `line` has been played. `None` if that is still open after
    /// about `effort` positions. After [`OutOfNodes`], ask the same question again.
    pub(super) fn wins_after(
        &mut self,
        line: &[usize],
        attacker: Side,
        effort: u32,
    ) -> Result<Option<bool>, OutOfNodes> {
        line.iter().for_each(|&cell| self.searcher.board.play(cell));
        let answer = self.wins(attacker, effort);
        line.iter().rev().for_each(|&cell| self.searcher.board.take_back(cell));
        if answer.is_ok() {
            self.threats_tried = 0;
            self.nodes = 0;
        }
        answer
    }

    fn wins(&mut self, attacker: Side, effort: u32) -> Result<Option<bool>, OutOfNodes> {
        let searcher = &mut self.searcher;
        let is_small = searcher.board.empties <= ALWAYS_SOLVED_CELLS;
        while !is_small && self.threats_tried <= MAX_THREATS && self.nodes < effort {
            let wins = if searcher.board.to_move == attacker {
                searcher.win_by_threats(self.threats_tried)?.is_some()
            } else {
                searcher.loses_to_threats(self.threats_tried)?
            };
            if wins {
                return Ok(Some(true));
            }
            self.threats_tried += 1;
        }
        if is_small || (searcher.board.empties <= MAX_SOLVABLE_CELLS && self.nodes < 2 * effort) {
            return searcher.can_force(attacker, ANY_LENGTH).map(Some);
        }
        Ok(None)
    }
}
