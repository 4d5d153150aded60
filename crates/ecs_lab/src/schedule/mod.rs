//! The watched schedule: what is in it, and running it one system at a time.
//!
//! Bevy runs a schedule whole, and evaluates every run condition each time. So to stop between two
//! systems, the lab *borrows* them: it has Bevy rebuild the schedule, and during the build swaps
//! each system for one that does nothing. The [`Stepper`] then does what Bevy's single-threaded
//! executor would, in the same order. Another rebuild gives the systems back.

mod borrow;
mod build_pass;
mod info;
mod sandbox_mode;
mod stepper;
mod system_info;

use bevy::prelude::*;
use ecs_script::BeforeScheduleChange;

pub use self::{
    borrow::{borrow_systems, give_back_systems, is_stale},
    build_pass::{OutsideSystems, watch_outside_set},
    info::{ScheduleInfo, UnorderedPair},
    sandbox_mode::SandboxMode,
    stepper::{Outcome, PlannedSystem, Stepper, StepperPosition, Turn},
    system_info::SystemInfo,
};

pub fn add_stepper(app: &mut App, stepper: Stepper) {
    build_pass::watch(app.world_mut(), stepper.schedule);
    app.insert_resource(stepper).add_systems(BeforeScheduleChange, release_schedule);
}

/// The interpreter is about to add or remove systems, so the schedule must have its real ones.
fn release_schedule(world: &mut World) {
    let abandon_pass = |world: &mut World, mut stepper: Mut<Stepper>| stepper.abandon_pass(world);
    if world.try_resource_scope(abandon_pass).is_some() {
        give_back_systems(world);
    }
}
