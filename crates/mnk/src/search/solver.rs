//! The exact search. It asks one yes-or-no question, "can this side force a line?", and a draw is
//! a no for both. That is far quicker than asking who wins, because a no is often seen at a glance.

use std::cmp::Reverse;

use super::{
    OutOfNodes, Searcher,
    board::Side,
    shape::Threat,
    transposition::{Entry, SearchKind},
};

/// More moves than any game has.
pub const ANY_LENGTH: i16 = 1000;

impl Searcher {
    /// Whether `attacker` can complete a line within `moves` of their own, whatever the reply.
    pub(super) fn can_force(&mut self, attacker: Side, moves: i16) -> Result<bool, OutOfNodes> {
        let (me, you) = (self.board.to_move, 1 - self.board.to_move);
        let attacking = me == attacker;
        if moves == 0 || self.board.is_hopeless(attacker) {
            return Ok(false);
        }
        if self.board.count(me, Threat::Line) > 0 {
            return Ok(attacking);
        }
        if self.board.count(you, Threat::Line) > 1 {
            return Ok(!attacking);
        }

        let hash = self.board.symmetric_hash();
        let kind = if attacking { SearchKind::MoverWins } else { SearchKind::OpponentWins };
        let known = self.table.get(hash, kind);
        if moves < known.low || known.high <= moves {
            return Ok(known.high <= moves);
        }

        // The attacker needs one move that wins. The defender needs one that does not lose.
        let left = moves - i16::from(attacking && moves != ANY_LENGTH);
        let mut wins = !attacking;
        for cell in self.moves_that_matter(attacker) {
            if self.can_force_after(cell, attacker, left)? == attacking {
                wins = attacking;
                break;
            }
        }
        let learned =
            if wins { Entry { high: moves, ..known } } else { Entry { low: moves + 1, ..known } };
        self.table.set(hash, kind, learned);
        Ok(wins)
    }

    /// Asks the same question about the position after a move on `cell`.
    pub(super) fn can_force_after(
        &mut self,
        cell: usize,
        attacker: Side,
        moves: i16,
    ) -> Result<bool, OutOfNodes> {
        self.after(cell, |searcher| searcher.can_force(attacker, moves))
    }

    /// The moves to try, the likeliest first. A cell on no open line is left out: an extra piece never hurts its
    /// owner, so any other move is at least as good.
    pub(super) fn moves_that_matter(&self, attacker: Side) -> Vec<usize> {
        if let Some(forced) = self.board.winning_cell(1 - self.board.to_move) {
            return vec![forced];
        }
        let weight = |cell| {
            4 * self.board.potential_at(attacker, cell)
                + self.board.potential_at(1 - attacker, cell)
        };
        let mut cells: Vec<_> =
            self.board.empty_cells().map(|cell| (Reverse(weight(cell)), cell)).collect();
        cells.sort_unstable();
        cells.into_iter().take_while(|(weight, _)| weight.0 > 0).map(|(_, cell)| cell).collect()
    }
}
