//! A moment of a sandbox that can be gone back to. It has the World, the schedule's position, the change
//! ticks, the recorded steps and the selection.

use bevy::{
    ecs::{
        change_detection::{ComponentTicks, Tick},
        component::ComponentId,
    },
    prelude::*,
};

use super::{SavedWorld, discard_script, saved_world, with_sandbox};
use crate::{
    recording::StepLog,
    resources::LabAccess,
    schedule::{self, Stepper, StepperPosition},
    stepping::{self, Pace, Playback, with_driver},
    world::{Inspector, Selection},
};

pub struct Checkpoint {
    world: SavedWorld,
    ticks: Vec<(Entity, ComponentId, ComponentTicks)>,
    position: StepperPosition,
    pace: Pace,
    log: StepLog,
    selected: Option<Selection>,
    query: Option<String>,
}

impl Checkpoint {
    pub fn new(world: &mut World) -> Self {
        let saved = SavedWorld::new(world);
        let mut ticks = Vec::new();
        for kind in saved.0.scope.kinds.iter().filter(|kind| kind.is_host_type) {
            for &(entity, _) in saved.0.values(kind.id) {
                let own = world.entity(entity).get_change_ticks_by_id(kind.id);
                ticks.extend(own.map(|own| (entity, kind.id, own)));
            }
        }
        let lab = world.lab();
        Self {
            world: saved,
            ticks,
            position: world.resource::<Stepper>().position(world),
            pace: lab.get::<Playback>().pace,
            log: lab.get::<StepLog>().clone(),
            selected: lab.get::<Inspector>().selected.clone(),
            query: lab.get::<Inspector>().query.clone(),
        }
    }

    pub fn restore(&self, world: &mut World) {
        discard_script(world);
        schedule::borrow_systems(world);
        with_driver(world, |driver| driver.start_over());
        let new_ids = saved_world::restore(world, &self.world.0).new_ids;

        // To the rest of the app everything must look new, and to each watched system exactly what
        // did then. So each tick gets a new one, and they keep their order.
        let data = self.ticks.iter().flat_map(|(.., ticks)| [ticks.added, ticks.changed]);
        let mut old: Vec<_> =
            data.chain(self.position.last_runs.values().copied()).map(Tick::get).collect();
        old.sort_unstable();
        old.dedup();
        let new: Vec<_> = old.iter().map(|_| world.increment_change_tick()).collect();
        let new_tick = |tick: Tick| new[old.partition_point(|&other| other < tick.get())];
        for &(entity, id, ticks) in &self.ticks {
            let entity = new_ids.get(&entity).copied().unwrap_or(entity);
            if let Some(mut value) = world.get_mut_by_id(entity, id) {
                value.set_last_added(new_tick(ticks.added));
                value.set_last_changed(new_tick(ticks.changed));
            }
        }
        world.resource_scope(|world, mut stepper: Mut<Stepper>| {
            stepper.go_to(world, &self.position, new_tick);
        });

        let lab = world.lab_mut();
        *lab.get_mut() = self.log.clone();
        stepping::set_pace(lab, self.pace);
        lab.get_mut::<Inspector>().selected = self.selected.clone();
        lab.get_mut::<Inspector>().query = self.query.clone();
        lab.dismiss_notice();
        with_sandbox(world, |sandbox, world| sandbox.after_rewind(world));
        with_driver(world, |driver| driver.resume_after_rewind());
    }
}
