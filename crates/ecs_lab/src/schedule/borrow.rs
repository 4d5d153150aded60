//! Taking the systems out of their schedule, and putting them back.

use std::{mem, sync::Arc};

use bevy::{
    ecs::{
        schedule::{
            ConditionWithAccess, FlattenedDependencies, NodeId, ScheduleGraph, SystemKey,
            SystemWithAccess,
        },
        system::ScheduleSystem,
    },
    platform::collections::HashMap,
    prelude::*,
};

use super::{ScheduleInfo, Stepper};

/// The real systems and run conditions, with all of their state.
#[derive(Default)]
pub struct Borrowed {
    pub systems: HashMap<SystemKey, SystemWithAccess>,
    pub conditions: HashMap<NodeId, Vec<ConditionWithAccess>>,
    /// The app has added or removed a system since these were borrowed.
    pub is_stale: bool,
}

/// Why the schedule is being built.
#[derive(Clone, Copy, Default)]
pub enum BuildReason {
    /// It is new, or the app has changed it.
    #[default]
    Changed,
    Borrow,
    GiveBack,
    KeepOrder,
}

/// Configuring a set is how to make Bevy build a schedule again. No system is in this one.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rebuild;

/// Does nothing until Bevy has built the schedule: building it any sooner would set up its systems
/// before the resources that they need are there.
pub fn borrow_systems(world: &mut World) {
    let stepper = world.resource::<Stepper>();
    if stepper.borrowed.is_none() && !stepper.info.systems.is_empty() {
        if is_changed(world) {
            rebuild(world, BuildReason::Changed);
        }
        rebuild(world, BuildReason::Borrow);
    }
}

pub fn give_back_systems(world: &mut World) {
    if world.resource::<Stepper>().borrowed.is_none() {
        return;
    }
    let reason = if is_stale(world) { BuildReason::Changed } else { BuildReason::KeepOrder };
    rebuild(world, BuildReason::GiveBack);
    // That build placed its sync points while the systems were still away, so it takes another.
    rebuild(world, reason);
}

/// Whether the app has changed the schedule while its systems were borrowed.
pub fn is_stale(world: &World) -> bool {
    let borrowed = world.resource::<Stepper>().borrowed.as_ref();
    borrowed.is_some_and(|borrowed| borrowed.is_stale || is_changed(world))
}

fn is_changed(world: &World) -> bool {
    let schedule = world.resource::<Schedules>().get(world.resource::<Stepper>().schedule);
    schedule.is_some_and(Schedule::is_changed)
}

fn rebuild(world: &mut World, reason: BuildReason) {
    let label = world.resource::<Stepper>().schedule;
    world.resource_mut::<Stepper>().build_reason = reason;
    // A schedule that cannot be built says why as soon as the app runs it.
    let build = |world: &mut World, schedule: &mut Schedule| {
        schedule.configure_sets(Rebuild).initialize(world).ok();
    };
    world.try_schedule_scope(label, build).ok();
    world.resource_mut::<Stepper>().build_reason = default();
}

pub fn during_build(
    world: &mut World,
    stepper: &mut Stepper,
    graph: &mut ScheduleGraph,
    dependencies: &mut FlattenedDependencies,
) {
    match stepper.build_reason {
        BuildReason::Changed => {
            if let Some(borrowed) = &mut stepper.borrowed {
                borrowed.is_stale = true;
            } else {
                let info = ScheduleInfo::read(world, graph, dependencies, stepper.schedule);
                stepper.info = Arc::new(info);
                stepper.reset_plan();
            }
        }
        BuildReason::Borrow => stepper.borrowed = Some(take(world, stepper, graph)),
        BuildReason::GiveBack => put_back(stepper.borrowed.take().unwrap_or_default(), graph),
        BuildReason::KeepOrder => stepper.info.keep_order(dependencies),
    }
}

/// Leaves one stand-in, which tells the lab whenever the app runs the schedule.
fn take(world: &mut World, stepper: &Stepper, graph: &mut ScheduleGraph) -> Borrowed {
    let on_run = stepper.on_run;
    let mut borrowed = Borrowed::default();
    for info in &stepper.info.systems {
        let sets = info.sets.iter().map(|&set| NodeId::Set(set));
        for node in sets.chain([NodeId::System(info.key)]) {
            let conditions = conditions_of(node, graph).map(mem::take).unwrap_or_default();
            borrowed.conditions.entry(node).or_default().extend(conditions);
        }
        let Some(system) = graph.systems.get_mut(info.key).filter(|_| !info.is_sync_point) else {
            continue;
        };
        // As a command, it gets the whole World without conflicting with any other system.
        let stand_in = move |mut commands: Commands| commands.queue(on_run);
        let mut replacement: ScheduleSystem = if borrowed.systems.is_empty() {
            Box::new(IntoSystem::into_system(stand_in))
        } else {
            Box::new(IntoSystem::into_system(|| {}))
        };
        replacement.initialize(world);
        borrowed.systems.insert(info.key, mem::replace(system, SystemWithAccess::new(replacement)));
    }
    borrowed
}

fn put_back(borrowed: Borrowed, graph: &mut ScheduleGraph) {
    for (key, system) in borrowed.systems {
        if let Some(slot) = graph.systems.get_mut(key) {
            *slot = system;
        }
    }
    for (node, conditions) in borrowed.conditions {
        if let Some(slot) = conditions_of(node, graph) {
            slot.extend(conditions);
        }
    }
}

fn conditions_of(node: NodeId, graph: &mut ScheduleGraph) -> Option<&mut Vec<ConditionWithAccess>> {
    match node {
        NodeId::System(key) => graph.systems.get_conditions_mut(key),
        NodeId::Set(key) => graph.system_sets.get_conditions_mut(key),
    }
}
