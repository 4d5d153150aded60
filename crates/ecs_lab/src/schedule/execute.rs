//! Running one borrowed system or its run conditions, as Bevy's executor would.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bevy::{
    ecs::{
        error::ErrorContext,
        schedule::{InternedScheduleLabel, NodeId, SystemWithAccess},
        system::RunSystemError,
    },
    prelude::*,
};

use super::{SandboxMode, SteppedSchedules, SystemInfo};
use crate::data_kind::short_name;

/// How a system's turn ended.
#[derive(Clone, PartialEq)]
pub enum Outcome {
    Ran,
    /// This run condition was false.
    SkippedByCondition(String),
    /// This parameter, such as a `Single`, found nothing.
    SkippedByParameter(String),
    Failed(String),
    Panicked(String),
}

impl Outcome {
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Panicked(_))
    }
}

/// Takes a borrowed system out of the World, so that `work` can have both. A sync point has no system.
pub fn with_system<T>(
    world: &mut World,
    info: &SystemInfo,
    work: impl FnOnce(&mut SystemWithAccess, &mut World) -> T,
) -> Option<T> {
    let mut stepped = world.resource_mut::<SteppedSchedules>();
    let mut system = stepped.borrowed(info.schedule)?.systems.remove(&info.key)?;
    let result = work(&mut system, world);
    let mut stepped = world.resource_mut::<SteppedSchedules>();
    stepped.borrowed(info.schedule)?.systems.insert(info.key, system);
    Some(result)
}

/// Runs a system, and leaves its `Commands` unapplied.
pub fn run_system(system: &mut SystemWithAccess, world: &mut World) -> Outcome {
    let catches_panics = SandboxMode::is_on(world);
    let mut run = || system.run_without_applying_deferred((), world);
    let result = if catches_panics { catch_unwind(AssertUnwindSafe(run)) } else { Ok(run()) };
    match result {
        Ok(Ok(())) => Outcome::Ran,
        Ok(Err(RunSystemError::Skipped(error))) => {
            Outcome::SkippedByParameter(short_name(&error.param))
        }
        Ok(Err(RunSystemError::Failed(error))) => {
            let message = error.to_string().lines().next().unwrap_or_default().to_owned();
            report(world, error, system);
            Outcome::Failed(message)
        }
        Err(panic) => {
            let fixed = panic.downcast_ref::<&str>().map(|message| (*message).to_owned());
            Outcome::Panicked(fixed.or(panic.downcast_ref().cloned()).unwrap_or_default())
        }
    }
}

/// Evaluates the run conditions of a system or a set, and names the first that is false.
///
/// Like Bevy, it evaluates the rest even so. A condition such as `on_timer` changes its own state each time.
pub fn false_condition(
    world: &mut World,
    schedule: InternedScheduleLabel,
    node: NodeId,
) -> Option<String> {
    let mut stepped = world.resource_mut::<SteppedSchedules>();
    let mut conditions = stepped.borrowed(schedule)?.conditions.remove(&node)?;
    let mut first_false = None;
    for condition in &mut conditions {
        let result = condition.condition.run((), world);
        if !matches!(result, Ok(true)) && first_false.is_none() {
            first_false = Some(short_name(&condition.name()));
        }
        if let Err(RunSystemError::Failed(error)) = result {
            report(world, error, condition);
        }
    }
    let mut stepped = world.resource_mut::<SteppedSchedules>();
    stepped.borrowed(schedule)?.conditions.insert(node, conditions);
    first_false
}

/// Hands an error to the app's error handler.
fn report(world: &World, error: BevyError, system: &impl System) {
    let context = ErrorContext::System { name: system.name(), last_run: system.get_last_run() };
    world.fallback_error_handler()(error, context);
}
