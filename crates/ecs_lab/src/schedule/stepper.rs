//! Bevy's single-threaded executor, in a form that can stop after any system.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use bevy::{
    ecs::{
        change_detection::Tick,
        error::ErrorContext,
        schedule::{InternedScheduleLabel, NodeId, SystemKey},
        system::RunSystemError,
    },
    platform::collections::HashMap,
    prelude::*,
};

use super::{
    SandboxMode, ScheduleInfo, SystemInfo,
    borrow::{Borrowed, BuildReason},
};
use crate::data_kind::short_name;

#[derive(Resource)]
pub struct Stepper {
    pub schedule: InternedScheduleLabel,
    /// This is empty until Bevy has built the schedule.
    pub info: Arc<ScheduleInfo>,
    /// The systems as the lab runs them, which an experiment may have changed.
    pub plan: Vec<PlannedSystem>,
    /// Whether applying the last `Commands` of a pass is a step of its own.
    pub stops_before_last_sync: bool,
    /// It is called before each turn, and with `None` after it.
    pub on_turn: fn(&mut World, Option<Turn>),

    /// What happens when the app runs the schedule while its systems are borrowed.
    pub(super) on_run: fn(&mut World),
    pub(super) borrowed: Option<Borrowed>,
    pub(super) build_reason: BuildReason,
    /// The index in `plan` that a pass under way has reached.
    cursor: Option<usize>,
    /// For each system and set whose conditions this pass has evaluated, the first that was false.
    false_conditions: HashMap<NodeId, Option<String>>,
    /// The systems whose `Commands` wait for a sync point.
    unapplied: Vec<Arc<SystemInfo>>,
    /// The systems whose `Commands` have reached their sync point, and are to be applied now.
    due: VecDeque<Arc<SystemInfo>>,
}

#[derive(Clone)]
pub struct PlannedSystem {
    pub system: Arc<SystemInfo>,
    pub on: bool,
}

/// Where a [`Stepper`] has got to, saved so that it can go back there.
pub struct StepperPosition {
    plan: Vec<PlannedSystem>,
    cursor: Option<usize>,
    pub last_runs: HashMap<SystemKey, Tick>,
}

/// Who the stepper has given the World to.
pub enum Turn {
    System(Arc<SystemInfo>),
    /// The `Commands` that this system has queued.
    Commands(Arc<SystemInfo>),
}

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

impl Stepper {
    pub fn new(schedule: InternedScheduleLabel, on_run: fn(&mut World)) -> Self {
        Self {
            schedule,
            info: default(),
            plan: Vec::new(),
            stops_before_last_sync: false,
            on_turn: |_, _| {},
            on_run,
            borrowed: None,
            build_reason: default(),
            cursor: None,
            false_conditions: default(),
            unapplied: Vec::new(),
            due: VecDeque::new(),
        }
    }

    pub fn has_systems(&self) -> bool {
        self.borrowed.is_some()
    }

    pub fn is_mid_pass(&self) -> bool {
        self.cursor.is_some()
    }

    /// Puts every system back on, in Bevy's order.
    pub fn reset_plan(&mut self) {
        let mut systems = self.info.systems.clone();
        let mut after_last_sync = systems.iter().rev().take_while(|system| !system.is_sync_point);
        if self.stops_before_last_sync && after_last_sync.any(|system| system.has_commands) {
            systems.push(Arc::new(SystemInfo::sync_point(self.schedule, SystemKey::default())));
        }
        self.plan = systems.into_iter().map(|system| PlannedSystem { system, on: true }).collect();
    }

    /// The system that the next step will run.
    pub fn next_up(&self) -> Option<&Arc<SystemInfo>> {
        let index = self.next_on(self.cursor.unwrap_or(0)).or(self.next_on(0))?;
        Some(&self.plan[index].system)
    }

    fn next_on(&self, from: usize) -> Option<usize> {
        (from..self.plan.len()).find(|&index| self.plan[index].on)
    }

    /// The systems that have run, and whose `Commands` have not been applied yet.
    pub fn unapplied(&self) -> &[Arc<SystemInfo>] {
        &self.unapplied
    }

    /// Begins a pass, and stops before its first system.
    pub fn begin_pass(&mut self) {
        self.cursor = Some(0);
    }

    /// Gives the next system its turn. Afterwards, call [`Self::apply_next`] until it is done.
    pub fn run_next(&mut self, world: &mut World) -> Option<(Arc<SystemInfo>, Outcome)> {
        let Some(index) = self.next_on(self.cursor.unwrap_or(0)) else {
            self.end_pass();
            return None;
        };
        let system = self.plan[index].system.clone();
        (self.on_turn)(world, Some(Turn::System(system.clone())));
        let outcome = match self.false_condition(world, &system) {
            Some(condition) => Outcome::SkippedByCondition(condition),
            None => self.run(world, &system),
        };
        (self.on_turn)(world, None);
        if let Outcome::Panicked(_) = outcome {
            self.plan[index].on = false;
        }
        self.cursor = Some(index + 1);
        if self.next_on(index + 1).is_none() {
            self.end_pass();
        }
        Some((system, outcome))
    }

