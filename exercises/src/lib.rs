//! What the checks in `checks` share: a real game with the student's plugin in it, and ways to
//! say what was expected of it in the game's own terms.

mod trial;

use std::process::ExitCode;

use bevy::{ecs::schedule::ScheduleCleanupPolicy, prelude::*};
use tictactoe::{RuleLoop, RuleSet};

pub use crate::trial::{Outcome, Trial};

/// Brings in `mod exercise`, the student's file, and `SOURCE`, its text.
#[macro_export]
macro_rules! student_file {
    () => {
        include!(concat!(env!("OUT_DIR"), "/", env!("CARGO_BIN_NAME"), ".rs"));
    };
}

/// One exercise.
pub struct Exercise {
    /// The `plugin` function of the student's file.
    pub plugin: fn(&mut App),
    /// The text of that file, for the lab to show.
    pub source: &'static str,
    /// The stage whose own system is taken out, for the student to write again.
    pub replaces: Option<RuleSet>,
    /// Plays games, and fails with what it expected.
    pub check: fn(&mut Trial) -> Outcome,
}

impl Exercise {
    /// Checks the exercise; or, with the `play` feature, opens the game with it.
    pub fn run(self) -> ExitCode {
        #[cfg(feature = "play")]
        if std::env::args().any(|argument| argument == "play") {
            return self.play();
        }
        let mut trial = Trial::new(|app| self.install(app));
        report((self.check)(&mut trial))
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

/// Prints how a check came out, and gives its program's exit status.
pub fn report(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => {
            // `cargo xtask` looks for this line, so that an early exit is no pass.
            println!("\nevery check passed");
            ExitCode::SUCCESS
        }
        Err(expectation) => {
            println!("{expectation}");
            ExitCode::FAILURE
        }
    }
}
