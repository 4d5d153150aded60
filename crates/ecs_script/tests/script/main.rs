//! Whole programs, run by the interpreter with no lab and no game.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod engine;
mod language;
mod limits;
mod mistakes;
mod searches;

use std::time::Duration;

use ecs_script::{Diagnostic, Program};

/// Runs a program for some frames, and returns what it has printed.
fn run(text: &str, frames: usize) -> Result<Vec<String>, Diagnostic> {
    let mut program = Program::new(text)?;
    let mut printed = Vec::new();
    for _ in 0..frames {
        program.update(Duration::from_millis(16));
        let (lines, error) = program.take_output();
        printed.extend(lines.iter().flat_map(|line| line.split('\n')).map(str::to_owned));
        error.map_or(Ok(()), Err)?;
    }
    Ok(printed)
}

#[track_caller]
fn printed_by(text: &str) -> Vec<String> {
    run(text, 1).unwrap_or_else(|error| panic!("{error}"))
}
