//! Bevy's single-threaded executor, in a form that can stop after any system.

mod position;

use std::{collections::VecDeque, mem, sync::Arc};

use bevy::{
    ecs::schedule::{InternedScheduleLabel, NodeId, ScheduleLabel},
    platform::{collections::HashMap, time::Instant},
    prelude::*,
};

pub use self::position::StepperPosition;
use super::{
    Clocks, Outcome, PlannedSystem, ScheduleInfo, SteppedSchedules, SystemInfo, Timing,
    execute::{self, with_system},
    plan::plan_schedule,
    system_info::SystemId,
};

#[derive(Resource)]
pub struct Stepper {
    /// The schedule that the lab was made for. It may step others as well.
    pub schedule: InternedScheduleLabel,
    /// All of the stepped schedules as one. It is empty until Bevy has built them.
    pub info: Arc<ScheduleInfo>,
    /// The systems of each schedule are together here, and the schedules are in a frame's order.
    pub plan: Vec<PlannedSystem>,
    /// Whether applying the last `Commands` of a pass is a step of its own.
    pub stops_before_last_sync: bool,
    /// It is called before each turn, and with `None` after it.
    pub on_turn: fn(&mut World, Option<Turn>),
    /// The systems are timed while this is `Some`.
    pub timings: Option<HashMap<SystemId, Timing>>,
    /// The rest of the frame: the schedules that the app has run while a pass was unfinished.
    pub waiting: VecDeque<(InternedScheduleLabel, Option<Clocks>)>,

    /// What each schedule's part of the plan was made from.
    planned_from: Vec<Arc<ScheduleInfo>>,
    /// The passes under way. The next step is in the last, which a step of the one before has begun.
    passes: Vec<Pass>,
    /// The schedules that the step under way is inside, from the outermost to its own.
    call_stack: Vec<InternedScheduleLabel>,
    /// The systems whose `Commands` have reached their sync point, and are to be applied now.
    due: VecDeque<Arc<SystemInfo>>,
}

/// One run of a schedule.
struct Pass {
    schedule: InternedScheduleLabel,
    /// The schedules that this run is nested in.
    callers: Vec<InternedScheduleLabel>,
    /// How many of the schedule's planned systems it is past.
    cursor: usize,
    /// For each system and set whose conditions it has evaluated, the first that was false.
    false_conditions: HashMap<NodeId, Option<String>>,
    /// The systems whose `Commands` wait for a sync point.
    unapplied: Vec<Arc<SystemInfo>>,
}

impl Pass {
    fn new(schedule: InternedScheduleLabel, cursor: usize) -> Self {
        Self {
            schedule,
            callers: Vec::new(),
            cursor,
            false_conditions: default(),
            unapplied: Vec::new(),
        }
    }

    /// A set's conditions are evaluated once in a pass, before its first system.
    fn false_condition(&mut self, world: &mut World, system: &SystemInfo) -> Option<String> {
        let mut first_false = None;
        let sets = system.sets.iter().map(|&set| NodeId::Set(set));
        for node in sets.chain([NodeId::System(system.key)]) {
            let evaluate = || execute::false_condition(world, self.schedule, node);
            let false_condition = self.false_conditions.entry(node).or_insert_with(evaluate);
            first_false = first_false.or(false_condition.clone());
        }
        first_false
    }
}

/// Who the stepper has given the World to.
pub enum Turn {
    System(Arc<SystemInfo>),
    /// The `Commands` that this system has queued.
    Commands(Arc<SystemInfo>),
}

/// The plan.
impl Stepper {
    pub fn new(schedule: InternedScheduleLabel) -> Self {
        Self {
            schedule,
            info: default(),
            plan: Vec::new(),
            stops_before_last_sync: false,
            on_turn: |_, _| {},
            timings: None,
            waiting: VecDeque::new(),
            planned_from: Vec::new(),
            passes: Vec::new(),
            call_stack: Vec::new(),
            due: VecDeque::new(),
        }
    }

    /// Puts every system back on, in Bevy's order.
    pub fn reset_plan(&mut self) {
        let parts = self.planned_from.iter();
        self.plan =
            parts.flat_map(|info| plan_schedule(info, self.stops_before_last_sync)).collect();
    }