    /// Applies the `Commands` of one system, if it is time to, and says whose they were.
    pub fn apply_next(&mut self, world: &mut World) -> Option<Arc<SystemInfo>> {
        let system = self.due.pop_front()?;
        let borrowed = self.borrowed.as_mut()?.systems.get_mut(&system.key)?;
        (self.on_turn)(world, Some(Turn::Commands(system.clone())));
        borrowed.apply_deferred(world);
        (self.on_turn)(world, None);
        Some(system)
    }

    /// Gives the next system its turn, and applies whatever `Commands` are then due.
    pub fn run_and_apply(&mut self, world: &mut World) -> Option<(Arc<SystemInfo>, Outcome)> {
        let turn = self.run_next(world);
        while self.apply_next(world).is_some() {}
        turn
    }

    /// Ends a pass without running the rest of it. What has been queued is still applied.
    pub fn abandon_pass(&mut self, world: &mut World) {
        self.end_pass();
        while self.apply_next(world).is_some() {}
    }

    /// Runs a pass as Bevy would have, whatever the plan says.
    pub fn run_whole_pass(world: &mut World) {
        world.try_resource_scope(|world, mut stepper: Mut<Self>| {
            stepper.abandon_pass(world);
            let plan = std::mem::take(&mut stepper.plan);
            stepper.reset_plan();
            stepper.begin_pass();
            while stepper.is_mid_pass() {
                stepper.run_and_apply(world);
            }
            stepper.plan = plan;
        });
    }

    pub fn position(&self) -> StepperPosition {
        let systems = self.borrowed.iter().flat_map(|borrowed| &borrowed.systems);
        StepperPosition {
            plan: self.plan.clone(),
            cursor: self.cursor,
            last_runs: systems.map(|(&key, system)| (key, system.get_last_run())).collect(),
        }
    }

    /// Call it between passes. `new_tick` maps a tick of that time to the tick that replaces it.
    pub fn go_to(&mut self, position: &StepperPosition, new_tick: impl Fn(Tick) -> Tick) {
        let index_of = |planned: &PlannedSystem| {
            position.plan.iter().position(|saved| saved.system == planned.system)
        };
        self.plan.sort_by_key(|planned| index_of(planned).unwrap_or(usize::MAX));
        for planned in &mut self.plan {
            planned.on = index_of(planned).is_none_or(|index| position.plan[index].on);
        }
        self.cursor = position.cursor;
        for (key, system) in self.borrowed.iter_mut().flat_map(|borrowed| &mut borrowed.systems) {
            if let Some(&last_run) = position.last_runs.get(key) {
                system.set_last_run(new_tick(last_run));
            }
        }
    }

    fn end_pass(&mut self) {
        self.cursor = None;
        self.false_conditions.clear();
        self.due.extend(self.unapplied.drain(..));
    }

    /// Like Bevy, this evaluates every condition even after one is false, and a set's once in a pass. That
    /// matters because a condition such as `on_timer` changes its own state each time.
    fn false_condition(&mut self, world: &mut World, system: &SystemInfo) -> Option<String> {
        let conditions = &mut self.borrowed.as_mut()?.conditions;
        let mut first_false = None;
        let sets = system.sets.iter().map(|&set| NodeId::Set(set));
        for node in sets.chain([NodeId::System(system.key)]) {
            let false_condition = self.false_conditions.entry(node).or_insert_with(|| {
                let mut false_condition = None;
                for condition in conditions.get_mut(&node).into_iter().flatten() {
                    let result = condition.condition.run((), world);
                    if !matches!(result, Ok(true)) && false_condition.is_none() {
                        false_condition = Some(short_name(&condition.name()));
                    }
                    if let Err(RunSystemError::Failed(error)) = result {
                        report(world, error, condition);
                    }
                }
                false_condition
            });
            first_false = first_false.or(false_condition.clone());
        }
        first_false
    }

    fn run(&mut self, world: &mut World, info: &Arc<SystemInfo>) -> Outcome {
        let Some(system) =
            self.borrowed.as_mut().and_then(|borrowed| borrowed.systems.get_mut(&info.key))
        else {
            // Only a sync point has no system.
            self.due.extend(self.unapplied.drain(..));
            return Outcome::Ran;
        };
        let catches_panics = SandboxMode::is_on(world);
        let mut run = || system.run_without_applying_deferred((), world);
        let result = if catches_panics { catch_unwind(AssertUnwindSafe(run)) } else { Ok(run()) };
        if info.has_commands {
            self.unapplied.push(info.clone());
        }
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
}

impl Outcome {
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Panicked(_))
    }
}

/// Hands an error to the app's error handler, as Bevy's executor does.
fn report(world: &World, error: BevyError, system: &impl System) {
    let context = ErrorContext::System { name: system.name(), last_run: system.get_last_run() };
    world.fallback_error_handler()(error, context);
}
