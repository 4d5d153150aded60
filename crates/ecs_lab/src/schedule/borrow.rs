//! Taking the systems out of their schedules, and putting them back.

use std::{mem, sync::Arc};

use bevy::{
    ecs::{
        schedule::{
            ConditionWithAccess, FlattenedDependencies, InternedScheduleLabel, NodeId,
            ScheduleGraph, SystemKey, SystemWithAccess,
        },
        system::ScheduleSystem,
    },
    platform::collections::HashMap,
    prelude::*,
};

use super::ScheduleInfo;

/// What happens when the app runs a schedule whose systems are borrowed.
pub type OnRun = fn(&mut World, InternedScheduleLabel);

/// This resource stays in the World during a step, which the `Stepper` does not. A step may build and
/// run another stepped schedule, as a state transition does with `OnEnter`.
#[derive(Resource)]
pub struct SteppedSchedules {
    /// They are in the order in which a frame runs them.
    pub(super) schedules: Vec<SteppedSchedule>,
    /// The schedules that the step under way has asked to run.
    pub nested_runs: Vec<InternedScheduleLabel>,
    on_run: OnRun,
}

pub(super) struct SteppedSchedule {
    pub label: InternedScheduleLabel,
    pub info: Arc<ScheduleInfo>,
    pub borrowed: Option<Borrowed>,
    build_reason: BuildReason,
}

/// The real systems and run conditions, with all of their state.
#[derive(Default)]
pub(super) struct Borrowed {
    pub systems: HashMap<SystemKey, SystemWithAccess>,
    pub conditions: HashMap<NodeId, Vec<ConditionWithAccess>>,
    /// The app has added or removed a system since these were borrowed.
    is_stale: bool,
}

/// Why a schedule is being built.
#[derive(Clone, Copy, Default)]
enum BuildReason {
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

impl SteppedSchedules {
    pub(super) fn new(on_run: OnRun) -> Self {
        Self { schedules: Vec::new(), nested_runs: Vec::new(), on_run }
    }

    /// Returns whether the schedule is new to the list.
    pub(super) fn add(&mut self, label: InternedScheduleLabel) -> bool {
        let is_new = !self.contains(label);
        if is_new {
            let build_reason = default();
            let schedule = SteppedSchedule { label, info: default(), borrowed: None, build_reason };
            self.schedules.push(schedule);
        }
        is_new
    }

    pub fn labels(&self) -> Vec<InternedScheduleLabel> {
        self.schedules.iter().map(|schedule| schedule.label).collect()
    }

    pub fn contains(&self, label: InternedScheduleLabel) -> bool {
        self.schedules.iter().any(|schedule| schedule.label == label)
    }

    pub(super) fn get_mut(&mut self, label: InternedScheduleLabel) -> Option<&mut SteppedSchedule> {
        self.schedules.iter_mut().find(|schedule| schedule.label == label)
    }

    pub(super) fn borrowed(&mut self, label: InternedScheduleLabel) -> Option<&mut Borrowed> {
        self.get_mut(label)?.borrowed.as_mut()
    }

    fn has_systems(&self) -> bool {
        self.schedules.iter().any(|schedule| schedule.borrowed.is_some())
    }

