//! Builds and runs one check, in a process of its own so that nothing it does can harm another.

use std::{
    env,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
    process::Stdio,
    sync::mpsc,
    thread,
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Context, Result};
use serde_json::Value;

use super::Exercise;
use crate::shell::{self, command, root};

/// A check takes a fraction of a second, so one that takes this long will never end.
const PATIENCE: Duration = Duration::from_secs(5);
/// How much of the end of a check's output is kept.
const KEPT_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Passed,
    Missing,
    DoesNotCompile,
    Wrong,
    Panics,
    Hangs,
}

impl Kind {
    pub fn words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Missing => "file is missing",
            Self::DoesNotCompile => "does not compile",
            Self::Wrong => "not right yet",
            Self::Panics => "panics",
            Self::Hangs => "never finishes",
        }
    }
}

pub struct Verdict {
    pub kind: Kind,
    /// What the compiler or the check said.
    pub details: String,
}

/// Builds what every check needs, with cargo's progress in view. A failure here is no student's.
pub fn prepare() -> Result<()> {
    shell::run(&mut command("cargo build --package exercises --lib"))
}

/// Checks the exercise's file in `from`, or the one in `exercises/`.
pub fn check(exercise: &Exercise, from: Option<&Path>) -> Result<Verdict> {
    if !from.unwrap_or(&root().join("exercises")).join(exercise.file()).is_file() {
        return Ok(Verdict { kind: Kind::Missing, details: String::new() });
    }
    match build(exercise, from)? {
        Ok(program) => run(&program),
        Err(details) => Ok(Verdict { kind: Kind::DoesNotCompile, details }),
    }
}

/// The check's program, or the compiler's errors.
fn build(exercise: &Exercise, from: Option<&Path>) -> Result<Result<PathBuf, String>> {
    let colour = io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none();
    let mut cargo = command("cargo build --quiet --package exercises --message-format");
    cargo.args([
        if colour { "json-diagnostic-rendered-ansi" } else { "json" },
        "--example",
        &exercise.name,
    ]);
    if let Some(from) = from {
        cargo
            .env("EXERCISES_FROM", from)
            .env("EXERCISES_MARKED_AT", format!("{:?}", SystemTime::now()));
    }
    let output = cargo.stdin(Stdio::null()).output().context("cannot run cargo")?;

    let messages: Vec<Value> = output
        .stdout
        .split(|&byte| byte == b'\n')
        .filter_map(|line| serde_json::from_slice(line).ok())
        .collect();
    let program = messages.iter().find_map(|message| message["executable"].as_str());
    let errors = messages
        .iter()
        .map(|message| &message["message"])
        .filter(|message| message["level"] == "error");
    Ok(program
        .map(PathBuf::from)
        .ok_or_else(|| errors.filter_map(|error| error["rendered"].as_str()).collect()))
}

fn run(program: &Path) -> Result<Verdict> {
    let (mut reader, writer) = io::pipe()?;
    let mut child = std::process::Command::new(program)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;

    // An endless loop may print without end, so the output is drained and only its tail kept.
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut tail, mut chunk) = (Vec::new(), [0; KEPT_BYTES]);
        while let Ok(count @ 1..) = reader.read(&mut chunk) {
            tail.extend(&chunk[..count]);
            tail.drain(..tail.len().saturating_sub(KEPT_BYTES));
        }
        sender.send(String::from_utf8_lossy(&tail).into_owned())
    });

    let deadline = Instant::now() + PATIENCE;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(20));
    }
    let status = child.try_wait()?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }

    let output = receiver.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
    let (kind, details) = match (
        status.map(|status| status.code()),
        output.trim_end().strip_suffix("every check passed"),
    ) {
        (Some(Some(0)), Some(printed)) => (Kind::Passed, printed),
        (Some(Some(0 | 1)), _) => (Kind::Wrong, output.as_str()),
        (Some(_), _) => (Kind::Panics, output.as_str()),
        (None, _) => (Kind::Hangs, "A system must return. Bevy calls it again on the next frame."),
    };
    Ok(Verdict { kind, details: details.trim().to_owned() })
}
