//! Where each of the types that a script uses lives in the World.

use std::{any::TypeId, sync::Arc};

use bevy::{
    ecs::{
        component::ComponentId,
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
};
use la_arena::ArenaMap;

use super::{convert::Converter, pool::*, real_types::RealType};
use crate::{
    diagnostics::{Diagnostic, ErrorKind},
    ir::*,
    reflection,
    run::Value,
};

pub struct Storage {
    pub component_id: ComponentId,
    pub ty: Arc<StoredType>,
    pub kind: StorageKind,
}

pub enum StorageKind {
    /// A carrier holds the script's value as it is.
    Pool(&'static ValueSlot),
    Message(&'static MessageSlot),
    /// The value is converted to and from one of Bevy's types.
    Real(RealType),
    /// The value is converted to and from one of the host's types, by reflection.
    Host(ReflectComponent),
}

/// Registers every type with the World, and gives a slot of the pool to each that has no real type.
pub fn allocate(
    world: &mut World,
    definitions: &Arc<Definitions>,
    is_program: bool,
) -> Result<ArenaMap<DataId, Storage>, Diagnostic> {
    let registry = world.resource::<AppTypeRegistry>().clone();
    let mut storages = ArenaMap::new();
    let mut pool = Pool::default();
    for (id, data) in definitions.data.iter() {
        let Some(definition) = definitions.data_definition(id) else { continue };
        // Nothing but a program looks at its own transforms, and in the pool they need no converting.
        let is_needed = |real: &RealType| !is_program || real.type_id != TypeId::of::<Transform>();
        let (component_id, kind) =
            if let Some(real) = RealType::find(definitions, id).filter(is_needed) {
                ((real.register)(world), StorageKind::Real(real))
            } else if let Some(host) = definition.host() {
                let reflected = host
                    .type_id
                    .and_then(|id| registry.read().get_type_data::<ReflectComponent>(id).cloned());
                let Some(component) = reflected else { continue };
                (component.register_component(world), StorageKind::Host(component))
            } else if matches!(data.role, Role::Component | Role::Resource | Role::Message) {
                pool.take(world, data.role, definition.is_from_script())
                    .map_err(|error| error.at(data.position))?
            } else {
                continue;
            };
        let ty = Arc::new(StoredType { ty: data.ty.clone(), definitions: definitions.clone() });
        storages.insert(id, Storage { component_id, ty, kind });
    }
    Ok(storages)
}

/// For each slot that has been taken, its role and whether the script has declared its type.
#[derive(Default)]
struct Pool(Vec<(Role, bool)>);

impl Pool {
    fn take(
        &mut self,
        world: &mut World,
        role: Role,
        is_own: bool,
    ) -> Result<(ComponentId, StorageKind), ErrorKind> {
        let index = self.0.iter().filter(|(taken, _)| *taken == role).count();
        self.0.push((role, is_own));
        let own_count = self.0.iter().filter(|&&taken| taken == (role, true)).count();
        let mut value_slot =
            |slot: &'static ValueSlot| ((slot.register)(world), StorageKind::Pool(slot));
        let (count, slot) = match role {
            Role::Component => (MAX_COMPONENTS, COMPONENT_SLOTS.get(index).map(&mut value_slot)),
            Role::Resource => (MAX_RESOURCES, RESOURCE_SLOTS.get(index).map(&mut value_slot)),
            _ => (
                MAX_MESSAGES,
                MESSAGE_SLOTS
                    .get(index)
                    .map(|slot| ((slot.register)(world), StorageKind::Message(slot))),
            ),
        };
        slot.filter(|_| own_count <= count).ok_or_else(|| match role {
            Role::Resource => ErrorKind::TooManyResources { count },
            _ => ErrorKind::TooManyTypes { count, name: format!("{role:?}") },
        })
    }
}

impl Storage {
    pub fn is_in_pool(&self) -> bool {
        matches!(self.kind, StorageKind::Pool(_) | StorageKind::Message(_))
    }

    pub fn message_slot(&self) -> Option<&'static MessageSlot> {
        if let StorageKind::Message(slot) = self.kind { Some(slot) } else { None }
    }

    /// Copies the component out of an entity.
    pub fn get(&self, entity: &FilteredEntityRef, converter: &Converter) -> Option<Value> {
        match &self.kind {
            StorageKind::Pool(slot) => (slot.get)(entity).cloned(),
            StorageKind::Real(real) => (real.get)(entity),
            StorageKind::Host(component) => {
                converter.to_value(component.reflect(*entity)?.as_partial_reflect(), &self.ty.ty)
            }
            StorageKind::Message(_) => None,
        }
    }

    /// Overwrites a component, or adds a message to its queue.
    pub fn set(
        &self,
        entity: &mut FilteredEntityMut,
        value: Value,
        is_changed: bool,
        converter: &Converter,
    ) -> Option<()> {
        match &self.kind {
            StorageKind::Pool(slot) => {
                let mut live = (slot.get_mut)(entity)?;
                live.bypass_change_detection().set(value);
                if is_changed {
                    live.set_changed();
                }
            }
            StorageKind::Message(slot) => {
                (slot.write)(entity, StoredValue { value, ty: self.ty.clone() })
            }
            StorageKind::Real(real) => (real.set)(entity, &value, is_changed)?,
            StorageKind::Host(component) => {
                let new = converter.to_concrete(&value, self.ty.ty.kind)?;
                let mut live = component.reflect_mut(entity.reborrow())?;
                reflection::assign(
                    live.bypass_change_detection(),
                    &*new,
                    &converter.registry.read(),
                );
                if is_changed {
                    live.set_changed();
                }
            }
        }
        Some(())
    }

    pub fn insert(
        &self,
        entity: &mut EntityWorldMut,
        value: Value,
        converter: &Converter,
    ) -> Option<()> {
        match &self.kind {
            StorageKind::Pool(slot) => {
                (slot.insert)(entity, StoredValue { value, ty: self.ty.clone() })
            }
            StorageKind::Real(real) => (real.insert)(entity, &value)?,
            StorageKind::Host(component) => {
                let new = converter.to_concrete(&value, self.ty.ty.kind)?;
                component.insert(entity, new.as_partial_reflect(), &converter.registry.read());
            }
            StorageKind::Message(_) => return None,
        }
        Some(())
    }

    /// Lists the entities that have the component.
    pub fn owners(&self, world: &World) -> Vec<Entity> {
        let archetypes =
            world.archetypes().iter().filter(|archetype| archetype.contains(self.component_id));
        archetypes.flat_map(|archetype| archetype.entities()).map(|owner| owner.id()).collect()
    }

    /// In Bevy a resource is a component on an entity of its own, which stays when it is removed.
    pub fn holder(&self, world: &World) -> Option<Entity> {
        world.resource_entities().get(self.component_id)
    }
}
