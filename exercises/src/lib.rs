//! The checks in `examples` are built on this crate. A check states a rule, frame by frame. This crate
//! plays random games against the student's plugin, and finds the shortest one that breaks the rule.

mod order;
mod own_systems;
mod panics;
mod position;
mod random;
mod report;
mod shrink;
mod step;
mod trial;

use std::process::ExitCode;

use bevy::{ecs::schedule::ScheduleCleanupPolicy, prelude::*};
pub use fastrand::Rng;
use tictactoe::{RuleLoop, RuleSet};

pub use crate::{
    order::expect_order,
    own_systems::{OwnSystem, own_systems},
    position::Position,
    trial::{Frame, Trial},
};
use crate::{
    random::RandomGames,
    report::{Failure, Report},
    step::Step,
    trial::Steps,
};

/// The result of a check. An error says what was expected, and what happened instead.
pub type Outcome = Result<(), String>;

/// An answer must pass this many random trials. A trial is a few games in one `App`.
const TRIALS: usize = 24;
/// This trial comes last, so that what a right answer prints belongs to a game that is easy to follow.
const LAST_TRIAL: &str = "b2 a1 c3";

/// A student's plugin, together with the rule that it must follow.
pub struct Exercise {
    plugin: fn(&mut App),
    #[cfg_attr(not(feature = "play"), expect(dead_code, reason = "only the lab shows it"))]
    source: &'static str,
    check: fn(&mut Trial) -> Outcome,
    replaces: Option<RuleSet>,
    time_limit: Option<f32>,
    games: &'static [&'static str],
}

/// A failure, and the steps that led to it.
struct FailedTrial {
    failure: Failure,
    steps: Vec<Step>,
}

impl Exercise {
    /// Takes the `plugin` function of the student's file, that file's text, and the rule.
    pub fn new(
        plugin: fn(&mut App),
        source: &'static str,
        check: fn(&mut Trial) -> Outcome,
    ) -> Self {
        Self { plugin, source, check, replaces: None, time_limit: None, games: &[] }
    }

    /// Takes out the game's own system for `stage`, for the student to write again. The lab shows that
    /// system's source, so such an exercise is practice and carries no mark.
    pub fn replacing(self, stage: RuleSet) -> Self {
        Self { replaces: Some(stage), ..self }
    }

    /// Says that the rule acts after this many seconds, so that players wait a little less, or more.
    pub fn timed(self, seconds: f32) -> Self {
        Self { time_limit: Some(seconds), ..self }
    }

    /// Adds trials for cases that random games seldom reach. Each word of a trial is a click (`b2`), a
    /// wait (`6s`), or a new game (`4x4k3`, `3x3,first=2`).
    pub fn with_games(self, games: &'static [&'static str]) -> Self {
        Self { games, ..self }
    }

    /// Checks the exercise. With the `play` feature and argument, it opens the game with it instead.
    pub fn run(self) -> ExitCode {
        #[cfg(feature = "play")]
        if std::env::args().any(|argument| argument == "play") {
            return self.play();
        }
        let report = Report::begin();
        let outcome = self.judge(report.seed);
        report.end(outcome)
    }

    fn judge(&self, seed: u64) -> Result<(), Failure> {
        let outcome = self.play_trials(seed);
        // A system in the wrong place may be why a game went wrong, and is a fault even if none did.
        let misplaced = panics::catch(|| order::check(trial::new_app(|app| self.install(app))));
        match (outcome, misplaced) {
            (Ok(()), misplaced) => misplaced,
            (Err(Failure::Wrong(game)), Err(Failure::Wrong(advice))) => {
                Err(Failure::Wrong(format!("{advice}\n\n{game}")))
            }
            (failure, _) => failure,
        }
    }

    fn play_trials(&self, seed: u64) -> Result<(), Failure> {
        let mut rng = Rng::with_seed(seed);
        let parse = |text| step::parse(text).map(Steps::Fixed).map_err(Failure::Wrong);
        let mut trials = Vec::new();
        for text in self.games {
            trials.push(parse(text)?);
        }
        for index in 0..TRIALS {
            trials.push(Steps::Random(RandomGames::new(rng.fork(), index, self.time_limit)));
        }
        trials.push(parse(LAST_TRIAL)?);

        for steps in trials {
            let seed = rng.u64(..);
            let Some(failed) = self.find_failure(steps, seed) else { continue };
            let replay =
                |steps: &[Step]| self.find_failure(Steps::Fixed(steps.to_vec().into()), seed);
            let shortest = shrink::shrink(failed.steps.clone(), |steps| Some(replay(steps)?.steps));
            // Play it once more, so that what the student's code printed last belongs to this game.
            let failed = replay(&shortest).unwrap_or(failed);
            return Err(failed.failure.with_story(&step::story(&failed.steps)));
        }
        Ok(())
    }

    fn find_failure(&self, steps: Steps, seed: u64) -> Option<FailedTrial> {
        report::begin_trial();
        let mut taken = Vec::new();
        let outcome = panics::catch(|| {
            let app = trial::new_app(|app| self.install(app));
            (self.check)(&mut Trial::new(app, steps, &mut taken, seed))
        });
        Some(FailedTrial { failure: outcome.err()?, steps: taken })
    }

    fn install(&self, app: &mut App) {
        if let Some(stage) = self.replaces {
            // The stage keeps its place in the order. Only its system goes.
            app.remove_systems_in_set(RuleLoop, stage, ScheduleCleanupPolicy::RemoveSystemsOnly)
                .ok();
        }
        (self.plugin)(app);
    }

    #[cfg(feature = "play")]
    fn play(self) -> ExitCode {
        let mut app = tictactoe::windowed_app();
        // The game sleeps between clicks. A clock, or a student's experiment, may not want that.
        app.insert_resource(bevy::winit::WinitSettings::game());
        self.install(&mut app);

        let mut lab = app.world_mut().resource_mut::<tictactoe::Lab>();
        lab.add_source(self.source);
        lab.open();
        if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

/// Checks an exercise that builds an `App` of its own. `check` is called once for each of `trials`,
/// and runs that app's frames with [`run_frame`].
pub fn check_own_app(trials: usize, check: fn(usize, &mut Rng) -> Outcome) -> ExitCode {
    let report = Report::begin();
    let mut rng = Rng::with_seed(report.seed);
    report.end((0..trials).try_for_each(|index| {
        report::begin_trial();
        panics::catch(|| check(index, &mut rng))
    }))
}

/// Runs one frame, which must end within a few seconds.
pub fn run_frame(app: &mut App) {
    report::begin_frame();
    app.update();
}
