//! Wins by consecutive fours. Each four leaves the opponent one reply, so this search is narrow
//! enough to see far ahead on any board, and what it finds is proven.

use std::cmp::Reverse;

use super::{
    OutOfNodes, Searcher,
    shape::Threat,
    transposition::{Entry, SearchKind},
};

/// The longest win by fours that is looked for, counting the move that completes the line.
pub const MAX_FOURS_LENGTH: i16 = 10;

impl Searcher {
    /// The first move of a win by fours that takes at most `moves`, the last being the line itself.
    pub(super) fn win_by_fours(&mut self, moves: i16) -> Result<Option<usize>, OutOfNodes> {
        let (me, you) = (self.board.to_move, 1 - self.board.to_move);
        if let Some(cell) = self.board.winning_cell(me) {
            return Ok(Some(cell));
        }
        if moves <= 1 || self.board.count(you, Threat::Line) > 1 {
            return Ok(None);
        }
        // If the opponent's block made a four, only a four that also blocks that will do.
        let forced = self.board.winning_cell(you);
        let mut fours: Vec<_> = self.board.cells_with(me, Threat::Four).collect();
        fours.retain(|&cell| forced.is_none_or(|block| block == cell));
        if fours.is_empty() {
            return Ok(None);
        }

        let known = self.table.get(self.board.hash(), SearchKind::Fours);
        if moves < known.low || known.high <= moves {
            return Ok((known.high <= moves).then_some(known.best.into()));
        }
        fours.sort_unstable_by_key(|&cell| Reverse(self.board.shape(me, cell).worth));
        for cell in fours {
            if self.after(cell, |searcher| searcher.block_and_lose(moves - 1))? {
                let learned = Entry { high: moves, best: cell as u16, ..known };
                self.table.set(self.board.hash(), SearchKind::Fours, learned);
                return Ok(Some(cell));
            }
        }
        self.table.set(self.board.hash(), SearchKind::Fours, Entry { low: moves + 1, ..known });
        Ok(None)
    }

    /// How many moves the quickest win by fours takes, if there is one.
    pub(super) fn shortest_win_by_fours(&mut self) -> Result<Option<i16>, OutOfNodes> {
        let mut shortest = None;
        for length in (1..=MAX_FOURS_LENGTH).rev() {
            if self.win_by_fours(length)?.is_none() {
                break;
            }
            shortest = Some(length);
        }
        Ok(shortest)
    }

    /// Whether the side to move, facing a four, loses to more fours within `moves`.
    fn block_and_lose(&mut self, moves: i16) -> Result<bool, OutOfNodes> {
        let attacker = 1 - self.board.to_move;
        if self.board.count(attacker, Threat::Line) > 1 {
            return Ok(true);
        }
        match self.board.winning_cell(attacker) {
            Some(block) => {
                self.after(block, |searcher| Ok(searcher.win_by_fours(moves)?.is_some()))
            }
            None => Ok(false),
        }
    }
}
