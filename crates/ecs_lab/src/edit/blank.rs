//! A first value for any reflected type: its `Default`, or else zeros and first variants.

use std::any::TypeId;

use bevy::{
    prelude::*,
    reflect::{
        NamedField, ReflectFromReflect, TypeInfo, TypeRegistry, UnnamedField,
        array::DynamicArray,
        enums::{DynamicEnum, DynamicVariant, VariantInfo},
        list::DynamicList,
        map::DynamicMap,
        set::DynamicSet,
        structs::DynamicStruct,
        tuple::DynamicTuple,
        tuple_struct::DynamicTupleStruct,
    },
};

use crate::world::Scope;

pub struct Blanks<'a> {
    pub world: &'a World,
    pub registry: &'a TypeRegistry,
    /// The entity that is being edited.
    owner: Entity,
}

impl<'a> Blanks<'a> {
    pub fn new(world: &'a World, registry: &'a TypeRegistry, owner: Entity) -> Self {
        Self { world, registry, owner }
    }

    /// A real value of the type, and not a dynamic stand-in for one.
    pub fn concrete(&self, type_id: TypeId) -> Option<Box<dyn Reflect>> {
        if let Some(default) = self.registry.get_type_data::<ReflectDefault>(type_id)
            && type_id != TypeId::of::<ChildOf>()
        {
            return Some(default.default());
        }
        let builder = self.registry.get_type_data::<ReflectFromReflect>(type_id)?;
        builder.from_reflect(&*self.dynamic(self.registry.get_type_info(type_id)?)?)
    }

    pub fn variant(&self, info: &VariantInfo) -> Option<Box<dyn PartialReflect>> {
        let fields = match info {
            VariantInfo::Unit(_) => DynamicVariant::Unit,
            VariantInfo::Tuple(it) => self.tuple(it.iter())?.into(),
            VariantInfo::Struct(it) => self.named(it.iter())?.into(),
        };
        Some(Box::new(DynamicEnum::new(info.name(), fields)))
    }

    fn part(&self, info: Option<&TypeInfo>) -> Option<Box<dyn PartialReflect>> {
        let info = info?;
        let concrete = self.concrete(info.type_id()).map(|it| it.into_partial_reflect());
        concrete.or_else(|| self.dynamic(info))
    }

    fn dynamic(&self, info: &TypeInfo) -> Option<Box<dyn PartialReflect>> {
        Some(match info {
            TypeInfo::Struct(it) => Box::new(self.named(it.iter())?),
            TypeInfo::Tuple(it) => Box::new(self.tuple(it.iter())?),
            TypeInfo::TupleStruct(it) => Box::new(DynamicTupleStruct::from(self.tuple(it.iter())?)),
            TypeInfo::Enum(it) => it.iter().find_map(|variant| self.variant(variant))?,
            TypeInfo::Array(it) => {
                let items = (0..it.capacity()).map(|_| self.part(it.item_info()));
                Box::new(DynamicArray::new(items.collect::<Option<_>>()?))
            }
            TypeInfo::List(_) => Box::new(DynamicList::default()),
            TypeInfo::Map(_) => Box::new(DynamicMap::default()),
            TypeInfo::Set(_) => Box::new(DynamicSet::default()),
            TypeInfo::Opaque(it) => Box::new(self.another_entity().filter(|_| it.is::<Entity>())?),
        })
    }

    fn named<'f>(&self, fields: impl Iterator<Item = &'f NamedField>) -> Option<DynamicStruct> {
        fields.map(|field| Some((field.name(), self.part(field.type_info())?))).collect()
    }

    fn tuple<'f>(&self, fields: impl Iterator<Item = &'f UnnamedField>) -> Option<DynamicTuple> {
        fields.map(|field| self.part(field.type_info())).collect()
    }

    /// An `Entity` has no default, so a new field starts on one of the app's that has no parent.
    fn another_entity(&self) -> Option<Entity> {
        let scope = Scope::new(self.world, &default());
        let mut entities = scope.entities(self.world).into_iter().map(|(entity, _)| entity);
        entities.find(|&it| it != self.owner && self.world.get::<ChildOf>(it).is_none())
    }
}
