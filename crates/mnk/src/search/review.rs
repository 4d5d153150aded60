//! Finds the mistake in a finished game: the last move that was worse than another.
//!
//! It works back from the end, where proofs are short, and each earlier position reuses them.

use std::{collections::VecDeque, time::Duration};

use super::{
    ALWAYS_SOLVED_CELLS, MAX_SOLVABLE_CELLS, OutOfNodes, Outcome, SearchBoard, playout::Playout,
    prover::Prover, shape::Threat,
};
use crate::{Coord, Game, Player};

/// After this much thought about a large board, the game settles for the likeliest turning point.
const REVIEW_TIME: Duration = Duration::from_secs(10);
/// How many positions are spent on refuting one move, and on proving that one wins.
const REFUTING_NODES: u32 = 150_000;
const WINNING_NODES: u32 = 6_000;
/// On a large board, how many of the best-looking moves are tried, and how many after a four and its block.
const MOVES_TRIED: usize = 24;
const MOVES_TRIED_AFTER_A_FOUR: usize = 6;

/// The move that the review blames.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// How many moves came before it.
    pub index: usize,
    /// The move that was made.
    pub played: Coord,
    /// A move that would have been better.
    pub better: Coord,
    /// What the move that was made leads to under perfect play, if that is proven.
    pub after_played: Option<Outcome>,
    /// What the better move leads to, if that is proven.
    pub after_better: Option<Outcome>,
    /// Moves that show why, starting with one of the two.
    pub line: Vec<Coord>,
}

impl Finding {
    fn is_proven(&self) -> bool {
        self.after_played.is_some() && self.after_better.is_some()
    }
}

/// The question under way about the move that is being looked at.
enum Stage {
    DidItLose,
    DidItWin,
    /// Holds the moves that are yet to be tried.
    WasThereAWin(VecDeque<usize>),
    /// Holds the lines that are yet to be tried.
    WasThereAWayOut(VecDeque<Vec<usize>>),
    ShowWhy(Playout),
    Done,
}

/// Call [`think`](Self::think) until it [`is_done`](Self::is_done).
pub struct Review {
    game: Game,
    loser: Option<Player>,
    /// Its board stands before the move that is being looked at.
    prover: Prover,
    /// The places in the game of the moves to look at. The last is being looked at.
    unchecked: Vec<usize>,
    move_count: usize,
    stage: Stage,
    after_played: Option<Outcome>,
    finding: Option<Finding>,
    /// Whether every move that was passed over is proven to be no mistake.
    is_exact: bool,
}

impl Review {
    /// Looks at the moves of `players`, in a game that `winner` has won or that was drawn.
    pub fn new(game: &Game, winner: Option<Player>, players: &[Player]) -> Self {
        // The last move cannot have been bettered: it won, or it filled the board.
        let moves = 0..game.moves.len().saturating_sub(1);
        let unchecked: Vec<_> =
            moves.filter(|&index| players.contains(&game.mover(index))).collect();
        Self {
            game: game.clone(),
            loser: winner.map(Player::other),
            prover: Prover::new(SearchBoard::after(game, unchecked.last().copied().unwrap_or(0))),
            move_count: unchecked.len(),
            stage: if unchecked.is_empty() { Stage::Done } else { Stage::DidItLose },
            unchecked,
            after_played: None,
            finding: None,
            is_exact: true,
        }
    }

    /// Thinks for a millisecond or a few.
    pub fn think(&mut self) {
        self.prover.refill();
        while !self.is_done() && self.answer_one_question().is_ok() {}
    }

    /// Whether more thought would change nothing.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// Whether it is time to answer, after `spent` of thought. A small board waits for the exact answer.
    pub fn is_ready(&self, spent: Duration) -> bool {
        let is_large = self.game.geometry.coords().count() > ALWAYS_SOLVED_CELLS;
        self.is_done() || (spent >= REVIEW_TIME && is_large)
    }

