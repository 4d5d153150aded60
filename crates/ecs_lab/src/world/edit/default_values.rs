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

pub struct DefaultValues<'a> {
    pub world: &'a World,
    pub registry: &'a TypeRegistry,
    /// The entity that is being edited.
    owner: Entity,
}

impl<'a> DefaultValues<'a> {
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
            VariantInfo::Tuple(variant) => self.tuple(variant.iter())?.into(),
            VariantInfo::Struct(variant) => self.named(variant.iter())?.into(),
        };
        Some(Box::new(DynamicEnum::new(info.name(), fields)))
    }

    fn part(&self, info: Option<&TypeInfo>) -> Option<Box<dyn PartialReflect>> {
        let info = info?;
        let concrete = self.concrete(info.type_id()).map(|value| value.into_partial_reflect());
        concrete.or_else(|| self.dynamic(info))
    }

    fn dynamic(&self, info: &TypeInfo) -> Option<Box<dyn PartialReflect>> {
        Some(match info {
            TypeInfo::Struct(info) => Box::new(self.named(info.iter())?),
            TypeInfo::Tuple(info) => Box::new(self.tuple(info.iter())?),
            TypeInfo::TupleStruct(info) => {
                Box::new(DynamicTupleStruct::from(self.tuple(info.iter())?))
            }
            TypeInfo::Enum(info) => info.iter().find_map(|variant| self.variant(variant))?,
            TypeInfo::Array(info) => {
                let items = (0..info.capacity()).map(|_| self.part(info.item_info()));
                Box::new(DynamicArray::new(items.collect::<Option<_>>()?))
            }
            TypeInfo::List(_) => Box::new(DynamicList::default()),
            TypeInfo::Map(_) => Box::new(DynamicMap::default()),
            TypeInfo::Set(_) => Box::new(DynamicSet::default()),
            TypeInfo::Opaque(info) => {
                Box::new(self.another_entity().filter(|_| info.is::<Entity>())?)
            }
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
        entities.find(|&other| other != self.owner && self.world.get::<ChildOf>(other).is_none())
    }
}
