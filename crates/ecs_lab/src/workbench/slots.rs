//! Where a script's components and resources live in the World.
//!
//! Declaring a component type at run time takes `unsafe`. So there is a pool of ordinary types, each
//! of which carries a script's value, and the lab shows each under the script's name for it.

use std::{any::TypeId, fmt, sync::Arc};

use bevy::{
    ecs::{
        component::{ComponentId, Mutable},
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
    reflect::GetTypeRegistration,
};

use super::{definitions::Definitions, run::Value, types::Kind};
use crate::world::values;

/// A script's value, with the text that the lab shows for it. That text has every digit.
#[derive(Clone)]
pub struct Stored {
    pub value: Value,
    pub text: Arc<str>,
}

macro_rules! pool {
    ($name:ident, $derive:ident) => {
        #[derive($derive, Reflect, Clone)]
        #[reflect(opaque, Clone, Debug, PartialEq)]
        struct $name<const NUMBER: u8>(Stored);

        impl<const NUMBER: u8> PartialEq for $name<NUMBER> {
            fn eq(&self, other: &Self) -> bool {
                self.0.text == other.0.text
            }
        }

        impl<const NUMBER: u8> fmt::Debug for $name<NUMBER> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.0.text)
            }
        }

        impl<const NUMBER: u8> Carrier for $name<NUMBER> {
            fn new(stored: Stored) -> Self {
                Self(stored)
            }

            fn stored(&self) -> &Stored {
                &self.0
            }
        }
    };
}
pool!(ScriptComponent, Component);
pool!(ScriptResource, Resource);

trait Carrier: Component<Mutability = Mutable> + GetTypeRegistration {
    fn new(stored: Stored) -> Self;
    fn stored(&self) -> &Stored;
}

/// One type of the pool.
#[derive(Clone, Copy)]
pub struct Slot {
    register: fn(&mut World) -> ComponentId,
    get: fn(&FilteredEntityRef) -> Option<Value>,
    set: fn(&mut FilteredEntityMut, Stored),
    insert: fn(&mut EntityWorldMut, Stored),
}

const fn slot<T: Carrier>() -> Slot {
    Slot {
        register: |world| {
            world.resource::<AppTypeRegistry>().write().register::<T>();
            world.register_component::<T>()
        },
        get: |entity| entity.get::<T>().map(|it| it.stored().value.clone()),
        set: |entity, stored| {
            if let Some(mut carrier) = entity.get_mut::<T>() {
                *carrier = T::new(stored);
            }
        },
        insert: |entity, stored| {
            entity.insert(T::new(stored));
        },
    }
}

macro_rules! slots {
    ($name:ident: $($number:literal)*) => { &[$(slot::<$name<$number>>()),*] };
}
pub const COMPONENT_SLOTS: &[Slot] = slots!(ScriptComponent: 0 1 2 3 4 5 6 7 8 9);
pub const RESOURCE_SLOTS: &[Slot] = slots!(ScriptResource: 0 1 2 3 4 5);

/// How to reach one of the definitions in the World.
#[derive(Clone)]
pub struct Storage {
    pub id: ComponentId,
    definition: usize,
    way: Way,
}

#[derive(Clone)]
enum Way {
    Host(ReflectComponent),
    Script(Slot),
}

/// A value that is ready to go into the World.
pub enum Prepared {
    Host(Box<dyn Reflect>),
    Script(Stored),
}

impl Storage {
    pub fn of_host(world: &mut World, definition: usize, type_id: TypeId) -> Option<Self> {
        let registry = world.resource::<AppTypeRegistry>().clone();
        let component = registry.read().get_type_data::<ReflectComponent>(type_id)?.clone();
        Some(Self {
            id: component.register_component(world),
            definition,
            way: Way::Host(component),
        })
    }

    pub fn of_script(world: &mut World, definition: usize, slot: Slot) -> Self {
        Self { id: (slot.register)(world), definition, way: Way::Script(slot) }
    }

    pub fn get(&self, entity: &FilteredEntityRef, definitions: &Definitions) -> Option<Value> {
        match &self.way {
            Way::Script(slot) => (slot.get)(entity),
            Way::Host(component) => {
                let value = component.reflect(*entity)?.as_partial_reflect();
                definitions.to_value(value, &Kind::Named(self.definition).plain())
            }
        }
    }

    /// Counts as a change, as any write through `Mut` does, even if the value is equal.
    pub fn set(&self, entity: &mut FilteredEntityMut, value: Prepared, definitions: &Definitions) {
        match (&self.way, value) {
            (Way::Script(slot), Prepared::Script(stored)) => (slot.set)(entity, stored),
            (Way::Host(component), Prepared::Host(value)) => {
                if let Some(mut live) = component.reflect_mut(entity.reborrow()) {
                    values::assign(&mut *live, &*value, &definitions.registry.read());
                }
            }
            _ => {}
        }
    }

    pub fn insert(&self, entity: &mut EntityWorldMut, value: Prepared, definitions: &Definitions) {
        match (&self.way, value) {
            (Way::Script(slot), Prepared::Script(stored)) => (slot.insert)(entity, stored),
            (Way::Host(component), Prepared::Host(value)) => {
                component.insert(entity, value.as_partial_reflect(), &definitions.registry.read());
            }
            _ => {}
        }
    }
}
