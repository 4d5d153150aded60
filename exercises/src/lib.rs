//! The checks in `examples` are built on this crate. It runs a student's compiled file under the game's
//! judge, in `src/course/exercises`, and reports the verdict to `cargo xtask`.

mod compiled;
mod panics;
mod report;
mod stand_ins;

use std::process::ExitCode;

use bevy::{platform::future::block_on, prelude::*};
pub use fastrand::Rng;
pub use tictactoe::exercises::{Frame, Outcome, OwnSystem, Position, Trial, own_systems, rules};
use tictactoe::{
    RuleSet,
    exercises::{Cause, Check, Rule, judge},
};

pub use crate::stand_ins::StandIns;
use crate::{compiled::Compiled, report::Report};

/// A student's plugin, together with the rule that it must follow.
pub struct Exercise {
    answer: Compiled,
    #[cfg_attr(not(feature = "play"), expect(dead_code, reason = "only the lab shows it"))]
    source: &'static str,
    rule: Rule,
}

impl Exercise {
    /// Takes the `plugin` function of the student's file, that file's text, and the check of each frame.
    pub fn new(
        plugin: fn(&mut App),
        source: &'static str,
        check: fn(&mut Trial) -> Outcome,
    ) -> Self {
        Self::with_rule(plugin, source, Rule::new(Check::Blocking(check)))
    }

    /// Like [`Self::new`], for one of the course's own [`rules`], which the page checks too.
    pub fn with_rule(plugin: fn(&mut App), source: &'static str, rule: Rule) -> Self {
        Self { answer: Compiled { plugin, stand_ins: default() }, source, rule }
    }

    /// Lets one of those rules reach the student's types.
    pub fn with_stand_ins(mut self, stand_ins: StandIns) -> Self {
        self.answer.stand_ins = stand_ins;
        self
    }

    /// Takes out the game's own system for `stage`, for the student to write again. The lab shows that
    /// system's source, so such an exercise is practice and carries no mark.
    pub fn replacing(mut self, stage: RuleSet) -> Self {
        self.rule.replaces = Some(stage);
        self
    }

    /// Says that the rule acts after this many seconds, so that players wait a little less, or more.
    pub fn timed(mut self, seconds: f32) -> Self {
        self.rule.time_limit = Some(seconds);
        self
    }

    /// Adds trials for cases that random games seldom reach. Each word of a trial is a click (`b2`), a
    /// wait (`6s`), or a new game (`4x4k3`, `3x3,first=2`).
    pub fn with_games(mut self, games: &'static [&'static str]) -> Self {
        self.rule.games = games;
        self
    }

    /// Checks the exercise. With the `play` feature and argument, it opens the game with it instead.
    pub fn run(self) -> ExitCode {
        #[cfg(feature = "play")]
        if std::env::args().any(|argument| argument == "play") {
            return self.play();
        }
        let report = Report::begin();
        let outcome = block_on(judge(self.rule, &self.answer, report.seed));
        report.end(outcome)
    }

    #[cfg(feature = "play")]
    fn play(self) -> ExitCode {
        let mut app = tictactoe::windowed_app();
        // The game sleeps between clicks. A clock, or a student's experiment, may not want that.
        app.insert_resource(bevy::winit::WinitSettings::game());
        self.rule.remove_replaced_system(&mut app);
        (self.answer.plugin)(&mut app);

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
        Ok(panics::catch(|| check(index, &mut rng))?.map_err(Cause::Wrong)?)
    }))
}

/// Runs one frame, which must end within a few seconds.
pub fn run_frame(app: &mut App) {
    report::begin_frame();
    app.update();
}