    /// Plans anew each schedule that Bevy has built since it was planned.
    pub(super) fn update_plan(&mut self, world: &World) {
        let schedules = &world.resource::<SteppedSchedules>().schedules;
        let current = schedules.iter().map(|schedule| Arc::as_ptr(&schedule.info));
        if current.eq(self.planned_from.iter().map(Arc::as_ptr)) {
            return;
        }
        let mut plan = Vec::new();
        for schedule in schedules {
            let old: Vec<_> = self.part(schedule.label).cloned().collect();
            if self.planned_from.iter().any(|info| Arc::ptr_eq(info, &schedule.info)) {
                plan.extend(old);
                continue;
            }
            for mut planned in plan_schedule(&schedule.info, self.stops_before_last_sync) {
                // A system may have been switched off before its schedule's first run.
                let is_off = |old: &PlannedSystem| !old.on && !old.system.is_initialized;
                planned.on = !old.iter().any(|old| old.system == planned.system && is_off(old));
                plan.push(planned);
            }
        }
        self.plan = plan;
        self.planned_from = schedules.iter().map(|schedule| schedule.info.clone()).collect();
        self.info = Arc::new(ScheduleInfo::join(self.planned_from.iter().map(Arc::as_ref)));
    }

    fn part(&self, schedule: InternedScheduleLabel) -> impl Iterator<Item = &PlannedSystem> {
        self.plan.iter().filter(move |planned| planned.system.schedule == schedule)
    }

    /// The systems of `schedule` that are on, from `cursor`, each with its place in the schedule.
    fn remaining(
        &self,
        schedule: InternedScheduleLabel,
        cursor: usize,
    ) -> impl Iterator<Item = (usize, &Arc<SystemInfo>)> {
        let rest = self.part(schedule).enumerate().skip(cursor);
        rest.filter(|(_, planned)| planned.on).map(|(place, planned)| (place, &planned.system))
    }

    /// Whether any of the app's own systems is switched on.
    pub fn has_steps(&self) -> bool {
        self.plan.iter().any(|planned| planned.on && !planned.system.is_engine)
    }

    /// The very next system of the pass under way.
    pub fn next_system(&self) -> Option<&Arc<SystemInfo>> {
        let pass = self.passes.last()?;
        self.remaining(pass.schedule, pass.cursor).next().map(|(_, system)| system)
    }

    /// Whether the next system is one of those with which Bevy changes states and runs their schedules.
    pub fn is_in_transition(&self) -> bool {
        let is_transition = |system: &SystemInfo| system.schedule == StateTransition.intern();
        self.next_system().is_some_and(|system| system.is_engine && is_transition(system))
    }

    /// The app's next system, if that is known. It is not during a transition, which may yet run a state's
    /// schedule. Nor is it known which of several schedules the next frame will begin with.
    pub fn next_up(&self) -> Option<&Arc<SystemInfo>> {
        if self.is_in_transition() {
            return None;
        }
        let under_way = self.passes.iter().rev().map(|pass| (pass.schedule, pass.cursor));
        let waiting = self.waiting.iter().map(|&(schedule, _)| (schedule, 0));
        let mut own = self.plan.iter().filter(|planned| !planned.system.is_engine);
        let first = own.next().map(|planned| planned.system.schedule);
        let only = first.filter(|&first| own.all(|planned| planned.system.schedule == first));
        let runs = under_way.chain(waiting).chain(only.map(|schedule| (schedule, 0)));
        let systems = runs.flat_map(|(schedule, cursor)| self.remaining(schedule, cursor));
        systems.map(|(_, system)| system).find(|system| !system.is_engine)
    }
}

/// Running.
impl Stepper {
    pub fn is_mid_pass(&self) -> bool {
        !self.passes.is_empty()
    }

    /// Whether the next step follows another of the same pass.
    pub fn is_between_systems(&self) -> bool {
        self.passes.last().is_some_and(|pass| pass.cursor > 0)
    }

    /// Whether `system` has run, and its `Commands` have not been applied yet.
    pub fn is_unapplied(&self, system: &SystemInfo) -> bool {
        self.passes.iter().flat_map(|pass| &pass.unapplied).any(|other| **other == *system)
    }

    /// Begins a pass, and stops before its first system.
    pub fn begin_pass(&mut self, schedule: InternedScheduleLabel) {
        self.passes.push(Pass::new(schedule, 0));
    }

    /// Puts a run of `schedule` off until the passes before it are finished.
    pub fn postpone(&mut self, world: &World, schedule: InternedScheduleLabel) {
        self.waiting.push_back((schedule, Clocks::read(world)));
    }

