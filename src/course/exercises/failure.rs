//! Why an answer has failed, and the words for it.

use std::fmt;

use ecs_script::Diagnostic;

use super::{Replay, step};

/// What has gone wrong in one trial.
pub enum Cause {
    /// The answer has broken the rule.
    Wrong(String),
    /// Compiled code has panicked.
    Panics(String),
    /// A frame of compiled code has not ended.
    Hangs(String),
    /// The interpreter has refused the code, or has stopped it.
    Error(Diagnostic),
}

/// The verdict on an answer that does not pass.
pub struct Failure {
    /// What has gone wrong.
    pub cause: Cause,
    /// The trial in which it did, if it was in one.
    pub replay: Option<Replay>,
    /// Whether that trial was a game of tic-tac-toe, whose steps can be told.
    pub(super) has_story: bool,
    /// A system that has no order may be why the game went wrong. This says which.
    pub(super) advice: Option<String>,
}

impl Failure {
    /// Makes the failure of a game of tic-tac-toe.
    pub fn in_game(cause: Cause, replay: Replay) -> Self {
        Self { replay: Some(replay), has_story: true, ..cause.into() }
    }

    /// Whether there is anything to step through.
    pub fn can_be_replayed(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| match self.cause {
            Cause::Wrong(_) if !self.has_story => true,
            _ => !replay.steps.is_empty(),
        })
    }

    /// Tells the steps that led to the failure.
    pub fn story(&self) -> Option<String> {
        self.replay.as_ref().filter(|_| self.has_story).map(|replay| step::story(&replay.steps))
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, replay: None, has_story: false, advice: None }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(advice) = &self.advice {
            write!(formatter, "{advice}\n\n")?;
        }
        let message = match &self.cause {
            Cause::Wrong(text) | Cause::Panics(text) | Cause::Hangs(text) => text.clone(),
            Cause::Error(error) => format!("Line {}: {}", error.line(), error.message()),
        };
        match (self.story(), &self.cause) {
            (None, _) => formatter.write_str(&message),
            (Some(story), Cause::Wrong(_)) => write!(formatter, "{story}:\n{message}"),
            (Some(story), _) => write!(formatter, "{message}\n\n{story}."),
        }
    }
}
