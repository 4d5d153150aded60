//! The lab as text: every step of a game, for graders and screen readers.

use std::fmt;

use bevy::prelude::*;
use serde::Serialize;

use super::{
    changes::changes,
    pipeline::{self, DataKind, Pipeline},
    snapshot::Snapshot,
    step::run_only,
};
use crate::{
    loading,
    rules::{Game, GameError},
    schedule::RuleLoop,
};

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
        let (reads, writes) = (self.reads.join(", "), self.writes.join(", "));
        writeln!(f, "{}: {} reads {reads}; writes {writes}", self.r#move, self.system)?;
        if self.changes.is_empty() {
            writeln!(f, "    nothing changed")?;
        }
        self.changes.iter().try_for_each(|change| writeln!(f, "    {change}"))
    }
}

pub fn plugin(app: &mut App) {
    pipeline::watch(app, RuleLoop);
}

/// Plays `game` one system at a time.
pub fn trace(world: &mut World, game: &Game) -> Result<Vec<Step>, GameError> {
    let pipeline = Pipeline::read(world);
    let names = |data: &[DataKind]| data.iter().map(|kind| kind.name.to_string()).collect();
    let mut moves = game.moves.iter().map(ToString::to_string);
    let mut snapshot = Snapshot::default();
    let mut steps = Vec::new();

    loading::replay(world, game, |world| {
        let at = moves.next().unwrap_or_default();
        snapshot = snapshot.next(world, &pipeline);
        for system in &pipeline.rules {
            run_only(world, system);
            let after = snapshot.next(world, &pipeline);
            steps.push(Step {
                r#move: at.clone(),
                system: system.name.clone(),
                reads: names(&system.reads),
                writes: names(&system.writes),
                changes: changes(&snapshot, &after),
            });
            snapshot = after;
        }
    })?;
    Ok(steps)
}
