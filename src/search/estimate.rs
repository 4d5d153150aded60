//! The heuristic search: alpha-beta over the most promising moves, with shapes for a score where it
//! stops. It leaves moves out, so nothing it says counts as proven.

use std::cmp::Reverse;

use super::{
    OutOfNodes, Searcher,
    shape::Threat,
    transposition::{Entry, SearchKind},
};

/// The score of a win, less the pieces on the board by then, so that a quicker one is better.
pub const WIN: i16 = 30_000;
/// Scores beyond this are wins and losses.
pub const DECIDED: i16 = WIN - 1000;
/// Depth is counted in quarters of a move, so that a forced reply can cost less than a free one.
pub const MOVE: i16 = 4;
/// The longest win by fours that is looked for where the search stops.
const FOURS_AT_LEAVES: i16 = 6;

impl Searcher {
    /// The position's score for the side to move, if it is between `alpha` and `beta`.
    pub(super) fn estimate(
        &mut self,
        depth: i16,
        mut alpha: i16,
        beta: i16,
    ) -> Result<i16, OutOfNodes> {
        let (me, you) = (self.board.to_move, 1 - self.board.to_move);
        let win_in = |moves: i16, empties: usize| WIN - 500 + empties as i16 - moves;
        if self.board.count(me, Threat::Line) > 0 {
            return Ok(win_in(1, self.board.empties));
        }
        if self.board.count(you, Threat::Line) > 1 {
            return Ok(-win_in(2, self.board.empties));
        }
        if let Some(block) = self.board.winning_cell(you) {
            return Ok(-self.after(block, |it| it.estimate(depth, -beta, -alpha))?);
        }
        if self.board.count(me, Threat::DoubleFour) > 0 {
            return Ok(win_in(3, self.board.empties));
        }

        let known = self.table.get(self.board.hash(), SearchKind::Estimate);
        if known.depth >= depth && (known.low >= beta || known.low == known.high) {
            return Ok(known.low);
        }
        if known.depth >= depth && known.high <= alpha {
            return Ok(known.high);
        }

        let static_score = self.evaluate();
        let under_attack = self.board.count(you, Threat::DoubleFour) > 0;
        // An extension: stopping with an open three unanswered would misjudge the position.
        if depth <= if under_attack { -MOVE } else { 0 } {
            let promising = static_score < beta && self.board.count(me, Threat::FourAndThree) > 0;
            let wins = promising && self.win_by_fours(FOURS_AT_LEAVES)?.is_some();
            return Ok(if wins {
                win_in(2 * FOURS_AT_LEAVES, self.board.empties)
            } else {
                static_score
            });
        }
        // Futility pruning: near the leaves, a score this far above `beta` will stay above it.
        if !under_attack
            && depth <= 3 * MOVE
            && beta.abs() < DECIDED
            && static_score - 22 * depth >= beta
        {
            return Ok(static_score);
        }

        let (floor, mut best) = (alpha, (-WIN, known.best));
        let cost = if under_attack { MOVE / 2 } else { MOVE };
        for (rank, cell) in self.candidates(depth, known.best.into()).into_iter().enumerate() {
            // With nothing but losses so far, keep looking: a late move may be the only defence.
            if !under_attack && rank >= breadth(depth) && best.0 > -DECIDED {
                break;
            }
            let score = self.try_move(cell, rank, depth - cost, alpha, beta)?;
            if score > best.0 {
                best = (score, cell as u16);
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                break;
            }
        }
        // With no candidates, no line is left to play for.
        let score = if best.0 == -WIN { 0 } else { best.0 };
        let (low, high) = (
            if score > floor { score } else { i16::MIN },
            if score < beta { score } else { i16::MAX },
        );
        self.table.set(
            self.board.hash(),
            SearchKind::Estimate,
            Entry { low, high, depth, best: best.1 },
        );
        Ok(score)
    }

    /// The score of playing `cell`. Late move reduction: all but the first-ranked move get a
    /// shallow null-window search, and a full one only if that beats `alpha`.
    pub(super) fn try_move(
        &mut self,
        cell: usize,
        rank: usize,
        depth: i16,
        alpha: i16,
        beta: i16,
    ) -> Result<i16, OutOfNodes> {
        let shallower =
            if depth > 0 { (rank.max(1).ilog2() as i16 * MOVE * 3 / 4).min(depth - 1) } else { 0 };
        self.after(cell, |it| {
            if rank > 0 {
                let reduced = -it.estimate(depth - shallower, -alpha - 1, -alpha)?;
                if reduced <= alpha || (shallower == 0 && reduced >= beta) {
                    return Ok(reduced);
                }
            }
            Ok(-it.estimate(depth, -beta, -alpha)?)
        })
    }

    /// The score without looking ahead. Shapes count for more when it is their owner's move.
    fn evaluate(&self) -> i16 {
        let (me, you) = (self.board.to_move, 1 - self.board.to_move);
        (self.board.worth[me] * 5 / 4 - self.board.worth[you]).clamp(-20_000, 20_000) as i16
    }

    /// How good `cell` looks: for what it makes, and for what it keeps the opponent from making.
    pub(super) fn move_order_score(&self, cell: usize) -> i16 {
        let (mine, yours) = (
            self.board.shape(self.board.to_move, cell),
            self.board.shape(1 - self.board.to_move, cell),
        );
        // A lone four looks strong and mostly achieves nothing.
        let mine = if mine.threat == Threat::Four { mine.worth * 2 / 3 } else { mine.worth };
        mine * 3 / 2 + yours.worth
    }

    /// The moves worth a look, the best-looking first, and before them the `remembered` one.
    fn candidates(&self, depth: i16, remembered: usize) -> Vec<usize> {
        let (me, you) = (self.board.to_move, 1 - self.board.to_move);
        let under_attack = self.board.count(you, Threat::DoubleFour) > 0;
        // Against an open three, only a piece in its way or a four of one's own can help.
        let helps = |&cell: &usize| {
            !under_attack
                || [me, you].iter().any(|&side| self.board.shape(side, cell).threat >= Threat::Four)
        };

        let rate = |cell| {
            (
                Reverse(if cell == remembered { i16::MAX } else { self.move_order_score(cell) }),
                cell as u16,
            )
        };
        let mut cells = Vec::with_capacity(self.board.empties);
        cells.extend(
            self.board
                .empty_cells()
                .filter(helps)
                .map(rate)
                .filter(|(move_order_score, _)| move_order_score.0 > 0),
        );
        let most = breadth(depth) + 12;
        if cells.len() > most {
            cells.select_nth_unstable(most);
            cells.truncate(most);
        }
        cells.sort_unstable();
        cells.into_iter().map(|(_, cell)| cell.into()).collect()
    }
}

/// How many moves are tried in a quiet position.
fn breadth(depth: i16) -> usize {
    (6 + depth.max(0) as usize / 2).min(20)
}
