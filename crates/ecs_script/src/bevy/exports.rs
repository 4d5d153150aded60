//! Lets the host read and write a script's public types, through reflected types of the same shape.

use std::sync::Arc;

use bevy::{
    prelude::*,
    reflect::{
        TypeInfo,
        enums::{DynamicEnum, DynamicVariant},
        structs::DynamicStruct,
        tuple_struct::DynamicTupleStruct,
    },
};

use super::{Interpreter, instance::Instance, storage::Storage};
use crate::{
    ir::{DataId, Definition, Role, Type, TypeKind},
    run::Value,
};

/// A component, a resource, a message or a state that the running script declares with `pub`.
///
/// The host describes it by a type of its own with the same name. Each field of that type must be a
/// public field of the script's. Of an enum, only the name of the variant is passed on.
pub struct ExportedType {
    instance: Arc<Instance>,
    info: &'static TypeInfo,
    ty: Type,
    /// For a state, this is the id of its `State` resource.
    data: DataId,
}

impl ExportedType {
    /// Finds the script's type that is named as the type `info` is.
    pub fn find(world: &World, info: &'static TypeInfo) -> Option<Self> {
        let instance = world.get_resource().and_then(Interpreter::instance)?;
        let name = info.type_path_table().ident()?;
        let definitions = &instance.code.definitions;
        let definition = definitions.types.values().find(|definition| {
            definition.is_from_script() && !definition.is_private && definition.name == name
        })?;
        let ty = Type::from(definition.kind);
        let data = match definition.role? {
            Role::States => definitions.find_data(&TypeKind::State.of([ty.clone()]))?,
            _ => definitions.find_data(&ty)?,
        };
        Some(Self { instance, info, ty, data })
    }

    /// Lists each value in the World, with its entity. A resource and a state have an entity too.
    /// It returns `None` if the two types differ.
    pub fn values(&self, world: &World) -> Option<Vec<(Entity, Box<dyn PartialReflect>)>> {
        let is_state = self.definition()?.role == Some(Role::States);
        let read = |entity| {
            let stored = self.instance.component(world, entity, self.data)?;
            let value = if is_state { stored.part(0)? } else { &stored };
            Some((entity, self.to_reflect(value)?))
        };
        self.storage()?.owners(world).into_iter().map(read).collect()
    }

    /// Gives `entity` this value. It returns `None` if the two types differ.
    pub fn insert(
        &self,
        world: &mut World,
        entity: Entity,
        new: &dyn PartialReflect,
    ) -> Option<()> {
        let mut entity = world.get_entity_mut(entity).ok()?;
        self.storage()?.insert(&mut entity, self.to_value(new)?, &self.instance.converter)?;
        world.flush();
        Some(())
    }

    /// Lists the messages in the queue, from the one with the number `first`. The first ever is number 0.
    pub fn messages(&self, world: &World, first: usize) -> Option<Vec<Box<dyn PartialReflect>>> {
        let storage = self.storage()?;
        let holder = world.get_entity(storage.holder(world)?).ok()?;
        let unread = (storage.message_slot()?.read_from)(&holder.into(), first)?;
        unread.messages.iter().rev().map(|message| self.to_reflect(message)).collect()
    }

    /// Adds a message to the queue. It returns `None` if there is none, or if the two types differ.
    pub fn write_message(&self, world: &mut World, message: &dyn PartialReflect) -> Option<()> {
        self.instance.write_message(world, self.data, self.to_value(message)?).ok()
    }

    fn definition(&self) -> Option<&Definition> {
        self.instance.code.definitions.of(self.ty.kind)
    }

    fn storage(&self) -> Option<&Storage> {
        self.instance.storages.get(self.data)
    }

    fn to_reflect(&self, value: &Value) -> Option<Box<dyn PartialReflect>> {
        let variant = self.definition()?.variants.get(value.variant().ok()?.index())?;
        let field = |name: &str| {
            let index = variant.fields.iter().position(|field| field.name == name)?;
            let field = Some(&variant.fields[index]).filter(|field| !field.is_private)?;
            self.instance.converter.to_reflect(value.part(index)?, &field.ty)
        };
        Some(match self.info {
            TypeInfo::Struct(wanted) => {
                let named = wanted.field_names().iter().map(|&name| Some((name, field(name)?)));
                Box::new(named.collect::<Option<DynamicStruct>>()?)
            }
            TypeInfo::TupleStruct(wanted) => {
                let numbered = (0..wanted.field_len()).map(|index| field(&index.to_string()));
                Box::new(numbered.collect::<Option<DynamicTupleStruct>>()?)
            }
            _ => Box::new(DynamicEnum::new(&variant.name, DynamicVariant::Unit)),
        })
    }

    /// Only a struct with the very same fields can be made from the host's value.
    fn to_value(&self, new: &dyn PartialReflect) -> Option<Value> {
        let field_count = self.definition()?.as_struct()?.fields.len();
        let has_same_fields = crate::reflection::parts(new).count() == field_count;
        let value = self.instance.converter.to_value(new, &self.ty).filter(|_| has_same_fields)?;
        // Reading it back finds a field that has another name, or is private.
        self.to_reflect(&value).and(Some(value))
    }
}
