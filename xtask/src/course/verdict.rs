//! The results of marking.

use std::{collections::BTreeMap, fmt};

use super::{Answer, Exercise};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Status {
    Passed,
    #[default]
    Missing,
    DoesNotCompile,
    Wrong,
    Panics,
    Hangs,
}

impl Status {
    pub fn label(self) -> &'static str {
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

/// The default verdict is that the file is missing.
#[derive(Clone, Default)]
pub struct Verdict {
    pub status: Status,
    /// What to change, with the compiler's error or the failing game, and what the code printed.
    pub details: String,
    /// The part of the details that says what is wrong.
    pub message: String,
    /// The failing game, as the check has written it for a link. It is empty if there is none.
    pub replay: String,
}

pub type Verdicts = BTreeMap<Answer, Verdict>;

/// One student's result for one exercise. It is displayed as a line of a table.
pub struct Mark {
    pub exercise: Exercise,
    /// What they have handed in.
    pub code: Option<String>,
    pub verdict: Verdict,
}

impl Mark {
    /// Looks up the verdict on whichever of a student's `answers` is for `exercise`.
    pub fn find(exercise: &Exercise, answers: &[Answer], verdicts: &Verdicts) -> Self {
        let answer = answers.iter().find(|answer| answer.exercise == *exercise);
        let verdict = answer.and_then(|answer| verdicts.get(answer)).cloned().unwrap_or_default();
        let code = answer.map(|answer| answer.code.clone());
        Self { exercise: exercise.clone(), code, verdict }
    }

    pub fn is_pass(&self) -> bool {
        self.verdict.status == Status::Passed
    }

    /// Returns whether a mark is lost only because no file was found.
    pub fn is_missing(&self) -> bool {
        self.verdict.status == Status::Missing && !self.exercise.is_practice()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let practice = if self.exercise.is_practice() { " (practice)" } else { "" };
        write!(formatter, "{:24}{}{practice}", self.exercise.name, self.verdict.status.label())
    }
}
