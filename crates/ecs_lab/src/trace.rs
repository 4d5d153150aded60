//! The lab as data, for tests and command lines. It needs no window.

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
};

use crate::{
    data_kind::DataKind,
    recording::{Recorder, RecordingPlugin},
    schedule::{self, Stepper},
    world::Change,
};

/// Lets [`trace_pass`] step a schedule. An app has either this or the `EcsLabPlugin`.
pub struct TracePlugin(InternedScheduleLabel);

impl TracePlugin {
    /// Traces `schedule`.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        Self(schedule.intern())
    }
}

impl Plugin for TracePlugin {
    fn build(&self, app: &mut App) {
        schedule::add_stepper(app, Stepper::new(self.0), Stepper::run_whole_pass);
        app.add_plugins(RecordingPlugin { max_examples: usize::MAX });
    }
}

/// What one system did in a traced pass.
#[non_exhaustive]
pub struct TraceStep {
    /// The system's name.
    pub system: String,
    /// The components and resources that it may only read.
    pub reads: Vec<String>,
    /// The components and resources that it may write.
    pub writes: Vec<String>,
    /// What changed. `Commands` count for the sync point that applies them, or else for the last
    /// system of the pass.
    pub changes: Vec<Change>,
}

/// Runs the [`TracePlugin`]'s schedule once, a system at a time.
pub fn trace_pass(world: &mut World) -> Vec<TraceStep> {
    let Some(label) = world.get_resource::<Stepper>().map(|stepper| stepper.schedule) else {
        return Vec::new();
    };
    // A schedule that cannot be built has no steps, and says why when it is run.
    world.try_schedule_scope(label, |world, schedule| schedule.initialize(world).ok()).ok();
    if schedule::is_stale(world) {
        schedule::give_back_systems(world);
    }
    schedule::borrow_systems(world);
    world.resource_scope(|world, mut stepper: Mut<Stepper>| {
        world.resource_scope(|world, mut recorder: Mut<Recorder>| {
            trace(world, &mut stepper, &mut recorder)
        })
    })
}

fn trace(world: &mut World, stepper: &mut Stepper, recorder: &mut Recorder) -> Vec<TraceStep> {
    let names = |kinds: &[DataKind]| kinds.iter().map(|kind| kind.name.to_string()).collect();
    let mut steps = Vec::new();
    recorder.capture(world, &stepper.info, &[]);
    stepper.begin_pass(stepper.schedule);
    while let Some(step) = recorder.step(world, stepper) {
        steps.extend(step.system().map(|system| TraceStep {
            system: system.name.clone(),
            reads: names(&system.reads),
            writes: names(&system.writes),
            changes: step.change_groups().flat_map(|group| group.examples.clone()).collect(),
        }));
    }
    steps
}
