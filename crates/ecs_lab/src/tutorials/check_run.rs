//! A step's checks, as they are run on one version of the code.

use std::time::Duration;

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    tasks::futures::now_or_never,
};

use super::{Check, CheckFailure, tutorial::CheckFuture};

/// Once a frame has spent this long on a check, that stops at its next chance.
const TIME_PER_FRAME: Duration = Duration::from_millis(30);

/// The checks run in order, and stop at the first failure.
pub struct CheckRun {
    pub code: String,
    /// How many of the checks have passed.
    pub passed: usize,
    /// The check that is under way.
    future: Option<SyncCell<CheckFuture>>,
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
        Self { code, passed: 0, future: None, failure: None }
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

    /// Runs as much as fits in a frame.
    pub fn run_for_a_frame(&mut self, checks: &[Check]) {
        let began = Instant::now();
        loop {
            self.run_until_it_yields(checks);
            if self.status(checks) != CheckStatus::Checking || began.elapsed() > TIME_PER_FRAME {
                return;
            }
        }
    }

    fn run_until_it_yields(&mut self, checks: &[Check]) {
        let Some(check) = checks.get(self.passed) else { return };
        let begin = || SyncCell::new((check.begin)(self.code.clone()));
        if let Some(outcome) = now_or_never(self.future.get_or_insert_with(begin).get()) {
            self.future = None;
            self.passed += usize::from(outcome.is_ok());
            self.failure = outcome.err();
        }
    }
}
