//! Thinking about one position, a little at a time.

use std::{cmp::Reverse, time::Duration};

use fastrand::Rng;

use super::{
    ALWAYS_SOLVED_CELLS, MAX_SOLVABLE_CELLS, NODES_A_STEP, OutOfNodes, SearchBoard, Searcher,
    TranspositionTable,
    estimate::{DECIDED, MOVE, WIN},
    fours::MAX_FOURS_LENGTH,
    shape::Threat,
    solver::ANY_LENGTH,
    threats::MAX_THREATS,
};
use crate::rules::Coord;

/// How many positions are spent on looking for a win by threats.
const MAX_THREAT_NODES: u64 = 40_000;
/// How many of the best-looking moves are estimated.
const MAX_ROOT_MOVES: usize = 32;
const MAX_DEPTH: i16 = 40 * MOVE;

/// How a game ends under perfect play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

/// One legal move, and what has been proven about it.
struct Candidate {
    cell: usize,
    wins: Option<bool>,
    loses: Option<bool>,
    /// How many moves the winner needs, once that is known.
    length: Option<i16>,
}

impl Candidate {
    fn outcome(&self) -> Option<Outcome> {
        match (self.wins, self.loses) {
            (Some(true), _) => Some(Outcome::Win),
            (_, Some(true)) => Some(Outcome::Loss),
            (Some(false), Some(false)) => Some(Outcome::Draw),
            _ => None,
        }
    }
}

/// Call [`think`](Self::think) for as long as there is time, and ask for the answers at any point.
pub struct Analysis {
    searcher: Searcher,
    /// The best so far first.
    moves: Vec<Candidate>,
    /// Breaks ties between moves that are proven equally good.
    tie_break: usize,
    /// How far each stage has got, so that it can carry on from there.
    fours_tried: i16,
    fours_answered: usize,
    threats_tried: i16,
    threat_nodes: u64,
    length_tried: i16,
    deepening: Deepening,
    is_done: bool,
    /// How many positions have been looked at.
    pub nodes: u64,
}

/// How far iterative deepening has got.
struct Deepening {
    depth: i16,
    rank: usize,
    best: i16,
}

impl Analysis {
    /// How long Hard and the hint think, counting only the time that the search itself gets.
    pub const THINKING_TIME: Duration = Duration::from_millis(750);

    /// The `seed` decides among moves that are equally good.
    pub fn new(board: SearchBoard, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let searcher =
            Searcher { table: TranspositionTable::new(board.empties), board, nodes_left: 0 };
        let mut cells: Vec<_> = searcher.board.empty_cells().collect();
        rng.shuffle(&mut cells);
        cells.sort_by_key(|&cell| {
            Reverse((searcher.move_order_score(cell), searcher.board.centrality(cell)))
        });

        // A move that completes a line ends the game, and no search looks beyond it.
        let candidate = |cell| {
            let completes =
                searcher.board.shape(searcher.board.to_move, cell).threat == Threat::Line;
            Candidate {
                cell,
                wins: completes.then_some(true),
                loses: None,
                length: completes.then_some(1),
            }
        };
        Self {
            moves: cells.into_iter().map(candidate).collect(),
            searcher,
            tie_break: rng.u32(..) as usize,
            fours_tried: 1,
            fours_answered: 0,
            threats_tried: 0,
            threat_nodes: 0,
            length_tried: 1,
            deepening: Deepening { depth: MOVE, rank: 0, best: -WIN },
            is_done: false,
            nodes: 0,
        }
    }

    /// Thinks for a millisecond or a few.
    pub fn think(&mut self) {
        if self.is_done {
            return;
        }
        let solvable = self.moves.len() <= MAX_SOLVABLE_CELLS;
        let proofs = self.with_budget(|it| {
            it.find_fours()?;
            it.answer_fours()?;
            if solvable { it.solve().and_then(|()| it.find_lengths()) } else { Ok(()) }
        });
        self.is_done = proofs.is_ok() && (solvable || self.value().is_some());
        if self.is_done || self.is_always_solved() || self.value() == Some(Outcome::Win) {
            return;
        }
        let nodes = self.nodes;
        let threats = self.with_budget(Self::find_threats);
        self.threat_nodes += self.nodes - nodes;
        let estimated = self.with_budget(Self::estimate);
        self.is_done = proofs.is_ok() && threats.is_ok() && estimated.is_ok();
    }

