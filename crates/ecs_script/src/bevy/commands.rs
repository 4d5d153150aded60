//! Applies a script's commands at the sync point.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    entities::despawn_tree,
    instance::Instance,
    observers::{ScriptObserver, make_observer},
    recording::SystemFunction,
    storage::{Storage, StorageKind},
};
use crate::{
    diagnostics::{ErrorKind, Position},
    ir::DataId,
    library::Data,
    run::Value,
};

/// How deeply observers may trigger one another. Bevy runs each inside the command before it.
const MAX_COMMAND_DEPTH: usize = 48;
const STEPS_PER_OBSERVER: usize = 12_000;
const STEPS_PER_ARCHETYPE: usize = 40_000;
const STEPS_PER_DESPAWN: usize = 100;

pub enum Command {
    /// Notes that the script has spawned this entity.
    CountEntity(Entity),
    Entity(Entity, EntityCommand, IfMissing),
    InsertResource(NewComponent),
    RemoveResource(DataId),
    Trigger(DataId, Value),
    WriteMessage(DataId, Value),
    /// Runs the one-shot system that this entity holds.
    RunSystem(Entity),
    RunCachedSystem(SystemFunction),
}

pub enum EntityCommand {
    Insert(Vec<NewComponent>),
    Remove(Vec<DataId>),
    Despawn,
    DespawnChildren,
    SetParent(Entity),
    /// Takes the entity out of the children of this parent, if it is among them.
    LeaveParent(Entity),
    DetachChildren,
    /// Spawns an observer of this entity.
    Observe(SystemFunction),
    BecomeObserver(SystemFunction),
    BecomeSystem(SystemFunction),
}

/// What a command does if its entity has been despawned. Each does what it does in Bevy.
#[derive(Clone, Copy)]
pub enum IfMissing {
    Fail,
    Warn,
    Ignore,
}

/// A component or a resource that is on its way into the World.
#[derive(Clone)]
pub struct NewComponent {
    pub id: DataId,
    pub value: Value,
    /// Whether it takes the place of one that is there already.
    pub replaces: bool,
}

impl Command {
    pub fn values(&self) -> Vec<&Value> {
        match self {
            Self::Entity(_, EntityCommand::Insert(components), _) => {
                components.iter().map(|new| &new.value).collect()
            }
            Self::InsertResource(NewComponent { value, .. })
            | Self::Trigger(_, value)
            | Self::WriteMessage(_, value) => {
                vec![value]
            }
            _ => Vec::new(),
        }
    }
}

type Applied = Result<(), ErrorKind>;

impl Instance {
    /// Applies the commands of one run, each with whatever it sets off.
    pub fn apply_commands(self: &Arc<Self>, world: &mut World, commands: Vec<(Position, Command)>) {
        self.state().command_depth += 1;
        let is_too_deep = self.state().command_depth > MAX_COMMAND_DEPTH;
        for (position, command) in commands {
            let archetypes = world.archetypes().len();
            let result = match command {
                // Even after an error the entity exists, and must be known for the script's clean-up.
                Command::CountEntity(entity) => self.count_entity(world, entity),
                _ if self.state().error.is_some() => continue,
                _ if is_too_deep => Err(ErrorKind::EndlessObservers),
                _ => self.apply(world, position, command),
            };
            world.flush();
            let mut state = self.state();
            let steps = STEPS_PER_ARCHETYPE * (world.archetypes().len() - archetypes);
            if let Err(error) = result.and_then(|()| state.spend(steps)) {
                state.error.get_or_insert(error.at(position));
            }
        }
        self.state().command_depth -= 1;
    }

    fn apply(self: &Arc<Self>, world: &mut World, position: Position, command: Command) -> Applied {
        match command {
            Command::CountEntity(entity) => self.count_entity(world, entity),
            Command::Entity(entity, _, if_missing) if world.get_entity(entity).is_err() => {
                match if_missing {
                    IfMissing::Fail => Err(ErrorKind::DespawnedEntity),
                    IfMissing::Warn => {
                        self.state().warn(ErrorKind::AlreadyDespawned.at(position));
                        Ok(())
                    }
                    IfMissing::Ignore => Ok(()),
                }
            }
            Command::Entity(entity, EntityCommand::Despawn, _)
                if world.entity(entity).contains::<ScriptObserver>() =>
            {
                world.despawn(entity);
                Ok(())
            }
            Command::Entity(entity, command, _) => {
                self.check_may_touch(world, entity)?;
                self.apply_to_entity(world, entity, command)
            }
            Command::InsertResource(resource) => self.insert_resource(world, resource),
            Command::RemoveResource(id) => {
                // The host's own systems would panic without their resources.
                let storage = self.storage(id).ok().filter(|storage| storage.is_in_pool());
                world
                    .remove_resource_by_id(storage.ok_or_else(|| self.read_only(id))?.component_id);
                Ok(())
            }
            Command::Trigger(id, event) => self.trigger(world, id, event),
            Command::WriteMessage(id, message) => self.write_message(world, id, message),
            Command::RunSystem(entity) => self.run_one_shot(world, entity),
            Command::RunCachedSystem(function) => {
                let entity = self.cached_one_shot(world, &function)?;
                self.run_one_shot(world, entity)
            }
        }
    }

    pub fn write_message(&self, world: &mut World, id: DataId, message: Value) -> Applied {
        let storage = self.storage(id)?;
        let holder =
            storage.holder(world).filter(|_| world.contains_resource_by_id(storage.component_id));
        let holder = holder
            .and_then(|holder| world.get_entity_mut(holder).ok())
            .ok_or_else(|| self.missing(id))?;
        storage
            .set(&mut holder.into(), message, true, &self.converter)
            .ok_or(ErrorKind::CannotConvert)
    }

