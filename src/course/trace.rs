//! The lab as text: every step of a game, for graders and screen readers.

use std::fmt;

use bevy::prelude::*;
use ecs_lab::{Change, TracePlugin};
use serde::Serialize;

use crate::{components::Cell, rules::Coord, schedule::RuleLoop};

/// What one system did about one move.
#[derive(Serialize)]
pub struct Step {
    r#move: String,
    system: String,
    reads: Vec<String>,
    writes: Vec<String>,
    changes: Vec<String>,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [reads, writes] = [&self.reads, &self.writes].map(|names| names.join(", "));
        writeln!(f, "{}: {} reads {reads}; writes {writes}", self.r#move, self.system)?;
        if self.changes.is_empty() {
            writeln!(f, "    nothing changed")?;
        }
        self.changes.iter().try_for_each(|change| writeln!(f, "    {change}"))
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(TracePlugin::new(RuleLoop));
}

/// Runs the pass for the move `at`, one system at a time.
pub fn trace_pass(world: &mut World, at: Coord) -> Vec<Step> {
    let mut steps = Vec::new();
    for mut step in ecs_lab::trace_pass(world) {
        // The cells in reading order, and then the resources.
        step.changes.sort_by_key(|change| {
            let cell = change.entity.and_then(|entity| world.get::<Cell>(entity));
            (cell.is_none(), cell.copied())
        });
        steps.push(Step {
            r#move: at.to_string(),
            system: step.system,
            reads: step.reads,
            writes: step.writes,
            changes: step.changes.iter().map(Change::to_string).collect(),
        });
    }
    steps
}
