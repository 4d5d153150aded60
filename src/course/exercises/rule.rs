//! What an exercise asks of an answer, and the app that the answer is tried in.

use std::pin::Pin;

use bevy::{
    ecs::schedule::ScheduleCleanupPolicy,
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};

use super::{Trial, step::USUAL_FRAME};
use crate::{RuleLoop, RuleSet, TicTacToePlugin};

/// The result of a check. An error says what was expected, and what happened instead.
pub type Outcome = Result<(), String>;

type CheckFuture<'a> = Pin<Box<dyn Future<Output = Outcome> + Send + 'a>>;
type AsyncCheck = for<'a, 'b> fn(&'a mut Trial<'b>) -> CheckFuture<'a>;

/// A function that follows one trial frame by frame, and fails at the first thing that is wrong.
#[derive(Clone, Copy)]
pub enum Check {
    /// The course's own checks can stop between two frames, since a page runs them.
    Async(AsyncCheck),
    /// A teacher's check runs to its end.
    Blocking(fn(&mut Trial) -> Outcome),
}

impl Check {
    pub(super) fn begin<'a>(self, trial: &'a mut Trial) -> CheckFuture<'a> {
        match self {
            Self::Async(check) => check(trial),
            Self::Blocking(check) => Box::pin(async move { check(trial) }),
        }
    }
}

/// The rule that an answer must follow.
#[derive(Clone, Copy)]
pub struct Rule {
    /// What must be true in each trial.
    pub check: Check,
    /// The game's own system for this stage is taken out, for the student to write again.
    pub replaces: Option<RuleSet>,
    /// The rule acts after this many seconds, so players wait a little less, or more.
    pub time_limit: Option<f32>,
    /// These trials cover cases that random games seldom reach. Each word of one is a click (`b2`), a
    /// wait (`6s`), or a new game (`4x4k3`, `3x3,first=2`).
    pub games: &'static [&'static str],
    /// The student builds an `App` that has nothing of tic-tac-toe. It gets one trial, with no steps.
    pub has_own_app: bool,
}

impl Rule {
    /// Makes a rule that random games are enough to test.
    pub const fn new(check: Check) -> Self {
        Self { check, replaces: None, time_limit: None, games: &[], has_own_app: false }
    }

    /// Makes the headless game that the student's plugin is added to, unless they build their own app.
    pub fn new_game(&self) -> Option<App> {
        if self.has_own_app {
            return None;
        }
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin, TicTacToePlugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(USUAL_FRAME));
        // At Bevy's 64 a second, empty fixed steps would be most of a check's time.
        app.insert_resource(Time::<Fixed>::from_duration(USUAL_FRAME));
        self.remove_replaced_system(&mut app);
        Some(app)
    }

    /// The stage keeps its place in the order. Only its system goes.
    pub fn remove_replaced_system(&self, app: &mut App) {
        if let Some(stage) = self.replaces {
            app.remove_systems_in_set(RuleLoop, stage, ScheduleCleanupPolicy::RemoveSystemsOnly)
                .ok();
        }
    }
}
