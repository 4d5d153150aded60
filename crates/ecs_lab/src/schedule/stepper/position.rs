//! Taking the stepper back to an earlier moment.

use std::collections::VecDeque;

use bevy::{
    ecs::{change_detection::Tick, schedule::InternedScheduleLabel},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Pass, Stepper};
use crate::schedule::{
    Clocks, PlannedSystem, SteppedSchedules, execute::with_system, system_info::SystemId,
};

/// Where a [`Stepper`] has got to, saved so that it can go back there.
pub struct StepperPosition {
    plan: Vec<PlannedSystem>,
    cursors: Vec<(InternedScheduleLabel, usize)>,
    waiting: VecDeque<(InternedScheduleLabel, Option<Clocks>)>,
    pub last_runs: HashMap<SystemId, Tick>,
}

impl Stepper {
    pub fn position(&self, world: &World) -> StepperPosition {
        let mut last_runs = HashMap::new();
        for schedule in &world.resource::<SteppedSchedules>().schedules {
            for (&key, system) in schedule.borrowed.iter().flat_map(|borrowed| &borrowed.systems) {
                last_runs.insert((schedule.label, key), system.get_last_run());
            }
        }
        StepperPosition {
            plan: self.plan.clone(),
            cursors: self.passes.iter().map(|pass| (pass.schedule, pass.cursor)).collect(),
            waiting: self.waiting.clone(),
            last_runs,
        }
    }

    /// Call it between passes. `new_tick` maps a tick of that time to the tick that replaces it.
    pub fn go_to(
        &mut self,
        world: &mut World,
        position: &StepperPosition,
        new_tick: impl Fn(Tick) -> Tick,
    ) {
        let index_of = |planned: &PlannedSystem| {
            position.plan.iter().position(|saved| saved.system == planned.system)
        };
        for part in self.plan.chunk_by_mut(|a, b| a.system.schedule == b.system.schedule) {
            part.sort_by_key(|planned| index_of(planned).unwrap_or(usize::MAX));
        }
        for planned in &mut self.plan {
            planned.on = index_of(planned).is_none_or(|index| position.plan[index].on);
            if let Some(&last_run) = position.last_runs.get(&planned.system.id()) {
                with_system(world, &planned.system, |system, _| {
                    system.set_last_run(new_tick(last_run));
                });
            }
        }
        let cursors = position.cursors.iter();
        self.passes = cursors.map(|&(schedule, cursor)| Pass::new(schedule, cursor)).collect();
        self.waiting = position.waiting.clone();
    }
}
