//! The systems as the lab runs them, which an experiment may have changed.

use std::sync::Arc;

use bevy::ecs::schedule::SystemKey;

use super::{ScheduleInfo, SystemInfo};

#[derive(Clone)]
pub struct PlannedSystem {
    pub system: Arc<SystemInfo>,
    pub on: bool,
}

/// Plans one schedule as Bevy would run it. With `shows_last_sync`, applying its last `Commands` is a step.
pub fn plan_schedule(info: &ScheduleInfo, shows_last_sync: bool) -> Vec<PlannedSystem> {
    let mut systems = info.systems.clone();
    let mut after_last_sync = info.systems.iter().rev().take_while(|system| !system.is_sync_point);
    let author = after_last_sync.find(|system| system.has_commands && !system.is_engine);
    if let Some(author) = author.filter(|_| shows_last_sync) {
        systems.push(Arc::new(SystemInfo::sync_point(author.schedule, SystemKey::default())));
    }
    systems.into_iter().map(|system| PlannedSystem { system, on: true }).collect()
}

/// The index of the app's next system after the one at `index`, if their schedule has another.
pub fn next_in_schedule(plan: &[PlannedSystem], index: usize) -> Option<usize> {
    let schedule = plan.get(index)?.system.schedule;
    let next = (index + 1..plan.len()).find(|&later| !plan[later].system.is_engine)?;
    (plan[next].system.schedule == schedule).then_some(next)
}
