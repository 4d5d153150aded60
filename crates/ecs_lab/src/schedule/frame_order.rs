//! Stepping more than one schedule: finding those of the states, and putting all in a frame's order.

use std::sync::Arc;

use bevy::{
    app::{FixedMainScheduleOrder, MainScheduleOrder},
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
};

use super::{ScheduleInfo, SteppedSchedules, Stepper, add_schedule};

/// How the names of a state's schedules begin, in the order that a transition runs them. Their types
/// depend on the app's own, so the lab cannot name those.
const STATE_SCHEDULES: [&str; 3] = ["OnExit(", "OnTransition {", "OnEnter("];

/// Has the lab step another schedule. With `StateTransition` come all the schedules that it may run.
pub fn also_step(app: &mut App, schedule: InternedScheduleLabel) {
    add_schedule(app.world_mut(), schedule);
    if !app.world().contains_resource::<ScheduleCount>() {
        app.init_resource::<ScheduleCount>();
        app.add_systems(Main, arrange_schedules.in_set(ArrangeSchedules).before(Main::run_main));
    }
}

/// Whatever uses the list of stepped schedules in `Main` comes after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ArrangeSchedules;

/// How many schedules the app had when they were last arranged.
#[derive(Resource, Default)]
struct ScheduleCount(usize);

fn arrange_schedules(world: &mut World) {
    let count = world.resource::<Schedules>().iter().count();
    if std::mem::replace(&mut world.resource_mut::<ScheduleCount>().0, count) == count {
        return;
    }
    if world.resource::<SteppedSchedules>().contains(StateTransition.intern()) {
        add_state_schedules(world);
    }
    let order = frame_order(world);
    world.resource_mut::<SteppedSchedules>().schedules.sort_by_cached_key(|schedule| {
        let rank = state_rank(schedule.label);
        let outer = if rank.is_some() { StateTransition.intern() } else { schedule.label };
        // The lab cannot tell where the app runs a schedule of its own, so that comes last.
        let place = order.iter().position(|&label| label == outer).unwrap_or(usize::MAX);
        (place, rank, format!("{:?}", schedule.label))
    });
    world.resource_scope(|world, mut stepper: Mut<Stepper>| stepper.update_plan(world));
}

fn add_state_schedules(world: &mut World) {
    let stepped = world.resource::<SteppedSchedules>();
    let mut found = Vec::new();
    for (_, schedule) in world.resource::<Schedules>().iter() {
        if is_state_schedule(schedule.label()) && !stepped.contains(schedule.label()) {
            found.push((schedule.label(), ScheduleInfo::before_build(schedule)));
        }
    }
    for (label, info) in found {
        add_schedule(world, label);
        if let Some(schedule) = world.resource_mut::<SteppedSchedules>().get_mut(label) {
            schedule.info = Arc::new(info);
        }
    }
}

pub fn is_state_schedule(label: InternedScheduleLabel) -> bool {
    state_rank(label).is_some()
}

fn state_rank(label: InternedScheduleLabel) -> Option<usize> {
    let name = format!("{label:?}");
    STATE_SCHEDULES.iter().position(|start| name.starts_with(start))
}

/// Bevy's schedules, in the order of a frame that has one fixed tick.
fn frame_order(world: &World) -> Vec<InternedScheduleLabel> {
    let mut order = Vec::new();
    for &label in &world.resource::<MainScheduleOrder>().labels {
        order.push(label);
        if label == RunFixedMainLoop.intern() {
            order.extend(&world.resource::<FixedMainScheduleOrder>().labels);
        }
    }
    order
}
