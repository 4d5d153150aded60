//! A match on 15x15k5 against an engine that speaks the Piskvork protocol.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use mnk::{Coord, Game, search::Analysis};

use crate::{Result, board_of};

struct Engine {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
    has_board: bool,
}

impl Engine {
    fn start() -> Result<Self> {
        let mut process =
            Command::new(std::env::var_os("FIGRID").unwrap_or("pbrain-figrid".into()))
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()?;
        let answers = BufReader::new(process.stdout.take().ok_or("no output")?).lines();
        let mut engine = Self { process, answers, has_board: false };
        // The engine holds this much of its allowance back.
        let time = Analysis::THINKING_TIME + Duration::from_millis(150);
        // Rule 0: five or more in a line win.
        engine.ask(&format!("INFO rule 0\nINFO timeout_turn {}\nSTART 15", time.as_millis()))?;
        Ok(engine)
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        writeln!(self.process.stdin.as_mut().ok_or("no input")?, "{question}")?;
        let is_chatter = |line: &String| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        let answer = self.answers.find(|line| !line.as_ref().is_ok_and(is_chatter));
        Ok(answer.ok_or("the engine has stopped")??)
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

/// One game, from Hard's side.
#[derive(Default)]
struct Played {
    /// 1 for a win, 0.5 for a draw.
    score: f64,
    /// The time of each move.
    ours: Vec<Duration>,
    theirs: Vec<Duration>,
}

/// Each opening is played twice, with the colours swapped. The two sides of a game take turns on one core,
/// so each core has a game of its own.
pub fn play_match(games: u64) -> Result<()> {
    let cores = thread::available_parallelism()?.get();
    let share = |core: usize| -> Result<Vec<[Played; 2]>> {
        let openings = (core as u64..games / 2).step_by(cores);
        openings.map(|opening| Ok([play(2 * opening)?, play(2 * opening + 1)?])).collect()
    };
    let pairs = thread::scope(|scope| -> Result<Vec<_>> {
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        let mut pairs = Vec::new();
        for thread in threads {
            pairs.extend(thread.join().map_err(|_| "a game has crashed")??);
        }
        Ok(pairs)
    })?;

    let all = || pairs.iter().flatten();
    let [won, drawn, lost] =
        [1.0, 0.5, 0.0].map(|score| all().filter(|game| game.score == score).count());
    // The two games of an opening are not independent, so the openings are the sample.
    let scores: Vec<_> =
        pairs.iter().map(|[first, second]| 50.0 * (first.score + second.score)).collect();
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let margin = 1.96 * (variance / count).sqrt();
    println!("{won} won, {drawn} drawn, {lost} lost: {mean:.1}% ± {margin:.1} at 95% confidence");

    let mean_time = |side: fn(&Played) -> &Vec<Duration>| {
        all().flat_map(side).sum::<Duration>() / all().flat_map(side).count().max(1) as u32
    };
    let (ours, theirs) = (mean_time(|game| &game.ours), mean_time(|game| &game.theirs));
    println!("mean time a move: ours {ours:.0?}, the engine's {theirs:.0?}");
    Ok(())
}

fn play(number: u64) -> Result<Played> {
    let mut game = opening(number / 2)?;
    let mut engine = Engine::start()?;
    let mut played = Played::default();
    let is_ours = |game: &Game| game.moves.len() as u64 % 2 == number % 2;
    while game.moves.len() < 225 && !last_move_won(&game) {
        let began = Instant::now();
        let (at, times) = if is_ours(&game) {
            let mut analysis = Analysis::new(board_of(&game), number);
            while !analysis.is_ready_to_move(began.elapsed()) {
                analysis.think();
            }
            (analysis.best_move().ok_or("no move")?, &mut played.ours)
        } else {
            (engine.choose(&game)?, &mut played.theirs)
        };
        times.push(began.elapsed());
        if game.moves.contains(&at) {
            return Err(format!("{at} is taken in {game}").into());
        }
        game.moves.push(at);
    }
    played.score = if last_move_won(&game) { f64::from(!is_ours(&game)) } else { 0.5 };
    eprintln!("game {number}: {} in {} moves", played.score, game.moves.len());
    Ok(played)
}

/// Four random pieces in the middle seven by seven.
fn opening(seed: u64) -> Result<Game> {
    let mut game: Game = "15x15k5".parse()?;
    game.moves = game.geometry.coords().collect();
    game.moves.retain(|at| (4..=10).contains(&at.row) && (4..=10).contains(&at.column));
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
