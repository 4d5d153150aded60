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
        let empties = self.board.empties as i16;
        let win_in = |moves: i16| WIN - 500 + empties - moves;
        if self.board.count(me, Threat::Line) > 0 {
            return Ok(win_in(1));
        }
        if self.board.count(you, Threat::Line) > 1 {
            return Ok(-win_in(2));
        }
        if let Some(block) = self.board.winning_cell(you) {
            return Ok(-self.after(block, |searcher| searcher.estimate(depth, -beta, -alpha))?);
        }
        if self.board.count(me, Threat::DoubleFour) > 0 {
            return Ok(win_in(3));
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
            return Ok(if wins { win_in(2 * FOURS_AT_LEAVES) } else { static_score });
        }
        // Futility pruning: near the leaves, a score this far above `beta` will stay above it.
        if !under_attack
            && depth <= 3 * MOVE
            && beta.abs() < DECIDED
            && static_score - 22 * depth >= beta
        {
            return Ok(static_score);
        }

        let original_alpha = alpha;
        let mut score = -WIN;
        let mut best = known.best;
        let cost = if under_attack { MOVE / 2 } else { MOVE };
        for (rank, cell) in self.candidates(depth, known.best.into()).into_iter().enumerate() {
            // With nothing but losses so far, keep looking: a late move may be the only defence.
            if !under_attack && rank >= breadth(depth) && score > -DECIDED {
                break;
            }
            let move_score = self.try_move(cell, rank, depth - cost, alpha, beta)?;
            if move_score > score {
                score = move_score;
                best = cell as u16;
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                break;
            }
        }
        // With no candidates, no line is left to play for.
        let score = if score == -WIN { 0 } else { score };
        let low = if score > original_alpha { score } else { i16::MIN };
        let high = if score < beta { score } else { i16::MAX };
        self.table.set(self.board.hash(), SearchKind::Estimate, Entry { low, high, depth, best });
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
        self.after(cell, |searcher| {
            if rank > 0 {
                let reduced = -searcher.estimate(depth - shallower, -alpha - 1, -alpha)?;
                if reduced <= alpha || (shallower == 0 && reduced >= beta) {
                    return Ok(reduced);
                }
            }
            Ok(-searcher.estimate(depth, -beta, -alpha)?)
        })
    }

    /// The score without looking ahead. Shapes count for more when it is their owner's move.
    fn evaluate(&self) -> i16 {
        let (me, you) = (self.board.to_move, 1 - self.board.to_move);
        (self.board.worth[me] * 5 / 4 - self.board.worth[you]).clamp(-20_000, 20_000) as i16
    }

    /// How good `cell` looks: for what it makes, and for what it keeps the opponent from making.
    pub(super) fn move_order_score(&self, cell: usize) -> i16 {
        let mine = self.board.shape(self.board.to_move, cell);
        let yours = self.board.shape(1 - self.board.to_move, cell);
        // A lone four looks strong and mostly achieves nothing.
        let mine = if mine.threat == Threat::Four { mine.worth * 2 / 3 } else { mine.worth };
        mine * 3 / 2 + yours.worth
    }

    /// Sorts moves by how good they look and, among equals, by how central they are.
    pub(super) fn sort_best_first(&self, cells: &mut [usize]) {
        cells.sort_by_key(|&cell| {
            Reverse((self.move_order_score(cell), self.board.centrality(cell)))
        });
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

        let mut cells = Vec::with_capacity(self.board.empties);
        for cell in self.board.empty_cells().filter(helps) {
            let score = if cell == remembered { i16::MAX } else { self.move_order_score(cell) };
            if score > 0 {
                cells.push((Reverse(score), cell as u16));
            }
        }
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