    /// Begins the passes that the app has asked for during a step. They come before the rest of its own.
    pub fn begin_nested_passes(&mut self, world: &mut World) {
        self.update_plan(world);
        let nested = mem::take(&mut world.resource_mut::<SteppedSchedules>().nested_runs);
        let callers = mem::take(&mut self.call_stack);
        // Bevy refuses to run a schedule from inside itself.
        for schedule in nested.into_iter().rev().filter(|schedule| !callers.contains(schedule)) {
            self.passes.push(Pass { callers: callers.clone(), ..Pass::new(schedule, 0) });
        }
    }

    /// Gives the next system its turn. Afterwards, call [`Self::apply_next`] until it is done.
    pub fn run_next(&mut self, world: &mut World) -> Option<(Arc<SystemInfo>, Outcome)> {
        let mut pass = self.passes.pop()?;
        self.call_stack.clone_from(&pass.callers);
        self.call_stack.push(pass.schedule);
        let next = self.remaining(pass.schedule, pass.cursor).next();
        let turn = next.map(|(place, system)| (place, system.clone())).map(|(place, system)| {
            pass.cursor = place + 1;
            let outcome = self.give_turn(world, &mut pass, &system);
            (system, outcome)
        });
        if self.remaining(pass.schedule, pass.cursor).next().is_some() {
            self.passes.push(pass);
        } else {
            self.due.extend(pass.unapplied);
        }
        turn
    }

    fn give_turn(
        &mut self,
        world: &mut World,
        pass: &mut Pass,
        system: &Arc<SystemInfo>,
    ) -> Outcome {
        (self.on_turn)(world, Some(Turn::System(system.clone())));
        let outcome = if let Some(condition) = pass.false_condition(world, system) {
            Outcome::SkippedByCondition(condition)
        } else if system.is_sync_point {
            self.due.extend(pass.unapplied.drain(..));
            Outcome::Ran
        } else {
            pass.unapplied.extend(system.has_commands.then(|| system.clone()));
            self.run_and_time(world, system)
        };
        (self.on_turn)(world, None);
        if let Outcome::Panicked(_) = outcome {
            let planned = self.plan.iter_mut().filter(|planned| planned.system == *system);
            planned.for_each(|planned| planned.on = false);
        }
        outcome
    }

    fn run_and_time(&mut self, world: &mut World, system: &SystemInfo) -> Outcome {
        let timer = self.timings.as_mut().map(|timings| (timings, Instant::now()));
        let outcome = with_system(world, system, execute::run_system);
        if let Some((timings, start)) = timer {
            timings.entry(system.id()).or_default().add(start.elapsed());
        }
        outcome.unwrap_or(Outcome::Ran)
    }

    /// Applies the `Commands` of one system, if it is time to, and says whose they were.
    pub fn apply_next(&mut self, world: &mut World) -> Option<Arc<SystemInfo>> {
        let system = self.due.pop_front()?;
        (self.on_turn)(world, Some(Turn::Commands(system.clone())));
        with_system(world, &system, |system, world| system.apply_deferred(world));
        (self.on_turn)(world, None);
        Some(system)
    }

    /// Gives the next system its turn, and applies whatever `Commands` are then due.
    pub fn run_and_apply(&mut self, world: &mut World) -> Option<(Arc<SystemInfo>, Outcome)> {
        let turn = self.run_next(world);
        while self.apply_next(world).is_some() {}
        turn
    }

    /// Drops the rest of the frame. The `Commands` that have been queued are still applied.
    pub fn abandon_frame(&mut self, world: &mut World) {
        self.waiting.clear();
        self.due.extend(self.passes.drain(..).rev().flat_map(|pass| pass.unapplied));
        while self.apply_next(world).is_some() {}
    }

    /// Runs a pass as Bevy would have, whatever the plan says.
    pub fn run_whole_pass(world: &mut World, schedule: InternedScheduleLabel) {
        world.try_resource_scope(|world, mut stepper: Mut<Self>| {
            stepper.abandon_frame(world);
            let plan = mem::take(&mut stepper.plan);
            stepper.reset_plan();
            stepper.begin_pass(schedule);
            while stepper.is_mid_pass() {
                stepper.run_and_apply(world);
            }
            stepper.plan = plan;
        });
    }
}
