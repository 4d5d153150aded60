//! Converts between the types of a compiled answer and the stand-ins that a rule has for them.

use std::{any::TypeId, collections::HashMap};

use bevy::prelude::*;

type Value = Box<dyn PartialReflect>;
type Reader = dyn Fn(&mut World) -> Vec<(Entity, Value)> + Sync;
type Writer = dyn Fn(&mut World, Entity, &dyn Reflect) -> Option<()> + Sync;
type MessageReader = dyn Fn(&World, usize) -> Option<Vec<Value>> + Sync;
type MessageWriter = dyn Fn(&mut World, &dyn Reflect) -> Option<()> + Sync;

/// The conversions that a rule needs, by the type of each stand-in.
#[derive(Default)]
pub struct StandIns {
    pub(crate) readers: HashMap<TypeId, Box<Reader>>,
    pub(crate) writers: HashMap<TypeId, Box<Writer>>,
    pub(crate) message_readers: HashMap<TypeId, Box<MessageReader>>,
    pub(crate) message_writers: HashMap<TypeId, Box<MessageWriter>>,
}

impl StandIns {
    /// Lets the rule read a component. In Bevy a resource is a component too, on an entity of its own.
    pub fn reading<Own: Component, StandIn: Reflect>(mut self, read: fn(&Own) -> StandIn) -> Self {
        let reader = move |world: &mut World| {
            let convert = |(entity, own)| (entity, Box::new(read(own)) as Value);
            world.query::<(Entity, &Own)>().iter(world).map(convert).collect()
        };
        self.readers.insert(TypeId::of::<StandIn>(), Box::new(reader));
        self
    }

    /// Lets the rule insert a component, or replace a resource.
    pub fn writing<Own: Component, StandIn: FromReflect>(
        mut self,
        make: fn(StandIn) -> Own,
    ) -> Self {
        let writer = move |world: &mut World, entity, value: &dyn Reflect| {
            let mut entity = world.get_entity_mut::<Entity>(entity).ok()?;
            entity.insert(make(StandIn::from_reflect(value)?));
            Some(())
        };
        self.writers.insert(TypeId::of::<StandIn>(), Box::new(writer));
        self
    }

    /// Lets the rule read and write a type of message.
    pub fn message<Own: Message, StandIn: FromReflect>(
        mut self,
        read: fn(&Own) -> StandIn,
        make: fn(StandIn) -> Own,
    ) -> Self {
        let reader = move |world: &World, first: usize| {
            let queue = world.get_resource::<Messages<Own>>()?;
            let numbers = first..queue.oldest_message_count() + queue.len();
            let messages = numbers.filter_map(|number| queue.get_message(number));
            Some(messages.map(|(own, _)| Box::new(read(own)) as Value).collect())
        };
        let writer = move |world: &mut World, value: &dyn Reflect| {
            world.write_message(make(StandIn::from_reflect(value)?)).map(drop)
        };
        self.message_readers.insert(TypeId::of::<StandIn>(), Box::new(reader));
        self.message_writers.insert(TypeId::of::<StandIn>(), Box::new(writer));
        self
    }
}
