//! Finds the systems that the student's file has added, for a rule about where or when they run.

use bevy::{
    ecs::{change_detection::Tick, schedule::InternedScheduleLabel},
    prelude::*,
};

/// One of the student's systems.
pub struct OwnSystem {
    /// The name of its function.
    pub name: String,
    /// The schedule that it was added to.
    pub schedule: InternedScheduleLabel,
    /// This changes each time that the system runs.
    pub last_run: Tick,
}

/// Returns the student's systems, in every schedule that has run. Observers are in no schedule.
pub fn own_systems(world: &World) -> Vec<OwnSystem> {
    let mut found = Vec::new();
    for (_, schedule) in world.resource::<Schedules>().iter() {
        for (_, system) in schedule.systems().into_iter().flatten() {
            if is_own(&system.name()) {
                found.push(OwnSystem {
                    name: system.name().shortname().to_string(),
                    schedule: schedule.label(),
                    last_run: system.get_last_run(),
                });
            }
        }
    }
    // Schedules come in no fixed order, and a message should be the same each time.
    found.sort_by(|first, second| first.name.cmp(&second.name));
    found
}

/// A compiled check includes the student's file as a module named `exercise`. An interpreted system is
/// the only kind whose name has no path.
pub fn is_own(system_name: &str) -> bool {
    system_name.contains("::exercise::") || !system_name.contains("::")
}
