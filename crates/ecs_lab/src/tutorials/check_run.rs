//! A step's checks, as they are run on one version of the code.

use super::{Check, CheckFailure};

/// The checks run in order, and stop at the first failure.
pub struct CheckRun {
    pub code: String,
    /// How many of the checks have passed.
    pub passed: usize,
    next_trial: usize,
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
        Self { code, passed: 0, next_trial: 0, failure: None }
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

    pub fn run_next_trial(&mut self, checks: &[Check]) {
        let Some(check) = checks.get(self.passed) else { return };
        self.failure = (check.run_trial)(&self.code, self.next_trial).err();
        self.next_trial += 1;
        if self.failure.is_none() && self.next_trial >= check.trials {
            self.passed += 1;
            self.next_trial = 0;
        }
    }
}
