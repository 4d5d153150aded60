//! A program that has been given its places in one World.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::{
    ecs::{query::FilteredAccess, resource::IS_RESOURCE},
    prelude::*,
};

use super::{
    definitions::Role,
    fault::Fault,
    query::Term,
    run::{Machine, Queued, Shared, Value},
    slots::{
        COMPONENT_SLOTS, EVENT_SLOTS, EventSlot, MESSAGE_SLOTS, Prepared, RESOURCE_SLOTS, Storage,
    },
    tree::{Command, Parameter, Program, Trigger},
};
use crate::world::is_the_apps_entity;

/// How deep observers may trigger one another. Bevy runs each inside the command before it.
const MOST_NESTED: usize = 16;

pub struct Installed {
    pub program: Program,
    /// By definition, for each component, resource and message.
    storage: Vec<Option<Storage>>,
    shared: Mutex<Shared>,
}

impl Installed {
    pub fn new(world: &mut World, program: Program) -> Result<Self, Fault> {
        let mut storage = Vec::new();
        for (index, definition) in program.definitions.iter() {
            let place = place_in_pool(&program, index);
            let full = |role: Role, count: usize| {
                definition.at.fault(
                    "script-too-many-types",
                    &[("count", &count.to_string()), ("name", &format!("{role:?}"))],
                )
            };
            storage.push(match (definition.role, definition.host) {
                (None | Some(Role::States), _) => None,
                (Some(_), Some(type_id)) => Storage::of_host(world, index, type_id),
                (Some(Role::Event), None) if place < EVENT_SLOTS.len() => None,
                (Some(role @ Role::Event), None) => return Err(full(role, EVENT_SLOTS.len())),
                (Some(role @ Role::Message), None) => {
                    let slot =
                        MESSAGE_SLOTS.get(place).ok_or_else(|| full(role, MESSAGE_SLOTS.len()))?;
                    Some(Storage::of_message(world, index, *slot))
                }
                (Some(role), None) => {
                    let pool =
                        if role == Role::Component { COMPONENT_SLOTS } else { RESOURCE_SLOTS };
                    Some(Storage::of_script(
                        world,
                        index,
                        *pool.get(place).ok_or_else(|| full(role, pool.len()))?,
                    ))
                }
            });
        }
        Ok(Self { program, storage, shared: Mutex::default() })
    }

    pub fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn storage(&self, definition: usize) -> Option<&Storage> {
        self.storage.get(definition)?.as_ref()
    }

    pub fn event_slot(&self, definition: usize) -> Option<&'static EventSlot> {
        EVENT_SLOTS.get(place_in_pool(&self.program, definition))
    }

    /// A resource is a query for the one entity that holds it, and so is a queue of messages.
    pub fn access(&self, parameter: &Parameter) -> Option<FilteredAccess> {
        let id = |definition| self.storage(definition).map_or(IS_RESOURCE, |storage| storage.id);
        match *parameter {
            Parameter::Query(ref data, ref filter) => {
                Some(Term::All(vec![data.clone(), filter.clone()]).access(&id))
            }
            Parameter::Resource { definition, is_mutable: writes }
            | Parameter::Messages { definition, is_writer: writes } => {
                let mut access =
                    if writes { Term::Write(definition) } else { Term::Read(definition) }
                        .access(&id);
                access.and_with(IS_RESOURCE);
                Some(access)
            }
            Parameter::Local(_) | Parameter::Commands | Parameter::On(_) => None,
        }
    }

    pub fn resource(&self, world: &World, definition: usize) -> Option<Value> {
        let storage = self.storage(definition)?;
        let holder = world.get_entity(world.resource_entities().get(storage.id)?).ok()?;
        storage.get(&holder.into(), &self.program.definitions)
    }

    /// Inserts what `make` gives as a resource.
    pub fn insert_resource(
        &self,
        world: &mut World,
        definition: usize,
        make: impl FnOnce(&mut Machine) -> Result<Value, Fault>,
    ) -> Result<(), Fault> {
        let (mut shared, mut cannot_spawn) = (self.shared(), || None);
        let mut machine = Machine::new(&self.program, &mut shared, &mut cannot_spawn);
        let value = make(&mut machine)?;
        let value = machine.prepare(definition, value)?;
        drop(shared);
        if let Some(storage) = self.storage(definition) {
            // A resource is a component on an entity of its own, which it keeps when it is removed.
            let holder = world
                .resource_entities()
                .get(storage.id)
                .unwrap_or_else(|| world.spawn_empty().id());
            storage.insert(&mut world.entity_mut(holder), value, &self.program.definitions);
            world.flush();
        }
        Ok(())
    }

    /// Carries out one of a script's commands, at the sync point, and whatever that sets off.
    pub fn apply(&self, world: &mut World, queued: Queued<Prepared>) {
        let at = queued.at;
        self.shared().nested_commands += 1;
        let is_too_deep = self.shared().nested_commands > MOST_NESTED;
        let fault = if is_too_deep {
            Some("script-endless-observers")
        } else {
            self.carry_out(world, queued)
        };
        if let Some(id) = fault {
            self.shared().fault.get_or_insert(at.fault(id, &[]));
        }
        world.flush();
        self.shared().nested_commands -= 1;
    }

    /// Returns the id of a fault, if there is one.
    fn carry_out(&self, world: &mut World, mut queued: Queued<Prepared>) -> Option<&'static str> {
        if queued.command == Command::Trigger {
            if let (definition, Some(Prepared::Script(event))) = queued.components.pop()? {
                (self.event_slot(definition)?.trigger)(world, event);
            }
            return None;
        }
        let parents = queued.components.iter().filter_map(|(_, value)| match value {
            Some(Prepared::Host(value)) => value.downcast_ref().map(ChildOf::parent),
            _ => None,
        });
        if !parents.chain([queued.entity]).all(|entity| is_the_apps_entity(world, entity)) {
            return (queued.command != Command::TryDespawn).then_some("script-no-such-entity");
        }
        let mut entity = world.get_entity_mut(queued.entity).ok()?;
        if matches!(queued.command, Command::Despawn | Command::TryDespawn) {
            entity.despawn();
            return None;
        }
        insert_and_remove(&mut entity, self, queued.components);
        None
    }
}

/// A bundle goes in one component at a time, and those that the script observes go last. So an observer
/// finds the rest of the bundle, as it does when compiled.
fn insert_and_remove(
    entity: &mut EntityWorldMut,
    installed: &Installed,
    mut components: Vec<(usize, Option<Prepared>)>,
) {
    let observers = &installed.program.added.observers;
    let is_observed = |definition: usize| {
        let mut parameters = observers.iter().flat_map(|observer| &observer.parameters);
        parameters.any(
            |it| matches!(it.1, Parameter::On(Trigger::Lifecycle(_, about)) if about == definition),
        )
    };
    components.sort_by_key(|(definition, value)| is_observed(*definition) == value.is_some());
    for (definition, value) in components {
        match (installed.storage(definition), value) {
            // An observer of the component before may have despawned it.
            _ if entity.is_despawned() => {}
            (Some(storage), Some(value)) => {
                storage.insert(entity, value, &installed.program.definitions)
            }
            (Some(storage), None) => {
                entity.remove_by_id(storage.id);
            }
            (None, _) => {}
        }
    }
}

/// How many of the script's own types with the same role come before this one.
fn place_in_pool(program: &Program, definition: usize) -> usize {
    let role = program.definitions.get(definition).role;
    program
        .definitions
        .iter()
        .take(definition)
        .filter(|(_, it)| it.host.is_none() && it.role == role)
        .count()
}
