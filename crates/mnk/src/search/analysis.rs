//! Thinking about one position, a little at a time.

use std::time::Duration;

use fastrand::Rng;

use super::{
    ALWAYS_SOLVED_CELLS, MAX_SOLVABLE_CELLS, NODES_PER_STEP, OutOfNodes, SearchBoard, Searcher,
    TranspositionTable,
    estimate::{DECIDED, MOVE, WIN},
    fours::MAX_FOURS_LENGTH,
    solver::ANY_LENGTH,
    threats::MAX_THREATS,
};
use crate::Coord;

/// How many positions are spent on looking for a win by threats.
const MAX_THREAT_NODES: u64 = 40_000;
/// How many of the best-looking moves are estimated.
const MAX_ROOT_MOVES: usize = 32;
const MAX_DEPTH: i16 = 40 * MOVE;

/// How a game ends under perfect play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// The opponent can force a line.
    Loss,
    /// Neither player can force a line.
    Draw,
    /// The player can force a line.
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
    /// The legal moves, with the best one so far at the front.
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
        let table = TranspositionTable::new(board.empties);
        let searcher = Searcher { board, table, nodes_left: 0 };
        let mut cells: Vec<_> = searcher.board.empty_cells().collect();
        rng.shuffle(&mut cells);
        searcher.sort_best_first(&mut cells);

        // A move that completes a line ends the game, and no search looks beyond it.
        let candidate = |cell| {
            let wins = searcher.board.completes_line(cell).then_some(true);
            Candidate { cell, wins, loses: None, length: wins.map(|_| 1) }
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
        let proofs = self.with_budget(|analysis| {
            analysis.find_fours()?;
            analysis.answer_fours()?;
            if solvable { analysis.solve().and_then(|()| analysis.find_lengths()) } else { Ok(()) }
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
        self.searcher.nodes_left = NODES_PER_STEP;
        let finished = work(self);
        self.nodes += u64::from(NODES_PER_STEP - self.searcher.nodes_left);
        finished
    }

    /// Looks for a win by fours, the shortest first.
    fn find_fours(&mut self) -> Result<(), OutOfNodes> {
        while self.fours_tried < MAX_FOURS_LENGTH && self.value().is_none() {
            let length = self.fours_tried + 1;
            let found = self.searcher.win_by_fours(length)?;
            for candidate in self.moves.iter_mut().filter(|candidate| Some(candidate.cell) == found)
            {
                candidate.wins = Some(true);
                candidate.length = Some(length);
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
            for candidate in self.moves.iter_mut().filter(|candidate| Some(candidate.cell) == found)
            {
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
            let length = self.searcher.after(candidate.cell, Searcher::shortest_win_by_fours)?;
            if length.is_some() {
                candidate.wins = Some(false);
                candidate.loses = Some(true);
                candidate.length = length;
            }
            self.fours_answered += 1;
        }
        Ok(())
    }

    /// Settles every move: first whether any wins, because that is the most useful to know.
    fn solve(&mut self) -> Result<(), OutOfNodes> {
        let me = self.searcher.board.to_move;
        for candidate in self.moves.iter_mut().filter(|candidate| candidate.wins.is_none()) {
            candidate.wins = Some(self.searcher.can_force_after(candidate.cell, me, ANY_LENGTH)?);
        }
        for candidate in self.moves.iter_mut().filter(|candidate| candidate.outcome().is_none()) {
            candidate.loses =
                Some(self.searcher.can_force_after(candidate.cell, 1 - me, ANY_LENGTH)?);
        }
        Ok(())
    }

    /// Finds the quickest wins or, if all is lost, the slowest losses.
    fn find_lengths(&mut self) -> Result<(), OutOfNodes> {
        let me = self.searcher.board.to_move;
        let value = self.value();
        while value != Some(Outcome::Draw) && self.length_tried <= self.moves.len() as i16 {
            let length = self.length_tried;
            let (winner, left) =
                if value == Some(Outcome::Win) { (me, length - 1) } else { (1 - me, length) };
            let mut is_found = false;
            for candidate in self.moves.iter_mut().filter(|candidate| candidate.outcome() == value)
            {
                if candidate.length.is_some_and(|known| known <= length) {
                    is_found = true;
                } else if self.searcher.can_force_after(candidate.cell, winner, left)? {
                    candidate.length = Some(length);
                    is_found = true;
                }
            }
            if winner == me && is_found {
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
            self.moves.sort_by_key(|candidate| candidate.loses == Some(true));
        }
        let hopeful = self
            .moves
            .iter()
            .take_while(|candidate| candidate.loses != Some(true))
            .count()
            .min(MAX_ROOT_MOVES);
        let Deepening { depth, rank, best } = &mut self.deepening;
        // On an empty board no cell has a shape yet, and the middle is as good as any.
        while hopeful > 1 && *depth <= MAX_DEPTH && self.searcher.board.worth != [0; 2] {
            while *rank < hopeful {
                let alpha = if *rank == 0 { -WIN } else { *best };
                let cell = self.moves[*rank].cell;
                let score = self.searcher.try_move(cell, *rank, *depth - MOVE, alpha, WIN)?;
                if score > alpha {
                    *best = score;
                    self.moves[..=*rank].rotate_right(1);
                }
                *rank += 1;
            }
            if *best > DECIDED && *depth > 6 * MOVE {
                break;
            }
            *depth += MOVE;
            *rank = 0;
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
        let settled = |candidate: &Candidate| {
            if best == Outcome::Draw {
                candidate.wins.is_some()
            } else {
                candidate.outcome().is_some()
            }
        };
        (best == Outcome::Win || self.moves.iter().all(settled)).then_some(best)
    }

    /// Every move, with its outcome where that is proven.
    pub fn outcomes(&self) -> impl Iterator<Item = (Coord, Option<Outcome>)> {
        self.moves
            .iter()
            .map(|candidate| (self.searcher.board.coord(candidate.cell), candidate.outcome()))
    }

    /// Whether the outcome of every move is known.
    pub fn is_every_move_proven(&self) -> bool {
        self.moves.iter().all(|candidate| candidate.outcome().is_some())
    }

    /// The move to play, or `None` on a full board.
    pub fn best_move(&self) -> Option<Coord> {
        let Some(value) = self.value() else {
            let hopeful = self.moves.iter().find(|candidate| candidate.loses != Some(true))?;
            return Some(self.searcher.board.coord(hopeful.cell));
        };
        let merit = |candidate: &Candidate| match value {
            Outcome::Win => -candidate.length.unwrap_or(ANY_LENGTH),
            Outcome::Loss => candidate.length.unwrap_or(ANY_LENGTH),
            Outcome::Draw => 0,
        };
        let mut best: Vec<_> = self.moves.iter().collect();
        best.retain(|candidate| candidate.outcome() == Some(value));
        let best_merit = best.iter().copied().map(merit).max()?;
        best.retain(|candidate| merit(candidate) == best_merit);
        // When all is lost, the best-looking move at least makes the opponent find the win.
        let index = if value == Outcome::Loss { 0 } else { self.tie_break % best.len() };
        Some(self.searcher.board.coord(best[index].cell))
    }
}
