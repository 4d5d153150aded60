//! Random players. They look at the board as it really stands, so they can play by any rules.

use std::{collections::VecDeque, time::Duration};

use fastrand::Rng;
use tictactoe::{
    resources,
    rules::{Coord, Game, Geometry, Line, Player},
};

use crate::{Position, step::Step};

/// Columns, rows and the length of a line. Small boards come first, as their faults are easier to read.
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
const GAMES_A_TRIAL: usize = 3;
const MOST_CLICKS_A_GAME: usize = 22;
/// Bevy counts no frame as longer than a quarter of a second.
const FRAME_MILLISECONDS: [u64; 5] = [16, 40, 80, 160, 250];
/// A wait takes longer frames where it would need more than this many.
const MOST_FRAMES_A_WAIT: f32 = 100.0;

/// What the players of one game are after.
#[derive(Clone, Copy)]
enum Aim {
    /// This player builds a line, and the other avoids one.
    WinFor(Player),
    /// Both avoid a line for as long as they can, which leads to draws and to wins on a full board.
    FullBoard,
    Nothing,
}

/// A few games, one after another.
pub struct RandomGames {
    rng: Rng,
    /// The place of this trial's own board in `BOARDS`.
    board: usize,
    /// The time after which the rule acts, in a trial whose players are slow.
    seconds: Option<f32>,
    games: usize,
    aim: Aim,
    clicks_left: usize,
    planned: VecDeque<Step>,
}

impl RandomGames {
    pub fn new(mut rng: Rng, index: usize, seconds: Option<f32>) -> Self {
        let (board, seconds) = (index % BOARDS.len(), seconds.filter(|_| index.is_multiple_of(5)));
        // Some trials play on the board that the app starts with.
        let clicks_left = if board == 0 { rng.usize(3..12) } else { 0 };
        Self { rng, board, seconds, games: 0, aim: Aim::Nothing, clicks_left, planned: [].into() }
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
                let wait = self.wait(is_over);
                self.planned.push_back(wait);
            }
            let at = self.click(position);
            self.planned.push_back(Step::Click(at));
        } else if self.games < GAMES_A_TRIAL {
            self.games += 1;
            if self.rng.usize(..3) == 0 {
                let wait = self.wait(false);
                self.planned.push_back(wait);
            }
            let game = self.new_game();
            self.planned.push_back(Step::NewGame(game));
        }
    }

    fn new_game(&mut self) -> Game {
        let player = |rng: &mut Rng| if rng.bool() { Player::Player1 } else { Player::Player2 };
        // Mostly the same board again, as after Reset.
        let keeps_board = self.games < GAMES_A_TRIAL || self.rng.bool();
        let (columns, rows, k) = if keeps_board {
            BOARDS[self.board]
        } else {
            (self.rng.u8(3..9), self.rng.u8(3..9), 3)
        };
        let mut game = Game::new(Geometry::new(columns, rows, k).unwrap_or_default());
        game.first = player(&mut self.rng);

        let can_fill = usize::from(columns * rows) < MOST_CLICKS_A_GAME;
        self.aim = match self.rng.usize(..6) {
            0 => Aim::Nothing,
            1..=3 if can_fill => Aim::FullBoard,
            _ => Aim::WinFor(player(&mut self.rng)),
        };
        let is_abandoned = self.rng.usize(..6) == 0;
        self.clicks_left = if is_abandoned { self.rng.usize(..5) } else { MOST_CLICKS_A_GAME };
        game
    }

    fn wait(&mut self, is_long: bool) -> Step {
        let Some(limit) = self.seconds else {
            let each = self.rng.choice(FRAME_MILLISECONDS).unwrap_or_default();
            return Step::Wait { frames: self.rng.u32(1..4), each: Duration::from_millis(each) };
        };
        let is_long = is_long || self.rng.usize(..4) == 0;
        let seconds = limit * if is_long { 1.15 } else { 0.55 + 0.35 * self.rng.f32() };
        let frames = FRAME_MILLISECONDS.map(Duration::from_millis);
        let fitting: Vec<_> = frames
            .into_iter()
            .filter(|it| seconds / it.as_secs_f32() < MOST_FRAMES_A_WAIT)
            .collect();
        Step::wait(seconds, self.rng.choice(fitting).unwrap_or(Duration::from_millis(250)))
    }

    fn click(&mut self, position: &Position) -> Coord {
        let mut cells: Vec<_> = position.board.coords().collect();
        self.rng.shuffle(&mut cells);
        let mut free = cells.iter().copied().filter(|&at| position.allows(at));
        let chosen = match self.aim {
            // Now and then any cell at all, taken or not.
            _ if self.rng.usize(..12) == 0 => None,
            Aim::Nothing => free.next(),
            Aim::WinFor(player) if player == position.turn => {
                let line = self.nearest_line(position);
                free.find(|&at| line.is_none_or(|line| line.coords().any(|it| it == at)))
            }
            Aim::WinFor(_) | Aim::FullBoard => free
                .clone()
                .find(|&at| position.after(at).result.winner().is_none())
                .or(free.next()),
        };
        chosen.or(cells.first().copied()).unwrap_or_default()
    }

    /// Of the lines that the player to move can still complete, one with most of their pieces.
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
