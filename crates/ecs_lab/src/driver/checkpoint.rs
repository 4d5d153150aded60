//! A moment of a sandbox that can be gone back to: the World, the schedule, and what counts as changed.

use bevy::{
    ecs::{
        change_detection::{ComponentTicks, Tick},
        component::ComponentId,
    },
    prelude::*,
};

use super::with_driver;
use crate::{
    EcsLab, Pace, SavedWorld, saved_world,
    schedule::{self, Bookmark, Stepper},
    selection::Selection,
};

pub struct Checkpoint {
    world: SavedWorld,
    ticks: Vec<(Entity, ComponentId, ComponentTicks)>,
    bookmark: Bookmark,
    pace: Pace,
    selected: Option<Selection>,
}

impl Checkpoint {
    pub fn new(world: &mut World) -> Self {
        let saved = SavedWorld::new(world);
        let mut ticks = Vec::new();
        for kind in saved.0.scope.kinds.iter().filter(|kind| kind.is_the_apps) {
            for &(entity, _) in saved.0.values(kind.id) {
                ticks.extend(
                    world
                        .entity(entity)
                        .get_change_ticks_by_id(kind.id)
                        .map(|it| (entity, kind.id, it)),
                );
            }
        }
        let (lab, bookmark) = (world.resource::<EcsLab>(), world.resource::<Stepper>().bookmark());
        Self { world: saved, ticks, bookmark, pace: lab.pace, selected: lab.panel.selected.clone() }
    }

    pub fn restore(&self, world: &mut World) {
        #[cfg(feature = "workbench")]
        {
            crate::stop_script(world);
            world.resource_mut::<crate::workbench::Workbench>().clear_output();
        }
        schedule::borrow_systems(world);
        with_driver(world, |driver| driver.start_over());
        let (_, new_ids) = saved_world::restore(world, &self.world.0);

        // To the rest of the app everything must look new, and to each watched system exactly what
        // did then. So each tick gets a new one, and they keep their order.
        let data = self.ticks.iter().flat_map(|(.., ticks)| [ticks.added, ticks.changed]);
        let mut old: Vec<_> =
            data.chain(self.bookmark.last_runs.iter().map(|it| it.1)).map(Tick::get).collect();
        old.sort_unstable();
        old.dedup();
        let new: Vec<_> = old.iter().map(|_| world.increment_change_tick()).collect();
        let new_tick = |tick: Tick| new[old.partition_point(|&it| it < tick.get())];
        for &(entity, id, ticks) in &self.ticks {
            if let Some(mut value) =
                world.get_mut_by_id(new_ids.get(&entity).copied().unwrap_or(entity), id)
            {
                value.set_last_added(new_tick(ticks.added));
                value.set_last_changed(new_tick(ticks.changed));
            }
        }
        world.resource_mut::<Stepper>().go_to(&self.bookmark, new_tick);

        let mut lab = world.resource_mut::<EcsLab>();
        lab.set_pace(self.pace);
        (lab.panel.selected, lab.notice) = (self.selected.clone(), None);
        if let Some(mut sandbox) = lab.sandbox.take() {
            sandbox.after_rewind(world);
            world.resource_mut::<EcsLab>().sandbox.get_or_insert(sandbox);
        }
        with_driver(world, |driver| {
            driver.state.last_pass = default();
            driver.keep_log();
        });
    }
}