    /// The number of the move that is being looked at, and the share of the moves that is behind it.
    pub fn progress(&self) -> (usize, f32) {
        let checked = self.move_count - self.unchecked.len();
        (self.index() + 1, checked as f32 / self.move_count.max(1) as f32)
    }

    /// Before it is done, this is only the likeliest so far, and only in a game that was lost.
    pub fn finding(&self) -> Option<Finding> {
        if self.is_done() || self.finding.is_some() {
            return self.finding.clone();
        }
        let untried = match &self.stage {
            Stage::WasThereAWayOut(lines) => lines.front().map(|line| line[0]),
            _ => None,
        };
        let better =
            untried.or(self.other_moves().front().copied()).filter(|_| self.is_losers_move())?;
        Some(self.blame(better, None))
    }

    /// Whether the finding, or that there is none, is proven.
    pub fn is_proven(&self) -> bool {
        self.finding.as_ref().map_or(self.is_done() && self.is_exact, Finding::is_proven)
    }

    fn index(&self) -> usize {
        self.unchecked.last().copied().unwrap_or(0)
    }

    fn board(&self) -> &SearchBoard {
        &self.prover.searcher.board
    }

    fn played(&self) -> usize {
        self.board().cell(self.game.moves[self.index()])
    }

    fn is_losers_move(&self) -> bool {
        self.loser == Some(self.game.mover(self.index()))
    }

    fn answer_one_question(&mut self) -> Result<(), OutOfNodes> {
        let (me, you) = (self.board().to_move, 1 - self.board().to_move);
        let played = self.played();
        // A player who did not lose has many moves to look at, and only an obvious mistake is of interest.
        let refuting = if self.is_losers_move() { REFUTING_NODES } else { WINNING_NODES };
        match &mut self.stage {
            Stage::DidItLose => match self.prover.wins_after(&[played], you, refuting)? {
                Some(true) => self.look_for_better(Some(Outcome::Loss)),
                None if self.is_losers_move() => self.look_for_better(None),
                None => self.pass_over_unproven(),
                Some(false) => self.stage = Stage::DidItWin,
            },
            Stage::DidItWin => match self.prover.wins_after(&[played], me, REFUTING_NODES)? {
                Some(false) => self.look_for_better(Some(Outcome::Draw)),
                Some(true) => self.pass_over(),
                None => self.pass_over_unproven(),
            },
            Stage::WasThereAWin(cells) => match cells.front().copied() {
                Some(cell) => {
                    let wins = if self.prover.searcher.board.completes_line(cell) {
                        Some(true)
                    } else {
                        self.prover.wins_after(&[cell], me, WINNING_NODES)?
                    };
                    cells.pop_front();
                    self.is_exact &= wins.is_some() || self.after_played == Some(Outcome::Loss);
                    if wins == Some(true) {
                        self.conclude(cell, Some(Outcome::Win));
                    }
                }
                None if self.after_played == Some(Outcome::Draw) => self.pass_over(),
                None => self.stage = Stage::WasThereAWayOut(self.defences()),
            },
            Stage::WasThereAWayOut(lines) => match lines.front().cloned() {
                Some(line) => match self.prover.wins_after(&line, you, REFUTING_NODES)? {
                    Some(true) => drop(lines.pop_front()),
                    holds => self.conclude(line[0], holds.map(|_| Outcome::Draw)),
                },
                None if self.board().empties <= MAX_SOLVABLE_CELLS => self.pass_over(),
                None => self.pass_over_unproven(),
            },
            Stage::ShowWhy(playout) => {
                if let (Some(line), Some(finding)) =
                    (playout.finish(&mut self.prover)?, &mut self.finding)
                {
                    finding.line = line;
                }
                self.stage = Stage::Done;
            }
            Stage::Done => {}
        }
        Ok(())
    }

    fn look_for_better(&mut self, after_played: Option<Outcome>) {
        self.after_played = after_played;
        self.stage = Stage::WasThereAWin(self.other_moves());
    }

