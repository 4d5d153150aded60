//! A check reports its verdict to `cargo xtask`, whose side of this is in `xtask/src/course/marker.rs`.
//!
//! Given the argument `marking`, a check reads two lines from standard input before any of the student's
//! code runs: the seed, and the file to write its verdict to. That code knows neither, so it gains
//! nothing by printing "passed" or by ending the program.

use std::{
    env, fs,
    io::{self, Write},
    path::PathBuf,
    process::{self, ExitCode},
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::log::tracing_subscriber;
use tictactoe::exercises::{Cause, Failure, Replay};

/// This is printed before each trial. Only the output that follows the last one is shown.
const NEW_TRIAL: &str = "\x1e";
/// A frame takes about a millisecond, so one that lasts this many ticks will never end.
const MAX_TICKS_PER_FRAME: u32 = 30;
const TICK: Duration = Duration::from_millis(100);

static TICKS_IN_THIS_FRAME: AtomicU32 = AtomicU32::new(0);
/// The steps that the current trial has taken so far, if it is a game of tic-tac-toe.
static STEPS: Mutex<Option<Replay>> = Mutex::new(None);

#[derive(Clone)]
pub struct Report {
    pub seed: u64,
    /// The verdict is written to this file. If there is none, it is printed.
    file: Option<PathBuf>,
}

impl Report {
    pub fn begin() -> Self {
        let mut report = Self { seed: 0, file: None };
        if env::args().any(|argument| argument == "marking") {
            let mut lines = io::stdin().lines().map_while(Result::ok);
            report.seed = lines.next().and_then(|line| line.parse().ok()).unwrap_or_default();
            report.file = lines.next().map(PathBuf::from);
        }
        // This makes `info!` print, as it does in a game.
        tracing_subscriber::fmt().without_time().with_target(false).with_ansi(false).init();
        let watchdog = report.clone();
        thread::spawn(move || watchdog.end_when_a_frame_hangs());
        report
    }

    fn end_when_a_frame_hangs(self) {
        while TICKS_IN_THIS_FRAME.fetch_add(1, Ordering::Relaxed) < MAX_TICKS_PER_FRAME {
            thread::sleep(TICK);
        }
        let advice = "A system must return: Bevy calls it again on the next frame. This never did.";
        let cause = Cause::Hangs(advice.to_owned());
        self.end(Err(match STEPS.lock().ok().and_then(|mut steps| steps.take()) {
            Some(steps) => Failure::in_game(cause, steps),
            None => cause.into(),
        }));
        process::exit(1);
    }

    pub fn end(self, outcome: Result<(), Failure>) -> ExitCode {
        let failure = outcome.as_ref().err();
        let status = match failure.map(|failure| &failure.cause) {
            None => "passed",
            Some(Cause::Wrong(_)) => "not right yet",
            Some(Cause::Panics(_) | Cause::Error(_)) => "panics",
            Some(Cause::Hangs(_)) => "never finishes",
        };
        let message = failure.map(Failure::to_string).unwrap_or_default();
        let replayable = failure.filter(|failure| failure.can_be_replayed());
        let replay = replayable.and_then(|failure| failure.replay.as_ref());
        let replay = replay.map(Replay::to_string).unwrap_or_default();
        let written = match self.file {
            Some(file) => fs::write(file, format!("{status}\n{replay}\n{message}")),
            None => writeln!(io::stdout(), "\n{status}\n{message}"),
        };
        if outcome.is_ok() && written.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

pub fn begin_trial() {
    let mut out = io::stdout();
    write!(out, "{NEW_TRIAL}").and_then(|()| out.flush()).ok();
    begin_frame();
}

pub fn begin_frame() {
    TICKS_IN_THIS_FRAME.store(0, Ordering::Relaxed);
}

pub fn set_steps(steps: Option<Replay>) {
    if let Ok(mut current) = STEPS.lock() {
        *current = steps;
    }
}
