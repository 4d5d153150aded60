//! Takes a step, and finds out what it changed.

mod log;

use std::sync::Arc;

use bevy::prelude::*;

pub use self::log::StepLog;
use crate::{
    data_kind::DataKind,
    schedule::{Outcome, ScheduleInfo, Stepper, SystemInfo},
    world::{ChangeGroup, Changes, Scope, Snapshot, View},
};

pub struct RecordingPlugin {
    /// How many changes of a group are kept as text. The rest are only counted.
    pub max_examples: usize,
}

impl Plugin for RecordingPlugin {
    fn build(&self, app: &mut App) {
        let max_examples = self.max_examples;
        app.insert_resource(Recorder { scope: default(), latest: default(), max_examples })
            .register_type::<Name>();
    }
}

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
    /// The World as it was when the recording began.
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

    /// The step's own changes, and then those that the `Commands` made.
    pub fn change_groups(&self) -> impl Iterator<Item = &ChangeGroup> {
        let applied = self.applied.iter().flat_map(|(_, changes)| &changes.groups);
        self.changes.groups.iter().chain(applied)
    }
}

#[derive(Resource)]
pub struct Recorder {
    scope: Arc<Scope>,
    latest: Arc<Snapshot>,
    max_examples: usize,
}

/// Reads the World as it is now.
pub fn with_view<T>(world: &mut World, read: impl FnOnce(View) -> T) -> T {
    world.resource_scope(|world, mut recorder: Mut<Recorder>| {
        recorder.update_scope(world, &world.resource::<Stepper>().info);
        read(View { world, scope: &recorder.scope, snapshot: None })
    })
}

impl Recorder {
    pub fn clear(&mut self) {
        self.latest = default();
    }

    pub fn update_scope(&mut self, world: &World, schedule: &Arc<ScheduleInfo>) {
        if !self.scope.is_current(world, schedule) {
            self.scope = Arc::new(Scope::new(world, schedule));
        }
    }

    /// How many entities a snapshot would have.
    pub fn entity_count(&self, world: &World) -> u32 {
        self.scope.archetypes.iter().map(|&id| world.archetypes()[id].len()).sum()
    }

    /// Takes a snapshot, and returns what has changed since the last.
    pub fn capture(
        &mut self,
        world: &mut World,
        schedule: &Arc<ScheduleInfo>,
        writable: &[DataKind],
    ) -> Changes {
        self.update_scope(world, schedule);
        let after = Arc::new(self.latest.next(world, &self.scope, writable));
        let before = std::mem::replace(&mut self.latest, after);
        Changes::between(world, &before, &self.latest, self.max_examples)
    }

    /// A step that ends at the latest snapshot.
    pub fn step_to_latest(&self, cause: Cause, changes: Changes) -> Step {
        let after = self.latest.clone();
        Step { cause, changes, applied: Vec::new(), interference: default(), after }
    }

    /// Runs the next system, if any is switched on. Call [`Self::capture`] first if anything else has
    /// had the World, or its changes will be put down to this system.
    pub fn step(&mut self, world: &mut World, stepper: &mut Stepper) -> Option<Step> {
        let Some((system, outcome)) = stepper.run_next(world) else {
            while stepper.apply_next(world).is_some() {}
            return None;
        };
        let changes = self.capture(world, &stepper.info, &system.writes);
        let mut applied = Vec::new();
        while let Some(author) = stepper.apply_next(world) {
            let changes = self.capture(world, &stepper.info, &[]);
            if !changes.is_empty() {
                applied.push((author, changes));
            }
        }
        Some(Step { applied, ..self.step_to_latest(Cause::System(system, outcome), changes) })
    }
}
