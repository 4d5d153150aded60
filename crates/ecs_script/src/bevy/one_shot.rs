//! One-shot systems, which are in no schedule and run when a command asks for them.
//!
//! As in Bevy, each is kept on an entity of its own, so that its `Local`s last from run to run.

use std::sync::Arc;

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use super::{instance::Instance, recording::SystemFunction, runner::Runner, systems::make_system};
use crate::{diagnostics::ErrorKind, ir::FunctionId};

const STEPS_TO_MAKE: usize = 12_000;
const STEPS_TO_RUN: usize = 500;

/// It is empty while its system runs.
#[derive(Component)]
struct OneShot(Option<ScheduleSystem>);

/// Marks the system that `run_system_cached` has made for this function.
#[derive(Component)]
struct CachedFor(FunctionId);

impl Instance {
    pub fn make_one_shot(
        self: &Arc<Self>,
        world: &mut World,
        entity: Entity,
        function: &SystemFunction,
    ) -> Result<(), ErrorKind> {
        self.state().spend(STEPS_TO_MAKE + 20 * world.archetypes().len())?;
        let mut system = make_system(Runner::new(self, function, 0), world);
        system.initialize(world);
        world.entity_mut(entity).insert(OneShot(Some(system)));
        Ok(())
    }

    /// Finds the entity that holds a function's system, or else spawns one.
    pub fn cached_one_shot(
        self: &Arc<Self>,
        world: &mut World,
        function: &SystemFunction,
    ) -> Result<Entity, ErrorKind> {
        self.state().spend(STEPS_TO_RUN + 20 * world.archetypes().len())?;
        let mut cached = world.query::<(Entity, &CachedFor)>();
        if let Some((entity, _)) = cached.iter(world).find(|(_, known)| known.0 == function.id) {
            return Ok(entity);
        }
        let entity = world.spawn(CachedFor(function.id)).id();
        self.count_entity(world, entity)?;
        self.make_one_shot(world, entity, function)?;
        Ok(entity)
    }

    /// Runs a system, and then applies its commands.
    pub fn run_one_shot(&self, world: &mut World, entity: Entity) -> Result<(), ErrorKind> {
        self.state().spend(STEPS_TO_RUN)?;
        let mut holder = world.get_mut::<OneShot>(entity).ok_or(ErrorKind::DespawnedEntity)?;
        let Some(mut system) = holder.0.take() else { return Ok(()) };
        // Its real parameters are always there, and the script's own errors are kept in the state.
        system.run_without_applying_deferred((), world).ok();
        // The system goes back before its commands are applied, since they may run it again.
        system.queue_deferred(world.into());
        if let Some(mut holder) = world.get_mut::<OneShot>(entity) {
            holder.0 = Some(system);
        }
        world.flush();
        Ok(())
    }
}
