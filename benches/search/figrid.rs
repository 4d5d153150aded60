//! A match on 15x15k5 against an engine that speaks the Piskvork protocol.

use std::{
    error::Error,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use crate::{
    analyse,
    rules::{Coord, Game},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Engine {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
    has_board: bool,
}

impl Engine {
    fn start(time: Duration) -> Result<Self> {
        let mut process =
            Command::new(std::env::var_os("FIGRID").unwrap_or("pbrain-figrid".into()))
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()?;
        let answers = BufReader::new(process.stdout.take().ok_or("no output")?).lines();
        let mut engine = Self { process, answers, has_board: false };
        // The engine holds this much of its allowance back.
        let time = time + Duration::from_millis(150);
        // Rule 0: five or more in a line win.
        engine.ask(&format!("INFO rule 0\nINFO timeout_turn {}\nSTART 15", time.as_millis()))?;
        Ok(engine)
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        writeln!(self.process.stdin.as_mut().ok_or("no input")?, "{question}")?;
        let is_chatter = |line: &String| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        Ok(self
            .answers
            .find(|line| !line.as_ref().is_ok_and(is_chatter))
            .ok_or("the engine has stopped")??)
    }

    fn choose(&mut self, game: &Game) -> Result<Coord> {
        let piece = |(number, at): (usize, &Coord)| {
            format!("{},{},{}\n", at.column, at.row, 1 + (game.moves.len() - number) % 2)
        };
        // The whole board only once, so that the engine keeps what it has learned from move to move.
        let question = match game.moves.last().filter(|_| self.has_board) {
            Some(last) => format!("TURN {},{}", last.column, last.row),
            None => format!(
                "BOARD\n{}DONE",
                game.moves.iter().enumerate().map(piece).collect::<String>()
            ),
        };
        self.has_board = true;
        let answer = self.ask(&question)?;
        let (column, row) = answer.trim().split_once(',').ok_or(answer.clone())?;
        Ok(Coord { row: row.parse()?, column: column.parse()? })
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

/// Time spent, and moves made.
#[derive(Default)]
struct Clock(Duration, u32);

impl Clock {
    fn mean(&self) -> Duration {
        self.0 / self.1.max(1)
    }
}

pub fn play_match(games: u64, time: Duration) -> Result<()> {
    let [mut ours, mut theirs] = [Clock::default(), Clock::default()];
    let [mut won, mut drawn, mut lost] = [0; 3];

    for number in 0..games {
        // Each opening is played twice, with the colours swapped.
        let (mut game, mut engine) = (opening(number / 2)?, Engine::start(time)?);
        let is_ours = |game: &Game| game.moves.len() as u64 % 2 == number % 2;
        while game.moves.len() < 225 && !last_move_won(&game) {
            let began = Instant::now();
            let (at, clock) = if is_ours(&game) {
                // The engine keeps its own margins, so we get what it has really been using:
                // whatever brings our mean to its mean, within reason.
                let owed = (theirs.mean() * (ours.1 + 1)).saturating_sub(ours.0);
                let limit = owed.clamp(theirs.mean() / 2, theirs.mean() * 3 / 2);
                let mut analysis = analyse(&game, number);
                analysis.think(2000);
                while !analysis.is_done() && began.elapsed() < limit {
                    analysis.think(2000);
                }
                (analysis.best_move().ok_or("no move")?, &mut ours)
            } else {
                (engine.choose(&game)?, &mut theirs)
            };
            *clock = Clock(clock.0 + began.elapsed(), clock.1 + 1);
            if game.moves.contains(&at) {
                return Err(format!("{at} is taken in {game}").into());
            }
            game.moves.push(at);
        }
        *match (last_move_won(&game), is_ours(&game)) {
            (false, _) => &mut drawn,
            (true, false) => &mut won,
            (true, true) => &mut lost,
        } += 1;
    }

    let score = (f64::from(won) + f64::from(drawn) / 2.0) / games as f64 * 100.0;
    println!("{won} won, {drawn} drawn, {lost} lost: {score:.1}%");
    println!("mean time a move: ours {:.1?}, the engine's {:.1?}", ours.mean(), theirs.mean());
    Ok(())
}

/// Four random pieces in the middle seven by seven.
fn opening(seed: u64) -> Result<Game> {
    let mut game: Game = "15x15k5".parse()?;
    game.moves = game
        .geometry
        .coords()
        .filter(|at| (4..=10).contains(&at.row) && (4..=10).contains(&at.column))
        .collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut game.moves);
    game.moves.truncate(4);
    Ok(game)
}

pub fn last_move_won(game: &Game) -> bool {
    let pieces: Vec<_> = game.moves.iter().rev().step_by(2).copied().collect();
    pieces
        .iter()
        .flat_map(|&at| game.geometry.lines_from(at))
        .any(|line| line.coords().all(|at| pieces.contains(&at)))
}
