//! Wins by threes as well as fours. A three leaves the opponent several replies, and any four of their
//! own. This search answers every one of those, so what it finds is proven too.

use std::cmp::Reverse;

use super::{
    OutOfNodes, Searcher,
    fours::MAX_FOURS_LENGTH,
    shape::Threat,
    transposition::{Entry, SearchKind},
};

/// The most threats that a win may need before its closing run of fours.
pub const MAX_THREATS: i16 = 7;
/// The worth of a four. An open three is worth a little more.
const LEAST_WORTH: i16 = 20;
/// Leaving out an attacking move can miss a win, but cannot prove a false one.
const MAX_ATTACKS: usize = 10;

impl Searcher {
    /// The first move of a win that takes at most `threats` threes and fours, and then only fours.
    pub(super) fn win_by_threats(&mut self, threats: i16) -> Result<Option<usize>, OutOfNodes> {
        let (me, you) = (self.board.to_move, 1 - self.board.to_move);
        let known = self.table.get(self.board.hash(), SearchKind::Threats);
        if threats < known.low || known.high <= threats {
            return Ok((known.high <= threats).then_some(known.best.into()));
        }
        let mut found = self.win_by_fours(MAX_FOURS_LENGTH)?;
        if found.is_none() && self.board.count(you, Threat::Line) <= 1 {
            // Blocking a four costs nothing, so a defender cannot put off the end with fours.
            let (attacks, left) = match self.board.winning_cell(you) {
                Some(block) => (vec![block], threats),
                None if threats > 0 => (self.attacks(me), threats - 1),
                None => (Vec::new(), 0),
            };
            for cell in attacks {
                if self.after(cell, |searcher| searcher.loses_to_threats(left))? {
                    found = Some(cell);
                    break;
                }
            }
        }
        let learned = match found {
            Some(cell) => Entry { high: threats, best: cell as u16, ..known },
            None => Entry { low: threats + 1, ..known },
        };
        self.table.set(self.board.hash(), SearchKind::Threats, learned);
        Ok(found)
    }

    fn attacks(&self, me: usize) -> Vec<usize> {
        let is_threat = |&cell: &usize| self.board.shape(me, cell).worth >= LEAST_WORTH;
        let mut cells: Vec<_> = self.board.empty_cells().filter(is_threat).collect();
        self.sort_best_first(&mut cells);
        cells.truncate(MAX_ATTACKS);
        cells
    }

    /// Whether the side to move is under a threat, and loses however they answer it.
    pub(super) fn loses_to_threats(&mut self, threats: i16) -> Result<bool, OutOfNodes> {
        let (me, attacker) = (self.board.to_move, 1 - self.board.to_move);
        if self.board.count(me, Threat::Line) > 0 {
            return Ok(false);
        }
        if self.board.count(attacker, Threat::Line) > 1 {
            return Ok(true);
        }
        let mut replies = match self.board.winning_cell(attacker) {
            Some(block) => vec![block],
            None => self.after_a_pass(Self::cells_that_stop_fours)?,
        };
        replies.sort_unstable_by_key(|&cell| (Reverse(self.move_order_score(cell)), cell));
        replies.dedup();
        for &cell in &replies {
            if self.after(cell, |searcher| searcher.win_by_threats(threats))?.is_none() {
                return Ok(false);
            }
        }
        Ok(!replies.is_empty())
    }

    /// The cells on which one more of the opponent's pieces might stop a win by fours: those that the win
    /// uses, and those that would give the opponent a four on the way. Empty if there is no such win.
    pub(super) fn cells_that_stop_fours(&mut self) -> Result<Vec<usize>, OutOfNodes> {
        let mut cells = Vec::new();
        if self.win_by_fours(MAX_FOURS_LENGTH)?.is_some() {
            // The shorter the win, the fewer the cells.
            let is_short = self.win_by_fours(2)?.is_some();
            self.follow_fours(if is_short { 2 } else { MAX_FOURS_LENGTH }, &mut cells)?;
        }
        Ok(cells)
    }

    fn follow_fours(&mut self, moves: i16, cells: &mut Vec<usize>) -> Result<(), OutOfNodes> {
        let (me, you) = (self.board.to_move, 1 - self.board.to_move);
        let Some(four) = self.win_by_fours(moves)? else {
            return Ok(());
        };
        cells.push(four);
        cells.extend(self.board.cells_with(you, Threat::Four));
        self.after(four, |searcher| {
            let ends: Vec<_> = searcher.board.cells_with(me, Threat::Line).collect();
            cells.extend(&ends);
            match ends[..] {
                [block] => {
                    searcher.after(block, |searcher| searcher.follow_fours(moves - 1, cells))
                }
                _ => Ok(()),
            }
        })
    }
}
