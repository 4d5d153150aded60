//! The real Rust types that carry a script's components, resources and messages.
//!
//! Declaring a component type at run time needs `unsafe`. So there is a fixed pool of ordinary
//! types, each of which carries any script value. A *slot* is one of those types, with the few
//! functions that reach it, so that the rest of the crate need not be generic.

use std::{
    collections::HashMap,
    fmt::{self, Write},
    sync::{Arc, LazyLock},
};

use bevy::{
    ecs::{
        component::{ComponentId, Mutable},
        message::MessageRegistry,
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
    reflect::{GetTypeRegistration, Typed},
};

use super::library::whole_library;
use crate::{
    ir::{Definitions, Type, TypeKind, VariantIndex},
    run::{NativeFormat, Printed, Value},
};

/// An inspector is shown at most this many bytes of a value.
const MAX_TEXT_LENGTH: usize = 20_000;

/// A script's value. Its type comes with it, so that it is written as text only when someone looks.
#[derive(Clone)]
pub struct StoredValue {
    pub value: Value,
    pub ty: Arc<StoredType>,
}

pub struct StoredType {
    pub ty: Type,
    pub definitions: Arc<Definitions>,
}

/// Lets `{:?}` write a value when no machine is running.
pub fn printed<'p>(definitions: &'p Definitions, value: &'p Value, ty: &Type) -> Printed<'p> {
    static NO_FORMATS: LazyLock<HashMap<TypeKind, NativeFormat>> = LazyLock::new(HashMap::new);
    let formats = whole_library().map_or(&*NO_FORMATS, |library| &library.runtime.formats);
    Printed { value, ty: ty.clone(), definitions, formats, hook: None, depth: 0 }
}

/// Writes a value as `{:?}` does, and cuts a very long one short.
pub fn debug_text(definitions: &Definitions, value: &Value, ty: &Type) -> String {
    struct Limited(String);
    impl Write for Limited {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.push_str(text);
            if self.0.len() > MAX_TEXT_LENGTH { Err(fmt::Error) } else { Ok(()) }
        }
    }
    let mut text = Limited(String::new());
    if write!(text, "{:?}", printed(definitions, value, ty)).is_err() {
        text.0.push('…');
    }
    text.0
}

/// An inspector shows the type's name itself, so a struct is written as its fields alone.
impl fmt::Debug for StoredValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let StoredType { ty, definitions } = &*self.ty;
        let as_struct = definitions.of(ty.kind).and_then(|definition| definition.as_struct());
        let (Some(variant), Ok(values)) = (as_struct, self.value.fields()) else {
            return formatter.write_str(&debug_text(definitions, &self.value, ty));
        };
        let has_labels = variant.has_named_fields() && values.len() > 1;
        let parts = definitions.fields_of(ty, VariantIndex::FIRST).into_iter().zip(values).map(
            |(field, value)| {
                let text = debug_text(definitions, value, &field.ty);
                if has_labels { format!("{}: {text}", field.name) } else { text }
            },
        );
        formatter.write_str(&parts.collect::<Vec<_>>().join(", "))
    }
}

trait Carrier: GetTypeRegistration + Typed + FromReflect {
    fn new(stored: StoredValue) -> Self;
    fn value(&self) -> &Value;
    fn value_mut(&mut self) -> &mut Value;
}

macro_rules! carrier {
    ($name:ident, $derive:ident) => {
        #[derive($derive, Reflect, Clone)]
        #[reflect(opaque, Clone, Debug, PartialEq)]
        struct $name<const NUMBER: u8>(StoredValue);

        impl<const NUMBER: u8> PartialEq for $name<NUMBER> {
            fn eq(&self, other: &Self) -> bool {
                self.0.value == other.0.value
            }
        }

        impl<const NUMBER: u8> fmt::Debug for $name<NUMBER> {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl<const NUMBER: u8> Carrier for $name<NUMBER> {
            fn new(stored: StoredValue) -> Self {
                Self(stored)
            }

            fn value(&self) -> &Value {
                &self.0.value
            }

            fn value_mut(&mut self) -> &mut Value {
                &mut self.0.value
            }
        }
    };
}
carrier!(ScriptComponent, Component);
carrier!(ScriptResource, Resource);
carrier!(ScriptMessage, Message);

macro_rules! slots {
    ($slot:ident, $carrier:ident: $($number:literal)*) => { &[$($slot::of::<$carrier<$number>>()),*] };
}

/// A script may declare this many. The other slots are for the library's types, such as `State<S>`.
pub const MAX_COMPONENTS: usize = 64;
pub const MAX_RESOURCES: usize = 32;
pub const MAX_MESSAGES: usize = 12;

pub const COMPONENT_SLOTS: &[ValueSlot] = slots!(ValueSlot, ScriptComponent:
    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35
    36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69
);
pub const RESOURCE_SLOTS: &[ValueSlot] = slots!(ValueSlot, ScriptResource:
    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
    24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47
);
pub const MESSAGE_SLOTS: &[MessageSlot] =
    slots!(MessageSlot, ScriptMessage: 0 1 2 3 4 5 6 7 8 9 10 11 12);

/// The slot of a component or a resource.
pub struct ValueSlot {
    pub register: fn(&mut World) -> ComponentId,
    pub get: for<'e> fn(&'e FilteredEntityRef) -> Option<&'e Value>,
    pub get_mut: for<'e> fn(&'e mut FilteredEntityMut) -> Option<Mut<'e, Value>>,
    pub insert: fn(&mut EntityWorldMut, StoredValue),
}

impl ValueSlot {
    const fn of<T: Carrier + Component<Mutability = Mutable>>() -> Self {
        Self {
            register: register::<T>,
            get: |entity| entity.get().map(T::value),
            get_mut: |entity| Some(entity.get_mut::<T>()?.map_unchanged(T::value_mut)),
            insert: |entity, stored| {
                entity.insert(T::new(stored));
            },
        }
    }
}

/// The slot of a message, which lives in a real `Messages` resource.
pub struct MessageSlot {
    pub register: fn(&mut World) -> ComponentId,
    pub add_to_world: fn(&mut World),
    pub remove_from_world: fn(&mut World),
    /// Reads the messages from the one with this number on.
    pub read_from: fn(&FilteredEntityRef, usize) -> Option<UnreadMessages>,
    pub write: fn(&mut FilteredEntityMut, StoredValue),
}

pub struct UnreadMessages {
    /// The oldest is the last, so that a reader can pop it.
    pub messages: Vec<Value>,
    /// The number that the next message to be written will have.
    pub end: usize,
}

impl MessageSlot {
    const fn of<T: Carrier + Message>() -> Self {
        Self {
            register: register::<Messages<T>>,
            add_to_world: MessageRegistry::register_message::<T>,
            remove_from_world: MessageRegistry::deregister_messages::<T>,
            read_from: |holder, first| {
                let queue = holder.get::<Messages<T>>()?;
                let end = queue.oldest_message_count() + queue.len();
                let numbers = first.max(queue.oldest_message_count())..end;
                let unread = numbers.rev().filter_map(|number| queue.get_message(number));
                Some(UnreadMessages {
                    messages: unread.map(|(message, _)| message.value().clone()).collect(),
                    end,
                })
            },
            write: |holder, stored| {
                if let Some(mut queue) = holder.get_mut::<Messages<T>>() {
                    queue.write(T::new(stored));
                }
            },
        }
    }
}

fn register<T: Component + GetTypeRegistration>(world: &mut World) -> ComponentId {
    world.resource::<AppTypeRegistry>().write().register::<T>();
    world.register_component::<T>()
}
