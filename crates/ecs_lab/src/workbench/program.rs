//! The run of a whole program, which has a `main` and a World of its own, and so needs no sandbox.
//!
//! A `Program` must stay on one thread and cannot be a resource. The studio keeps it, and
//! starts and drops it as this record says.

use bevy::prelude::*;
use ecs_script::{Diagnostic, Program};

/// Older lines make way for newer ones.
const MAX_PRINTED_LINES: usize = 200;

#[derive(Resource, Default)]
pub struct ProgramRun {
    pub phase: ProgramPhase,
    pub output: RunOutput,
    /// What to do in the program that has been asked for.
    pub replay: Option<Replay>,
}

/// How the studio makes the failure of a tutorial's check happen again.
#[derive(Clone)]
#[non_exhaustive]
pub enum Replay {
    /// It makes these clicks. Each is an index into the controls that the program has just drawn.
    Clicks(Vec<usize>),
    /// It hands this text to the tutorial's harness.
    InHarness(String),
}

#[derive(Default, PartialEq)]
pub enum ProgramPhase {
    /// The last run, if there was one, was a plugin's.
    #[default]
    Absent,
    /// The user has asked to run this text.
    Requested(String),
    Running,
    Stopped,
}

/// What a run has had to say, whether it is a program's or a plugin's.
#[derive(Clone, Default)]
pub struct RunOutput {
    pub printed: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    pub error: Option<Diagnostic>,
}

impl ProgramRun {
    /// Asks for a run of `text`.
    pub fn of(text: String) -> Self {
        Self { phase: ProgramPhase::Requested(text), ..default() }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, ProgramPhase::Requested(_) | ProgramPhase::Running)
    }

    /// What the program has printed stays until the next run.
    pub fn stop(&mut self) {
        if self.is_running() {
            self.phase = ProgramPhase::Stopped;
        }
    }

    /// Has `make` turn the text that was asked for into a program, and returns that unless it has an error.
    pub fn start(&mut self, make: impl Fn(&str) -> Result<Program, Diagnostic>) -> Option<Program> {
        let ProgramPhase::Requested(text) = &self.phase else {
            return None;
        };
        let program = make(text).map_err(|error| self.output.error = Some(error)).ok();
        self.phase = if program.is_some() { ProgramPhase::Running } else { ProgramPhase::Stopped };
        program
    }

    /// Takes the program's new output, and stops the run if the program has ended or failed.
    pub fn follow(&mut self, program: &mut Program) {
        let RunOutput { printed, warnings, error } = &mut self.output;
        let (lines, new_error) = program.take_output();
        printed.extend(lines);
        printed.drain(..printed.len().saturating_sub(MAX_PRINTED_LINES));
        warnings.extend(program.take_warnings());
        *error = new_error;
        if error.is_some() || program.has_ended() {
            self.stop();
        }
    }
}
