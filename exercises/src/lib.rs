//! What the checks in `examples` share. A check states a rule, frame by frame. This crate plays
//! random games against the student's plugin, and finds the shortest one that breaks the rule.

mod order;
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
    position::Position,
    trial::{Frame, Trial},
};
use crate::{
    random::RandomGames,
    report::{Failure, Report},
    step::Step,
    trial::Steps,
};

/// Success, or what was expected and what happened instead.
pub type Outcome = Result<(), String>;

/// How many random trials an answer must pass. Each is a few games in one `App`.
const TRIALS: usize = 24;
/// Played last, so that a student sees what a right answer prints in a game that they can follow.
const LAST_TRIAL: &str = "b2 a1 c3";

/// One exercise.
pub struct Exercise {
    plugin: fn(&mut App),
    #[cfg_attr(not(feature = "play"), expect(dead_code, reason = "only the lab shows it"))]
    source: &'static str,
    check: fn(&mut Trial) -> Outcome,
    replaces: Option<RuleSet>,
    seconds: Option<f32>,
    games: &'static [&'static str],
}

impl Exercise {
    /// Takes the `plugin` function of the student's file, that file's text, and the rule.
    pub fn new(
        plugin: fn(&mut App),
        source: &'static str,
        check: fn(&mut Trial) -> Outcome,
    ) -> Self {
        Self { plugin, source, check, replaces: None, seconds: None, games: &[] }
    }

    /// Takes out the game's own system for `stage`, for the student to write again. The lab shows that
    /// system's source, so such an exercise is practice and carries no mark.
    pub fn replacing(self, stage: RuleSet) -> Self {
        Self { replaces: Some(stage), ..self }
    }

    /// For a rule that acts after this many seconds. Players then wait a little less, and a little more.
    pub fn timed(self, seconds: f32) -> Self {
        Self { seconds: Some(seconds), ..self }
    }

    /// Trials for corners that chance seldom reaches. A word is a click (`b2`), a wait (`6s`), or a
    /// new game (`4x4k3`, `3x3,first=2`).
    pub fn with_games(self, games: &'static [&'static str]) -> Self {
        Self { games, ..self }
    }

    /// Checks the exercise; or, with the `play` feature, opens the game with it.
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
        let written = |text| step::read(text).map(Steps::fixed).map_err(Failure::Wrong);
        let mut trials = Vec::new();
        for text in self.games {
            trials.push(written(text)?);
        }
        for index in 0..TRIALS {
            trials.push(Steps::Random(RandomGames::new(rng.fork(), index, self.seconds)));
        }
        trials.push(written(LAST_TRIAL)?);

        for steps in trials {
            let seed = rng.u64(..);
            let Err((steps, failure)) = self.try_steps(steps, seed) else { continue };
            let replay = |steps: &[Step]| self.try_steps(Steps::fixed(steps.to_vec()), seed);
            let shortest = shrink::shrink(steps.clone(), |steps| Some(replay(steps).err()?.0));
            // Once more, so that what the student's code printed last belongs to this game.
            let (steps, failure) = replay(&shortest).err().unwrap_or((steps, failure));
            return Err(failure.after(&step::story(&steps)));
        }
        Ok(())
    }

    /// A failure comes with the steps that led to it.
    fn try_steps(&self, steps: Steps, seed: u64) -> Result<(), (Vec<Step>, Failure)> {
        report::begin_trial();
        let mut taken = Vec::new();
        let outcome = panics::catch(|| {
            let app = trial::new_app(|app| self.install(app));
            (self.check)(&mut Trial::new(app, steps, &mut taken, seed))
        });
        outcome.map_err(|failure| (taken, failure))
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
