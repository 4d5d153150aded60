//! Where a [`Stepper`] stands, kept so that it can stand there again.

use bevy::ecs::{change_detection::Tick, schedule::SystemKey, system::System};

use super::Stepper;

pub struct Bookmark {
    /// The systems in order, each with whether it is on.
    plan: Vec<(SystemKey, bool)>,
    cursor: Option<usize>,
    pub last_runs: Vec<(SystemKey, Tick)>,
}

impl Stepper {
    pub fn bookmark(&self) -> Bookmark {
        let systems = self.borrowed.iter().flat_map(|borrowed| &borrowed.systems);
        Bookmark {
            plan: self.plan.iter().map(|planned| (planned.system.key, planned.on)).collect(),
            cursor: self.cursor,
            last_runs: systems.map(|(&key, system)| (key, system.get_last_run())).collect(),
        }
    }

    /// Call it between passes. `new_tick` gives what stands now for a tick of the bookmark's.
    pub fn go_to(&mut self, bookmark: &Bookmark, new_tick: impl Fn(Tick) -> Tick) {
        let place = |key| bookmark.plan.iter().position(|it| it.0 == key);
        self.plan.sort_by_key(|planned| place(planned.system.key).unwrap_or(usize::MAX));
        for planned in &mut self.plan {
            planned.on = place(planned.system.key).is_none_or(|place| bookmark.plan[place].1);
        }
        self.cursor = bookmark.cursor;
        for &(key, last_run) in &bookmark.last_runs {
            if let Some(system) = self.borrowed.as_mut().and_then(|it| it.systems.get_mut(&key)) {
                system.set_last_run(new_tick(last_run));
            }
        }
    }
}
