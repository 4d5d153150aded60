//! Where a script's components, resources, messages and events live in the World.
//!
//! Declaring a component type at run time takes `unsafe`. So there is a pool of ordinary types, each
//! of which carries a script's value, and the lab shows each under the script's name for it.

use std::{any::TypeId, fmt, sync::Arc};

use bevy::{
    ecs::{
        component::{ComponentId, Mutable},
        message::MessageRegistry,
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
    reflect::{GetTypeRegistration, Typed},
};

use super::{
    definitions::Definitions,
    run::Value,
    system::{Body, Parameters, observer},
    types::Kind,
};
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
pool!(ScriptMessage, Message);
pool!(ScriptEvent, Event);

pub trait Carrier: GetTypeRegistration + Typed + FromReflect {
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

const fn slot<T: Carrier + Component<Mutability = Mutable>>() -> Slot {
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

/// Messages, the oldest last, and the number that the next will have.
type Unread = (Vec<Value>, usize);

/// One of the pool's messages, in a real `Messages` resource.
#[derive(Clone, Copy)]
pub struct MessageSlot {
    register: fn(&mut World) -> ComponentId,
    pub add: fn(&mut World),
    pub remove: fn(&mut World),
    /// Those from a number on.
    pub unread: fn(&FilteredEntityRef, usize) -> Option<Unread>,
    write: fn(&mut FilteredEntityMut, Stored),
}

const fn message_slot<T: Carrier + Message>() -> MessageSlot {
    MessageSlot {
        register: |world| {
            world.resource::<AppTypeRegistry>().write().register::<Messages<T>>();
            world.register_component::<Messages<T>>()
        },
        add: MessageRegistry::register_message::<T>,
        remove: MessageRegistry::deregister_messages::<T>,
        unread: |holder, first| {
            let messages = holder.get::<Messages<T>>()?;
            let end = messages.oldest_message_count() + messages.len();
            let unread = (first.max(messages.oldest_message_count())..end)
                .rev()
                .filter_map(|id| messages.get_message(id));
            Some((unread.map(|(message, _)| message.stored().value.clone()).collect(), end))
        },
        write: |holder, stored| {
            if let Some(mut messages) = holder.get_mut::<Messages<T>>() {
                messages.write(T::new(stored));
            }
        },
    }
}

pub struct EventSlot {
    pub trigger: fn(&mut World, Stored),
    pub observe: fn(Parameters, Body) -> Observer,
}

const fn event_slot<T: Carrier + for<'a> Event<Trigger<'a>: Default>>() -> EventSlot {
    EventSlot {
        trigger: |world, stored| world.trigger(T::new(stored)),
        observe: |parameters, body| {
            observer(parameters, body, |event: &T| event.stored().value.clone())
        },
    }
}

macro_rules! slots {
    ($make:ident, $name:ident: $($number:literal)*) => { &[$($make::<$name<$number>>()),*] };
}
pub const COMPONENT_SLOTS: &[Slot] = slots!(slot, ScriptComponent: 0 1 2 3 4 5 6 7 8 9);
pub const RESOURCE_SLOTS: &[Slot] = slots!(slot, ScriptResource: 0 1 2 3 4 5 6 7);
pub const MESSAGE_SLOTS: &[MessageSlot] = slots!(message_slot, ScriptMessage: 0 1 2);
pub const EVENT_SLOTS: &[EventSlot] = slots!(event_slot, ScriptEvent: 0 1 2);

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
    Message(MessageSlot),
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

    pub fn of_message(world: &mut World, definition: usize, slot: MessageSlot) -> Self {
        Self { id: (slot.register)(world), definition, way: Way::Message(slot) }
    }

    pub fn messages(&self) -> Option<MessageSlot> {
        if let Way::Message(slot) = self.way { Some(slot) } else { None }
    }

    pub fn get(&self, entity: &FilteredEntityRef, definitions: &Definitions) -> Option<Value> {
        match &self.way {
            Way::Script(slot) => (slot.get)(entity),
            Way::Message(_) => None,
            Way::Host(component) => {
                let value = component.reflect(*entity)?.as_partial_reflect();
                definitions.to_value(value, &Kind::Named(self.definition).plain())
            }
        }
    }

    /// Counts as a change, as any write through `Mut` does, even if the value is equal. A message
    /// is added to its queue.
    pub fn set(&self, entity: &mut FilteredEntityMut, value: Prepared, definitions: &Definitions) {
        match (&self.way, value) {
            (Way::Script(slot), Prepared::Script(stored)) => (slot.set)(entity, stored),
            (Way::Message(slot), Prepared::Script(stored)) => (slot.write)(entity, stored),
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
