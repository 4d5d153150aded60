//! The stepped schedules: what is in them, and running them one system at a time.
//!
//! Bevy runs a schedule whole, and evaluates every run condition each time. So to stop between two
//! systems, the lab *borrows* them: it has Bevy rebuild the schedule, and during the build swaps
//! each system for one that does nothing. The [`Stepper`] then does what Bevy's single-threaded
//! executor would, in the same order. Another rebuild gives the systems back.

mod borrow;
mod build_pass;
mod clocks;
mod execute;
mod frame_order;
mod info;
mod plan;
mod sandbox_mode;
mod stepper;
mod system_info;
mod timing;

use bevy::{ecs::schedule::InternedScheduleLabel, prelude::*};
use ecs_script::BeforeScheduleChange;

pub use self::{
    borrow::{OnRun, SteppedSchedules, borrow_systems, give_back_systems, has_systems, is_stale},
    build_pass::{OutsideSystems, watch_outside_set},
    clocks::Clocks,
    execute::Outcome,
    frame_order::{ArrangeSchedules, also_step, is_state_schedule},
    info::{ScheduleInfo, UnorderedPair},
    plan::{PlannedSystem, next_in_schedule},
    sandbox_mode::SandboxMode,
    stepper::{Stepper, StepperPosition, Turn},
    system_info::SystemInfo,
    timing::Timing,
};

pub fn add_stepper(app: &mut App, stepper: Stepper, on_run: OnRun) {
    let schedule = stepper.schedule;
    app.insert_resource(SteppedSchedules::new(on_run)).insert_resource(stepper);
    app.add_systems(BeforeScheduleChange, release_schedules);
    add_schedule(app.world_mut(), schedule);
}

fn add_schedule(world: &mut World, schedule: InternedScheduleLabel) {
    if world.resource_mut::<SteppedSchedules>().add(schedule) {
        build_pass::watch(world, schedule);
    }
}

/// The interpreter is about to add or remove systems, so the schedules must have their real ones.
fn release_schedules(world: &mut World) {
    let abandon = |world: &mut World, mut stepper: Mut<Stepper>| stepper.abandon_frame(world);
    if world.try_resource_scope(abandon).is_some() {
        give_back_systems(world);
    }
}
