//! Takes a step, and finds out what it changed.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    schedule::{Outcome, ScheduleInfo, Stepper, SystemInfo},
    world::{Changes, DataKind, Scope, Snapshot},
};

/// Something that happened, and the World after it.
pub struct Step {
    pub cause: Cause,
    pub changes: Changes,
    /// What each system's `Commands` did, if they were applied in this step.
    pub applied: Vec<(Arc<SystemInfo>, Changes)>,
    /// What other schedules changed since the step before, in the middle of the pass.
    pub interference: Changes,
    pub after: Arc<Snapshot>,
}

#[derive(Clone, PartialEq)]
pub enum Cause {
    System(Arc<SystemInfo>, Outcome),
    /// There is nothing before it.
    Start,
    ByHand,
}

impl Step {
    pub fn system(&self) -> Option<&Arc<SystemInfo>> {
        match &self.cause {
            Cause::System(system, _) => Some(system),
            Cause::Start | Cause::ByHand => None,
        }
    }

    /// Its own changes, and then those of the `Commands`.
    pub fn all_changes(&self) -> impl Iterator<Item = &Changes> {
        [&self.changes].into_iter().chain(self.applied.iter().map(|(_, changes)| changes))
    }
}

#[derive(Resource)]
pub struct Recorder {
    pub scope: Arc<Scope>,
    latest: Arc<Snapshot>,
    /// How many changes of a group are spelt out.
    examples: usize,
}

impl Recorder {
    pub fn new(examples: usize) -> Self {
        Self { scope: default(), latest: default(), examples }
    }

    pub fn forget(&mut self) {
        self.latest = default();
    }

    pub fn update_scope(&mut self, world: &World, schedule: &Arc<ScheduleInfo>) {
        if !self.scope.is_current(world, schedule) {
            self.scope = Arc::new(Scope::new(world, schedule));
        }
    }

    /// Takes a snapshot, and returns what has changed since the last.
    pub fn look(
        &mut self,
        world: &mut World,
        schedule: &Arc<ScheduleInfo>,
        writable: &[DataKind],
    ) -> Changes {
        self.update_scope(world, schedule);
        let after = Arc::new(self.latest.next(world, &self.scope, writable));
        let before = std::mem::replace(&mut self.latest, after);
        Changes::between(world, &before, &self.latest, self.examples)
    }

    /// A step that ends at the latest snapshot.
    pub fn step_to_latest(&self, cause: Cause, changes: Changes) -> Step {
        let after = self.latest.clone();
        Step { cause, changes, applied: Vec::new(), interference: default(), after }
    }

    /// Runs the next system, if any is switched on. Call [`Self::look`] first if anything else has
    /// had the World, or its changes will be put down to this system.
    pub fn step(&mut self, world: &mut World, stepper: &mut Stepper) -> Option<Step> {
        let Some((system, outcome)) = stepper.run_next(world) else {
            stepper.abandon_pass(world);
            return None;
        };
        let changes = self.look(world, &stepper.info, &system.writes);
        let mut applied = Vec::new();
        while let Some(author) = stepper.apply_next(world) {
            let changes = self.look(world, &stepper.info, &[]);
            if !changes.is_empty() {
                applied.push((author, changes));
            }
        }
        Some(Step { applied, ..self.step_to_latest(Cause::System(system, outcome), changes) })
    }
}
