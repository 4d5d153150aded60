//! The lab's part in building a schedule.

use std::sync::Arc;

use bevy::{
    ecs::schedule::{
        FlattenedDependencies, InternedScheduleLabel, InternedSystemSet, NodeId,
        ScheduleBuildError, ScheduleBuildPass, ScheduleGraph, SystemKey, SystemSetKey,
        graph::DiGraph,
    },
    platform::hash::FixedHasher,
    prelude::*,
};
use indexmap::IndexSet;

use super::{SteppedSchedules, Stepper, SystemInfo, borrow};

/// Sets of systems in other schedules, which are shown but not stepped.
#[derive(Resource, Default)]
pub struct OutsideSystems(Vec<OutsideSet>);

struct OutsideSet {
    schedule: InternedScheduleLabel,
    set: InternedSystemSet,
    systems: Vec<Arc<SystemInfo>>,
}

impl OutsideSystems {
    pub fn of_set(&self, index: usize) -> &[Arc<SystemInfo>] {
        &self.0[index].systems
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<SystemInfo>> {
        self.0.iter().flat_map(|outside| &outside.systems)
    }
}

/// Adds a set to the [`OutsideSystems`], and returns its index there.
pub fn watch_outside_set(
    world: &mut World,
    schedule: InternedScheduleLabel,
    set: InternedSystemSet,
) -> usize {
    watch(world, schedule);
    let mut outside = world.resource_mut::<OutsideSystems>();
    outside.0.push(OutsideSet { schedule, set, systems: Vec::new() });
    outside.0.len() - 1
}

/// Has the lab look at `schedule` each time that Bevy builds it. One that has run already is built again.
pub fn watch(world: &mut World, schedule: InternedScheduleLabel) {
    world.init_resource::<OutsideSystems>();
    let mut schedules = world.get_resource_or_init::<Schedules>();
    schedules.entry(schedule).add_build_pass(LabPass(schedule)).configure_sets(borrow::Rebuild);
}

#[derive(Debug)]
struct LabPass(InternedScheduleLabel);

impl ScheduleBuildPass for LabPass {
    type EdgeOptions = ();

    fn build(
        &mut self,
        world: &mut World,
        graph: &mut ScheduleGraph,
        mut dependencies: FlattenedDependencies,
    ) -> Result<(), ScheduleBuildError> {
        if world.get_resource::<SteppedSchedules>().is_some_and(|all| all.contains(self.0)) {
            world.resource_scope(|world, mut stepped: Mut<SteppedSchedules>| {
                stepped.during_build(world, self.0, graph, &mut dependencies);
            });
            // During a step the stepper is away, and it catches up afterwards.
            world.try_resource_scope(|world, mut stepper: Mut<Stepper>| stepper.update_plan(world));
            return Ok(());
        }
        world.resource_scope(|world, mut outside: Mut<OutsideSystems>| {
            for outside in outside.0.iter_mut().filter(|outside| outside.schedule == self.0) {
                let members = members(graph, outside.set).into_iter();
                let read = |key| SystemInfo::read(world, graph, self.0, key).map(Arc::new);
                outside.systems = members.filter_map(read).collect();
            }
        });
        Ok(())
    }

    fn add_dependency(&mut self, _: NodeId, _: NodeId, _: Option<&()>) {}

    fn collapse_set(
        &mut self,
        _: SystemSetKey,
        _: &IndexSet<SystemKey, FixedHasher>,
        _: &DiGraph<NodeId>,
    ) -> impl Iterator<Item = (NodeId, NodeId)> {
        std::iter::empty()
    }
}

fn members(graph: &ScheduleGraph, set: InternedSystemSet) -> Vec<SystemKey> {
    let Some(set) = graph.system_sets.get_key(set) else {
        return Vec::new();
    };
    graph.hierarchy().neighbors(NodeId::Set(set)).filter_map(|node| node.as_system()).collect()
}