    /// Whether the position is small enough to wait for the exact answer, on any machine.
    pub fn is_always_solved(&self) -> bool {
        self.moves.len() <= ALWAYS_SOLVED_CELLS
    }

    fn with_budget(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), OutOfNodes>,
    ) -> Result<(), OutOfNodes> {
        self.searcher.nodes_left = NODES_A_STEP;
        let finished = work(self);
        self.nodes += u64::from(NODES_A_STEP - self.searcher.nodes_left);
        finished
    }

    /// Looks for a win by fours, the shortest first.
    fn find_fours(&mut self) -> Result<(), OutOfNodes> {
        while self.fours_tried < MAX_FOURS_LENGTH && self.value().is_none() {
            let length = self.fours_tried + 1;
            let found = self.searcher.win_by_fours(length)?;
            for candidate in self.moves.iter_mut().filter(|it| Some(it.cell) == found) {
                (candidate.wins, candidate.length) = (Some(true), Some(length));
            }
            self.fours_tried = length;
        }
        Ok(())
    }

    /// Looks for a win by threes and fours, the one with fewest threes first.
    fn find_threats(&mut self) -> Result<(), OutOfNodes> {
        while self.threats_tried < MAX_THREATS
            && self.threat_nodes < MAX_THREAT_NODES
            && self.value().is_none()
        {
            let found = self.searcher.win_by_threats(self.threats_tried + 1)?;
            for candidate in self.moves.iter_mut().filter(|it| Some(it.cell) == found) {
                candidate.wins = Some(true);
            }
            self.threats_tried += 1;
        }
        Ok(())
    }

    /// Finds the moves after which the opponent wins by fours.
    fn answer_fours(&mut self) -> Result<(), OutOfNodes> {
        while self.fours_answered < self.moves.len() && self.value() != Some(Outcome::Win) {
            let candidate = &mut self.moves[self.fours_answered];
            let length = self.searcher.after(candidate.cell, |it| {
                let mut shortest = None;
                while it
                    .win_by_fours(shortest.map_or(MAX_FOURS_LENGTH, |length| length - 1))?
                    .is_some()
                    && shortest != Some(1)
                {
                    shortest = Some(shortest.map_or(MAX_FOURS_LENGTH, |length| length - 1));
                }
                Ok(shortest)
            })?;
            if length.is_some() {
                (candidate.wins, candidate.loses, candidate.length) =
                    (Some(false), Some(true), length);
            }
            self.fours_answered += 1;
        }
        Ok(())
    }

    /// Settles every move: first whether any wins, because that is the most useful to know.
    fn solve(&mut self) -> Result<(), OutOfNodes> {
        let me = self.searcher.board.to_move;
        for candidate in self.moves.iter_mut().filter(|it| it.wins.is_none()) {
            candidate.wins =
                Some(self.searcher.after(candidate.cell, |it| it.can_force(me, ANY_LENGTH))?);
        }
        for candidate in self.moves.iter_mut().filter(|it| it.outcome().is_none()) {
            candidate.loses =
                Some(self.searcher.after(candidate.cell, |it| it.can_force(1 - me, ANY_LENGTH))?);
        }
        Ok(())
    }

    /// Finds the quickest wins or, if all is lost, the slowest losses.
    fn find_lengths(&mut self) -> Result<(), OutOfNodes> {
        let (me, value) = (self.searcher.board.to_move, self.value());
        while value != Some(Outcome::Draw) && self.length_tried <= self.moves.len() as i16 {
            let length = self.length_tried;
            let (winner, left) =
                if value == Some(Outcome::Win) { (me, length - 1) } else { (1 - me, length) };
            let is_longer = |it: &Candidate| it.length.is_none_or(|known| known > length);
            for candidate in
                self.moves.iter_mut().filter(|it| it.outcome() == value && is_longer(it))
            {
                if self.searcher.after(candidate.cell, |it| it.can_force(winner, left))? {
                    candidate.length = Some(length);
                }
            }
            if winner == me && self.moves.iter().any(|it| it.outcome() == value && !is_longer(it)) {
                break;
            }
            self.length_tried += 1;
        }
        Ok(())
    }

    /// Iterative deepening: ranks the moves that are not known to lose, one move deeper each time.
    fn estimate(&mut self) -> Result<(), OutOfNodes> {
        // Reordering has to wait until `answer_fours` is done with its place in the list.
        if self.fours_answered < self.moves.len() {
            return Err(OutOfNodes);
        }
        if (self.deepening.depth, self.deepening.rank) == (MOVE, 0) {
            self.moves.sort_by_key(|it| it.loses == Some(true));
        }
        let hopeful =
            self.moves.iter().take_while(|it| it.loses != Some(true)).count().min(MAX_ROOT_MOVES);
        let Deepening { depth, rank, best } = &mut self.deepening;
        // On an empty board no cell has a shape yet, and the middle is as good as any.
        while hopeful > 1 && *depth <= MAX_DEPTH && self.searcher.board.worth != [0; 2] {
            while *rank < hopeful {
                let alpha = if *rank == 0 { -WIN } else { *best };
                let score = self.searcher.try_move(
                    self.moves[*rank].cell,
                    *rank,
                    *depth - MOVE,
                    alpha,
                    WIN,
                )?;
                if score > alpha {
                    *best = score;
                    self.moves[..=*rank].rotate_right(1);
                }
                *rank += 1;
            }
            if *best > DECIDED && *depth > 6 * MOVE {
                break;
            }
            (*depth, *rank) = (*depth + MOVE, 0);
        }
        Ok(())
    }

    /// Whether it is time to move, after `spent` of thought. A small position waits for its value.
    pub fn is_ready_to_move(&self, spent: Duration) -> bool {
        self.is_done
            || (spent >= Self::THINKING_TIME
                && (self.value().is_some() || !self.is_always_solved()))
    }

    /// Whether more thought would change nothing.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The outcome under perfect play, if it is proven.
    pub fn value(&self) -> Option<Outcome> {
        let best = self.moves.iter().filter_map(Candidate::outcome).max()?;
        let settled = |it: &Candidate| {
            if best == Outcome::Draw { it.wins.is_some() } else { it.outcome().is_some() }
        };
        (best == Outcome::Win || self.moves.iter().all(settled)).then_some(best)
    }

    /// Every move, with its outcome where that is proven.
    pub fn outcomes(&self) -> impl Iterator<Item = (Coord, Option<Outcome>)> {
        self.moves.iter().map(|it| (self.searcher.board.coord(it.cell), it.outcome()))
    }

    pub fn is_every_move_proven(&self) -> bool {
        self.moves.iter().all(|it| it.outcome().is_some())
    }

    /// The move to play, or `None` on a full board.
    pub fn best_move(&self) -> Option<Coord> {
        let value = self.value();
        let merit = |it: &Candidate| match (value, it.length.unwrap_or(ANY_LENGTH)) {
            (Some(Outcome::Win), length) => -length,
            (Some(Outcome::Loss), length) => length,
            _ => 0,
        };
        let chosen = if value.is_some() {
            let keepers = || self.moves.iter().filter(|it| it.outcome() == value);
            let most = keepers().map(merit).max();
            let equals: Vec<_> = keepers().filter(|it| Some(merit(it)) == most).collect();
            // When all is lost, the best-looking move at least makes the opponent find the win.
            equals
                .get(if value == Some(Outcome::Loss) { 0 } else { self.tie_break % equals.len() })
                .copied()
        } else {
            self.moves.iter().find(|it| it.loses != Some(true))
        };
        chosen.map(|it| self.searcher.board.coord(it.cell))
    }
}
