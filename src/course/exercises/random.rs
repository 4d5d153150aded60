//! Random players. They look at the board as it really stands, so they can play by any rules.

use std::{collections::VecDeque, time::Duration};

use fastrand::Rng;

use super::{Position, step::Step};
use crate::{
    resources,
    rules::{Coord, Game, Geometry, Line, Player},
};

/// The columns, rows and line length of each board. Small ones come first, as they are easier to read.
const BOARDS: [(u8, u8, u8); 12] = [
    (3, 3, 3),
    (3, 3, 3),
    (4, 4, 3),
    (3, 3, 3),
    (4, 3, 4),
    (3, 5, 3),
    (5, 4, 4),
    (3, 4, 4),
    (5, 5, 4),
    (7, 6, 4),
    (3, 20, 3),
    (12, 4, 5),
];
const GAMES_PER_TRIAL: usize = 3;
const MAX_CLICKS_PER_GAME: usize = 22;
/// Bevy counts no frame as longer than a quarter of a second.
const FRAME_MILLISECONDS: [u64; 5] = [16, 40, 80, 160, 250];
/// A wait takes longer frames where it would need more than this many.
const MAX_FRAMES_PER_WAIT: f32 = 100.0;

/// The way in which the players of one game choose their moves.
#[derive(Clone, Copy)]
enum Strategy {
    /// This player builds a line, and the other avoids one.
    WinFor(Player),
    /// Both avoid a line for as long as they can, which leads to draws and to wins on a full board.
    FullBoard,
    Random,
}

/// Makes up the steps of one trial, which is a few games in a row.
pub struct RandomGames {
    rng: Rng,
    /// The index of this trial's own board in `BOARDS`.
    board: usize,
    /// The time after which the rule acts, in a trial whose players are slow.
    time_limit: Option<f32>,
    games_begun: usize,
    strategy: Strategy,
    clicks_left: usize,
    planned: VecDeque<Step>,
}

impl RandomGames {
    pub fn new(mut rng: Rng, index: usize, time_limit: Option<f32>) -> Self {
        let board = index % BOARDS.len();
        let time_limit = time_limit.filter(|_| index.is_multiple_of(5));
        // Some trials play on the board that the app starts with.
        let clicks_left = if board == 0 { rng.usize(3..12) } else { 0 };
        let strategy = Strategy::Random;
        Self { rng, board, time_limit, games_begun: 0, strategy, clicks_left, planned: [].into() }
    }

    pub fn next(&mut self, position: &Position) -> Option<Step> {
        if self.planned.is_empty() {
            self.plan(position);
        }
        self.planned.pop_front()
    }

    fn plan(&mut self, position: &Position) {
        let is_over = position.result != resources::Result::Ongoing;
        if self.clicks_left > 0 {
            // A finished game gets one more click, which must change nothing.
            self.clicks_left = if is_over { 0 } else { self.clicks_left - 1 };
            if is_over || self.rng.usize(..5) == 0 {
                self.plan_wait(is_over);
            }
            let at = self.click(position);
            self.planned.push_back(Step::Click(at));
        } else if self.games_begun < GAMES_PER_TRIAL {
            self.games_begun += 1;
            if self.rng.usize(..3) == 0 {
                self.plan_wait(false);
            }
            let game = self.new_game();
            self.planned.push_back(Step::NewGame(game));
        }
    }

    fn new_game(&mut self) -> Game {
        let player = |rng: &mut Rng| if rng.bool() { Player::Player1 } else { Player::Player2 };
        // Most games are on the same board again, as they are after Reset.
        let keeps_board = self.games_begun < GAMES_PER_TRIAL || self.rng.bool();
        let (columns, rows, k) = if keeps_board {
            BOARDS[self.board]
        } else {
            (self.rng.u8(3..9), self.rng.u8(3..9), 3)
        };
        let mut game = Game::new(Geometry::new(columns, rows, k).unwrap_or_default());
        game.first = player(&mut self.rng);

        let can_fill = usize::from(columns * rows) < MAX_CLICKS_PER_GAME;
        self.strategy = match self.rng.usize(..6) {
            0 => Strategy::Random,
            1..=3 if can_fill => Strategy::FullBoard,
            _ => Strategy::WinFor(player(&mut self.rng)),
        };
        let is_abandoned = self.rng.usize(..6) == 0;
        self.clicks_left = if is_abandoned { self.rng.usize(..5) } else { MAX_CLICKS_PER_GAME };
        game
    }

    fn plan_wait(&mut self, is_past_limit: bool) {
        let frame_times = FRAME_MILLISECONDS.map(Duration::from_millis);
        let Some(limit) = self.time_limit else {
            let frame_time = self.rng.choice(frame_times).unwrap_or_default();
            return self.planned.push_back(Step::Wait { frames: self.rng.u32(1..4), frame_time });
        };
        let is_past_limit = is_past_limit || self.rng.usize(..4) == 0;
        let seconds = limit * if is_past_limit { 1.15 } else { 0.55 + 0.35 * self.rng.f32() };
        let mut long_enough = frame_times.to_vec();
        long_enough.retain(|frame_time| seconds / frame_time.as_secs_f32() < MAX_FRAMES_PER_WAIT);
        let frame_time = self.rng.choice(long_enough).unwrap_or(Duration::from_millis(250));
        self.planned.push_back(Step::wait(seconds, frame_time));
    }

    fn click(&mut self, position: &Position) -> Coord {
        let mut cells: Vec<_> = position.board.coords().collect();
        self.rng.shuffle(&mut cells);
        let mut free = cells.iter().copied().filter(|&at| position.allows(at));
        let chosen = match self.strategy {
            // Now and then a player clicks any cell at all, even one that is taken.
            _ if self.rng.usize(..12) == 0 => None,
            Strategy::Random => free.next(),
            Strategy::WinFor(player) if player == position.turn => {
                let line = self.nearest_line(position);
                free.find(|&at| line.is_none_or(|line| line.coords().any(|cell| cell == at)))
            }
            Strategy::WinFor(_) | Strategy::FullBoard => {
                let avoids_line = |&at: &Coord| position.after(at).result.winner().is_none();
                free.clone().find(avoids_line).or(free.next())
            }
        };
        chosen.or(cells.first().copied()).unwrap_or_default()
    }

    /// Returns the line with most of their pieces, of those that the player to move can still complete.
    fn nearest_line(&mut self, position: &Position) -> Option<Line> {
        let count = |line: &Line, player| {
            line.coords().filter(|at| position.pieces.get(at) == Some(&player)).count()
        };
        let is_open = |line: &Line| count(line, position.turn.other()) == 0;
        let mut lines: Vec<_> = position.board.lines().filter(is_open).collect();
        self.rng.shuffle(&mut lines);
        lines.into_iter().max_by_key(|line| count(line, position.turn))
    }
}