    /// Does to a schedule whatever Bevy has been asked to build it for.
    pub(super) fn during_build(
        &mut self,
        world: &mut World,
        label: InternedScheduleLabel,
        graph: &mut ScheduleGraph,
        dependencies: &mut FlattenedDependencies,
    ) {
        let has_systems = self.has_systems();
        let on_run = self.on_run;
        let Some(schedule) = self.get_mut(label) else {
            return;
        };
        match schedule.build_reason {
            BuildReason::Changed => {
                if let Some(borrowed) = &mut schedule.borrowed {
                    borrowed.is_stale = true;
                    return;
                }
                let is_first_build = !schedule.info.is_built;
                schedule.info = Arc::new(ScheduleInfo::read(world, graph, dependencies, label));
                // Bevy builds a schedule just before its first run, and that run must be stepped too.
                if is_first_build && has_systems {
                    schedule.take(world, graph, on_run);
                }
            }
            BuildReason::Borrow => schedule.take(world, graph, on_run),
            BuildReason::GiveBack => put_back(schedule.borrowed.take().unwrap_or_default(), graph),
            BuildReason::KeepOrder => schedule.info.keep_order(dependencies),
        }
    }
}

/// Whether the lab, and not Bevy, runs the systems.
pub fn has_systems(world: &World) -> bool {
    world.resource::<SteppedSchedules>().has_systems()
}

/// It leaves out a schedule that Bevy has not built yet. Building one any sooner would set up its
/// systems before the resources that they need are there.
pub fn borrow_systems(world: &mut World) {
    let is_wanted = |schedule: &SteppedSchedule| {
        schedule.borrowed.is_none() && schedule.info.is_built && !schedule.info.systems.is_empty()
    };
    for label in labels_where(world, is_wanted) {
        if is_changed(world, label) {
            rebuild(world, label, BuildReason::Changed);
        }
        rebuild(world, label, BuildReason::Borrow);
    }
}

pub fn give_back_systems(world: &mut World) {
    let stale = labels_where(world, |schedule| schedule.is_stale(world));
    for label in labels_where(world, |schedule| schedule.borrowed.is_some()) {
        let reason =
            if stale.contains(&label) { BuildReason::Changed } else { BuildReason::KeepOrder };
        rebuild(world, label, BuildReason::GiveBack);
        // That build placed its sync points while the systems were still away, so it takes another.
        rebuild(world, label, reason);
    }
}

/// Whether the app has changed a schedule while its systems were borrowed.
pub fn is_stale(world: &World) -> bool {
    !labels_where(world, |schedule| schedule.is_stale(world)).is_empty()
}

fn labels_where(
    world: &World,
    test: impl Fn(&SteppedSchedule) -> bool,
) -> Vec<InternedScheduleLabel> {
    let schedules = world.resource::<SteppedSchedules>().schedules.iter();
    schedules.filter(|schedule| test(schedule)).map(|schedule| schedule.label).collect()
}

fn is_changed(world: &World, label: InternedScheduleLabel) -> bool {
    world.resource::<Schedules>().get(label).is_some_and(Schedule::is_changed)
}

fn rebuild(world: &mut World, label: InternedScheduleLabel, reason: BuildReason) {
    let set_reason = |world: &mut World, reason| {
        if let Some(schedule) = world.resource_mut::<SteppedSchedules>().get_mut(label) {
            schedule.build_reason = reason;
        }
    };
    set_reason(world, reason);
    // A schedule that cannot be built says why as soon as the app runs it.
    let build = |world: &mut World, schedule: &mut Schedule| {
        schedule.configure_sets(Rebuild).initialize(world).ok();
    };
    world.try_schedule_scope(label, build).ok();
    set_reason(world, default());
}

impl SteppedSchedule {
    fn is_stale(&self, world: &World) -> bool {
        let borrowed = self.borrowed.as_ref();
        borrowed.is_some_and(|borrowed| borrowed.is_stale || is_changed(world, self.label))
    }

    /// Leaves one stand-in, which tells the lab whenever the app runs the schedule.
    fn take(&mut self, world: &mut World, graph: &mut ScheduleGraph, on_run: OnRun) {
        let label = self.label;
        let mut borrowed = Borrowed::default();
        for info in &self.info.systems {
            let sets = info.sets.iter().map(|&set| NodeId::Set(set));
            for node in sets.chain([NodeId::System(info.key)]) {
                let conditions = conditions_of(node, graph).map(mem::take).unwrap_or_default();
                borrowed.conditions.entry(node).or_default().extend(conditions);
            }
            let Some(system) = graph.systems.get_mut(info.key).filter(|_| !info.is_sync_point)
            else {
                continue;
            };
            // As a command, it gets the whole World without conflicting with any other system.
            let stand_in = move |mut commands: Commands| {
                commands.queue(move |world: &mut World| on_run(world, label));
            };
            let mut replacement: ScheduleSystem = if borrowed.systems.is_empty() {
                Box::new(IntoSystem::into_system(stand_in))
            } else {
                Box::new(IntoSystem::into_system(|| {}))
            };
            replacement.initialize(world);
            let system = mem::replace(system, SystemWithAccess::new(replacement));
            borrowed.systems.insert(info.key, system);
        }
        self.borrowed = Some(borrowed);
    }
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