    fn apply_to_entity(
        self: &Arc<Self>,
        world: &mut World,
        entity: Entity,
        command: EntityCommand,
    ) -> Applied {
        match command {
            EntityCommand::Insert(components) => self.insert(world, entity, components),
            EntityCommand::Remove(components) => self.remove(world, entity, components),
            EntityCommand::Despawn => self.despawn(world, entity),
            EntityCommand::DespawnChildren => {
                let children = world.get::<Children>(entity).map(|children| children.to_vec());
                children
                    .into_iter()
                    .flatten()
                    .rev()
                    .try_for_each(|child| self.despawn(world, child))
            }
            EntityCommand::SetParent(parent) => {
                self.check_may_touch(world, parent)?;
                self.pay_to_leave_parent(world, entity)?;
                world.entity_mut(entity).insert(ChildOf(parent));
                Ok(())
            }
            EntityCommand::LeaveParent(parent) => {
                if world.get::<ChildOf>(entity) == Some(&ChildOf(parent)) {
                    self.pay_to_leave_parent(world, entity)?;
                    world.entity_mut(entity).remove::<ChildOf>();
                }
                Ok(())
            }
            EntityCommand::DetachChildren => {
                let count = world.get::<Children>(entity).map_or(0, |children| children.len());
                world.entity_mut(entity).remove::<Children>();
                self.state().spend(STEPS_PER_DESPAWN * count)
            }
            EntityCommand::BecomeSystem(function) => self.make_one_shot(world, entity, &function),
            EntityCommand::Observe(function) => {
                let observer = self.observer(world, &function)?.with_entity(entity);
                let observer = world.spawn((observer, ScriptObserver)).id();
                self.count_entity(world, observer)
            }
            EntityCommand::BecomeObserver(function) => {
                let observer = self.observer(world, &function)?;
                world.entity_mut(entity).insert((observer, ScriptObserver));
                Ok(())
            }
        }
    }

    fn observer(
        self: &Arc<Self>,
        world: &mut World,
        function: &SystemFunction,
    ) -> Result<Observer, ErrorKind> {
        self.state().spend(STEPS_PER_OBSERVER + 20 * world.archetypes().len())?;
        let invalid =
            || ErrorKind::InvalidObserver { name: self.code.labels[function.id].name.clone() };
        make_observer(self, function, world).ok_or_else(invalid)
    }

    fn despawn(&self, world: &mut World, entity: Entity) -> Applied {
        self.pay_to_leave_parent(world, entity)?;
        let count = despawn_tree(world, entity);
        self.state().spend(STEPS_PER_DESPAWN * count)
    }

    /// Bevy searches the parent's list from its end for a child that leaves.
    fn pay_to_leave_parent(&self, world: &World, entity: Entity) -> Applied {
        let siblings = world
            .get::<ChildOf>(entity)
            .and_then(|child_of| world.get::<Children>(child_of.parent()));
        let later_siblings = siblings
            .and_then(|siblings| siblings.iter().rev().position(|sibling| sibling == entity));
        self.state().spend(later_siblings.unwrap_or(0) / 2)
    }

    /// A bundle is inserted one component at a time, and those that the script observes go in last
    /// and come out first. So an observer finds the rest of the bundle, as it does when compiled.
    fn insert(
        &self,
        world: &mut World,
        entity: Entity,
        mut components: Vec<NewComponent>,
    ) -> Applied {
        components.sort_by_key(|component| self.observed.contains(&component.id));
        for NewComponent { id, value, replaces } in components {
            let storage = self.storage(id)?;
            if Some(storage.component_id) == world.component_id::<ChildOf>() {
                let parent = ChildOf::from_value(&value).map_err(|error| *error)?.parent();
                self.check_may_touch(world, parent)?;
                self.pay_to_leave_parent(world, entity)?;
            }
            // An observer of the component before may have despawned the entity.
            let Ok(mut entity) = world.get_entity_mut(entity) else { break };
            if replaces || !entity.contains_id(storage.component_id) {
                storage
                    .insert(&mut entity, value, &self.converter)
                    .ok_or(ErrorKind::CannotConvert)?;
            }
        }
        Ok(())
    }

    fn remove(&self, world: &mut World, entity: Entity, mut components: Vec<DataId>) -> Applied {
        components.sort_by_key(|id| !self.observed.contains(id));
        for id in components {
            let component_id = self.storage(id)?.component_id;
            if Some(component_id) == world.component_id::<ChildOf>() {
                self.pay_to_leave_parent(world, entity)?;
            }
            let Ok(mut entity) = world.get_entity_mut(entity) else { break };
            entity.remove_by_id(component_id);
        }
        Ok(())
    }

    pub fn insert_resource(
        &self,
        world: &mut World,
        NewComponent { id, value, replaces }: NewComponent,
    ) -> Applied {
        let storage = self.storage(id)?;
        if !replaces && world.contains_resource_by_id(storage.component_id) {
            return Ok(());
        }
        if !self.recording.is_program && matches!(storage.kind, StorageKind::Real(_)) {
            return Err(self.read_only(id));
        }
        let holder = storage.holder(world).unwrap_or_else(|| world.spawn_empty().id());
        let mut holder = world.get_entity_mut(holder).map_err(|_| self.missing(id))?;
        storage.insert(&mut holder, value, &self.converter).ok_or(ErrorKind::CannotConvert)?;
        world.flush();
        Ok(())
    }

    fn storage(&self, id: DataId) -> Result<&Storage, ErrorKind> {
        self.storages.get(id).ok_or(ErrorKind::CannotConvert)
    }
}
