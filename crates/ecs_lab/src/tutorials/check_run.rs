//! A step's checks, as they are run on one version of the code.

use std::{task::Poll, time::Duration};

use bevy::platform::time::Instant;

use super::{Check, CheckFailure, tutorial::Trials};

/// No trial is begun once a frame has spent this long on checks.
const TIME_PER_FRAME: Duration = Duration::from_millis(30);

/// The checks run in order, and stop at the first failure.
pub struct CheckRun {
    pub code: String,
    /// How many of the checks have passed.
    pub passed: usize,
    /// The check that is under way.
    trials: Option<Box<Trials>>,
    pub failure: Option<CheckFailure>,
}

/// What the checks say of the code in the editor.
#[derive(Clone, Copy, PartialEq)]
pub enum CheckStatus {
    Unchecked,
    Checking,
    Failed,
    Passed,
}

impl CheckRun {
    pub fn new(code: String) -> Self {
        Self { code, passed: 0, trials: None, failure: None }
    }

    pub fn status(&self, checks: &[Check]) -> CheckStatus {
        if self.failure.is_some() {
            CheckStatus::Failed
        } else if self.passed < checks.len() {
            CheckStatus::Checking
        } else {
            CheckStatus::Passed
        }
    }

    /// Runs as many trials as fit in a frame, and at least one.
    pub fn run_for_a_frame(&mut self, checks: &[Check]) {
        let began = Instant::now();
        loop {
            self.run_next_trial(checks);
            if self.status(checks) != CheckStatus::Checking || began.elapsed() > TIME_PER_FRAME {
                return;
            }
        }
    }

    fn run_next_trial(&mut self, checks: &[Check]) {
        let Some(check) = checks.get(self.passed) else { return };
        let trials = self.trials.get_or_insert_with(|| (check.begin)(&self.code));
        if let Poll::Ready(outcome) = trials() {
            self.trials = None;
            self.passed += usize::from(outcome.is_ok());
            self.failure = outcome.err();
        }
    }
}
