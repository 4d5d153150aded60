//! How a check talks to `cargo xtask`, whose side of this is in `xtask/src/course/marker.rs`.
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

use crate::step;

/// Printed before each trial. Only what follows the last one is shown.
const NEW_TRIAL: &str = "\x1e";
/// A frame takes about a millisecond, so one that lasts this many ticks will never end.
const PATIENCE: u32 = 30;
const TICK: Duration = Duration::from_millis(100);

static TICKS_IN_THIS_FRAME: AtomicU32 = AtomicU32::new(0);
/// What the trial under way has done.
static STORY: Mutex<String> = Mutex::new(String::new());

pub enum Failure {
    Wrong(String),
    Panics(String),
    Hangs(String),
}

impl Failure {
    /// Adds the game that led to it.
    pub fn after(self, story: &str) -> Self {
        match self {
            Self::Wrong(words) => Self::Wrong(format!("{story}:\n{words}")),
            Self::Panics(words) => Self::Panics(format!("{words}\n\n{story}.")),
            Self::Hangs(words) => Self::Hangs(format!("{words}\n\n{story}.")),
        }
    }
}

#[derive(Clone)]
pub struct Report {
    pub seed: u64,
    /// With none, the verdict is printed.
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
        // So that `info!` prints, as it does in a game.
        tracing_subscriber::fmt().without_time().with_target(false).with_ansi(false).init();
        let watchdog = report.clone();
        thread::spawn(move || watchdog.end_when_a_frame_hangs());
        report
    }

    fn end_when_a_frame_hangs(self) {
        while TICKS_IN_THIS_FRAME.fetch_add(1, Ordering::Relaxed) < PATIENCE {
            thread::sleep(TICK);
        }
        let advice = "A system must return: Bevy calls it again on the next frame. This never did.";
        let story = STORY.lock().map(|story| story.clone()).unwrap_or_default();
        self.end(Err(Failure::Hangs(advice.to_owned()).after(&story)));
        process::exit(1);
    }

    pub fn end(self, outcome: Result<(), Failure>) -> ExitCode {
        let text = match &outcome {
            Ok(()) => "passed\n".to_owned(),
            Err(Failure::Wrong(words)) => format!("not right yet\n{words}"),
            Err(Failure::Panics(words)) => format!("panics\n{words}"),
            Err(Failure::Hangs(words)) => format!("never finishes\n{words}"),
        };
        let written = match self.file {
            Some(file) => fs::write(file, text),
            None => writeln!(io::stdout(), "\n{text}"),
        };
        if outcome.is_ok() && written.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

pub fn begin_trial() {
    let mut out = io::stdout();
    write!(out, "{NEW_TRIAL}").and_then(|()| out.flush()).ok();
    set_story(step::story(&[]));
    begin_frame();
}

pub fn begin_frame() {
    TICKS_IN_THIS_FRAME.store(0, Ordering::Relaxed);
}

pub fn set_story(story: String) {
    if let Ok(mut kept) = STORY.lock() {
        *kept = story;
    }
}