    fn pass_over_unproven(&mut self) {
        self.is_exact = false;
        self.pass_over();
    }

    /// Leaves this move unblamed, and goes back to the one before it.
    fn pass_over(&mut self) {
        let from = self.index();
        self.unchecked.pop();
        for &at in self.game.moves[self.index()..from].iter().rev() {
            let board = &mut self.prover.searcher.board;
            board.take_back(board.cell(at));
        }
        self.after_played = None;
        self.stage = if self.unchecked.is_empty() { Stage::Done } else { Stage::DidItLose };
    }

    /// The moves worth trying, the best-looking first. Where the solver may finish, that is all of them.
    fn ranked_moves(&self, most: usize) -> Vec<usize> {
        let board = self.board();
        let urgent = board.winning_cell(board.to_move).or(board.winning_cell(1 - board.to_move));
        let mut cells: Vec<_> =
            board.empty_cells().filter(|&empty| urgent.is_none_or(|cell| cell == empty)).collect();
        self.prover.searcher.sort_best_first(&mut cells);
        // Against an open three, a cell in its way may look dull and still be the only defence.
        let is_in_the_way = |cell| board.shape(1 - board.to_move, cell).threat >= Threat::Four;
        let is_kept = |&(rank, cell): &(usize, usize)| {
            rank < most || board.empties <= MAX_SOLVABLE_CELLS || is_in_the_way(cell)
        };
        cells.into_iter().enumerate().filter(is_kept).map(|(_, cell)| cell).collect()
    }

    fn other_moves(&self) -> VecDeque<usize> {
        self.ranked_moves(MOVES_TRIED).into_iter().filter(|&cell| cell != self.played()).collect()
    }

    /// A four only puts off the end, unless there is a defence once it has been blocked. So on a large board
    /// it is tried last, and together with the block and a defence.
    fn defences(&mut self) -> VecDeque<Vec<usize>> {
        let me = self.board().to_move;
        let is_four = |board: &SearchBoard, cell| board.shape(me, cell).threat >= Threat::Four;
        let is_large = self.board().empties > ALWAYS_SOLVED_CELLS;
        let moves = self.other_moves().into_iter();
        let (fours, others): (Vec<_>, _) =
            moves.partition(|&cell| is_large && is_four(self.board(), cell));
        let mut lines: VecDeque<_> = others.into_iter().map(|cell| vec![cell]).collect();
        for four in fours {
            self.prover.searcher.board.play(four);
            if let Some(block) = self.board().winning_cell(me)
                && self.board().winning_cell(1 - me).is_none()
            {
                self.prover.searcher.board.play(block);
                let is_forced = self.board().winning_cell(1 - me).is_some();
                let replies = self.ranked_moves(MOVES_TRIED_AFTER_A_FOUR).into_iter();
                let replies = replies.filter(|&cell| is_forced || !is_four(self.board(), cell));
                lines.extend(replies.map(|reply| vec![four, block, reply]));
                self.prover.searcher.board.take_back(block);
            }
            self.prover.searcher.board.take_back(four);
        }
        lines
    }

    /// Until a better line has been played out, the game itself shows what the move led to.
    fn blame(&self, better: usize, after_better: Option<Outcome>) -> Finding {
        let index = self.index();
        Finding {
            index,
            played: self.game.moves[index],
            better: self.board().coord(better),
            after_played: self.after_played,
            after_better,
            line: self.game.moves[index..].to_vec(),
        }
    }

    fn conclude(&mut self, better: usize, after_better: Option<Outcome>) {
        self.finding = Some(self.blame(better, after_better));
        let me = self.board().to_move;
        let played = self.played();
        let board = &mut self.prover.searcher.board;
        self.stage = match (self.after_played, after_better) {
            (Some(Outcome::Loss), _) => Stage::ShowWhy(Playout::new(board, played, 1 - me)),
            (_, Some(Outcome::Win)) => Stage::ShowWhy(Playout::new(board, better, me)),
            _ => Stage::Done,
        };
    }
}
