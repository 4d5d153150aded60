//! `replay --trace` and `--script`.
#![cfg(feature = "lab")]

use std::{fmt, path::PathBuf};

use bevy::prelude::*;
use serde::Serialize;

use super::{Answer, answer};
use crate::{
    cli::games::{Failure, Games},
    course::{
        script::{self, ScriptFile},
        trace::{self, Step},
    },
    loading, schedule,
};

#[derive(clap::Args)]
pub struct LabArguments {
    /// Also print what each system reads, writes and changes, move by move
    #[arg(long)]
    trace: bool,
    /// Add the systems of this workbench file to the rules
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
}

#[derive(Serialize)]
struct TracedAnswer {
    #[serde(flatten)]
    answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

impl fmt::Display for TracedAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.steps.iter().flatten().try_for_each(|step| write!(f, "{step}"))?;
        write!(f, "{}", self.answer)
    }
}

/// Replays the games through the lab, or returns `None` if neither flag was given.
pub fn run(app: &mut App, arguments: &LabArguments, games: &Games) -> Option<AppExit> {
    if !arguments.trace && arguments.script.is_none() {
        return None;
    }
    app.add_plugins((trace::plugin, script::plugin));
    let mut script = arguments.script.as_deref().map(ScriptFile::read);
    Some(games.answer_each(app.world_mut(), |world, game| {
        if let Some(script) = &mut script {
            script.start(world).map_err(Failure::Script)?;
        }
        let mut moves = game.moves.iter();
        let mut steps = Vec::new();
        let mut error = None;
        let replayed = loading::replay(world, game, |world| {
            // A script's states change between frames, and each move stands for one.
            world.run_schedule(StateTransition);
            match moves.next().filter(|_| arguments.trace) {
                Some(&at) => steps.extend(trace::trace_pass(world, at)),
                None => schedule::run_rule_loop(world),
            }
            error =
                script.as_mut().and_then(|script| script.follow(world, |line| games.print(&line)));
        });
        // Once the script has stopped, the rules are not those that the game was meant for.
        if let Some(error) = error {
            return Err(Failure::Script(error));
        }
        replayed?;
        Ok(TracedAnswer { answer: answer(world), steps: arguments.trace.then_some(steps) })
    }))
}
