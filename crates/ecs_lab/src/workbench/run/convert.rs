//! Between a script's values and the app's, by reflection.

use bevy::{
    prelude::*,
    reflect::{
        ReflectFromReflect, ReflectRef, TypeInfo,
        array::DynamicArray,
        enums::{DynamicEnum, DynamicVariant},
        list::DynamicList,
        structs::DynamicStruct,
        tuple::DynamicTuple,
        tuple_struct::DynamicTupleStruct,
    },
};

use super::Value;
use crate::{
    workbench::{
        definitions::Definitions,
        types::{FloatKind, Kind, Type},
    },
    world::values,
};

macro_rules! for_each_integer {
    ($do:ident) => {
        $do!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize)
    };
}

impl Definitions {
    /// Whether reflection cannot see into it. The app may still have listed its fields.
    pub fn is_opaque(&self, index: usize) -> bool {
        let definition = self.get(index);
        definition.host.is_some_and(|host| {
            definition.variants.is_empty() || self.vocabulary.fields_of(host).next().is_some()
        })
    }

    pub fn to_value(&self, value: &dyn PartialReflect, its_type: &Type) -> Option<Value> {
        let variant =
            if let ReflectRef::Enum(it) = value.reflect_ref() { it.variant_index() } else { 0 };
        let with_parts = |types: &mut dyn Iterator<Item = &Type>| {
            let parts = values::parts(value)
                .zip(types)
                .map(|(part, its_type)| self.to_value(part.value, its_type));
            Some(Value::variant(variant, parts.collect::<Option<_>>()?))
        };
        match its_type.kind {
            Kind::Bool => Some(Value::Bool(*value.try_downcast_ref()?)),
            Kind::Entity => Some(Value::Entity(*value.try_downcast_ref()?)),
            Kind::Text => Some(Value::Text(value.try_downcast_ref::<String>()?.as_str().into())),
            Kind::Float(kind @ FloatKind::Single) => {
                Some(Value::Float(f64::from(*value.try_downcast_ref::<f32>()?), kind))
            }
            Kind::Float(kind) => Some(Value::Float(*value.try_downcast_ref()?, kind)),
            Kind::Int(kind) => {
                macro_rules! read {
                    ($($integer:ty),*) => { None$(.or_else(|| value.try_downcast_ref::<$integer>().map(|&it| it as i128)))* };
                }
                Some(Value::Int(for_each_integer!(read)?, kind))
            }
            Kind::Named(index) if self.is_opaque(index) => {
                self.opaque_to_value(value.try_as_reflect()?, index)
            }
            Kind::Named(index) => with_parts(
                &mut self.get(index).variants.get(variant)?.fields.iter().map(|it| &it.1),
            ),
            _ => with_parts(&mut its_type.arguments.iter().cycle()),
        }
    }

    fn opaque_to_value(&self, value: &dyn Reflect, index: usize) -> Option<Value> {
        let mut copy = values::copy(value, &self.registry.read())?;
        let definition = self.get(index);
        let Some(variant) = definition.as_struct() else {
            return Some(Value::Opaque(copy.into()));
        };
        let fields = self.vocabulary.fields_of(definition.host?).zip(&variant.fields);
        let parts = fields.map(|(field, (_, its_type))| {
            self.to_value((field.reach)(&mut *copy)?.as_partial_reflect(), its_type)
        });
        Some(Value::list(parts.collect::<Option<_>>()?))
    }

    /// A real value of the app's type at `index`.
    pub fn to_concrete(&self, value: &Value, index: usize) -> Option<Box<dyn Reflect>> {
        let definition = self.get(index);
        if let Value::Opaque(value) = value {
            return values::copy(&**value, &self.registry.read());
        }
        if !self.is_opaque(index) {
            let dynamic = self.to_reflect(value, &Kind::Named(index).plain())?;
            return self.build(definition.host?, &*dynamic);
        }
        let mut whole =
            self.registry.read().get_type_data::<ReflectDefault>(definition.host?)?.default();
        let fields =
            self.vocabulary.fields_of(definition.host?).zip(&definition.as_struct()?.fields);
        for ((field, (_, its_type)), part) in fields.zip(value.parts()) {
            let part = self.to_reflect(part, its_type)?;
            let target = (field.reach)(&mut *whole)?;
            // Applying a list would leave any items beyond its end, and a default has none.
            target.try_apply(&*part).ok()?;
        }
        Some(whole)
    }

    fn build(
        &self,
        type_id: std::any::TypeId,
        dynamic: &dyn PartialReflect,
    ) -> Option<Box<dyn Reflect>> {
        self.registry.read().get_type_data::<ReflectFromReflect>(type_id)?.from_reflect(dynamic)
    }

    /// Something that `FromReflect` can make a value of the app's from.
    pub fn to_reflect(&self, value: &Value, its_type: &Type) -> Option<Box<dyn PartialReflect>> {
        let parts = |types: &mut dyn Iterator<Item = &Type>| {
            value
                .parts()
                .iter()
                .zip(types)
                .map(|(part, its_type)| self.to_reflect(part, its_type))
                .collect::<Option<Vec<_>>>()
        };
        let plain_parts = || parts(&mut its_type.arguments.iter().cycle());
        Some(match (its_type.kind, value) {
            (Kind::Named(index), _) if self.is_opaque(index) => {
                self.to_concrete(value, index)?.into_partial_reflect()
            }
            (Kind::Named(index), _) => {
                let definition = self.get(index);
                let variant = definition.variants.get(value.variant_index())?;
                let parts = parts(&mut variant.fields.iter().map(|it| &it.1))?;
                let is_tuple_struct = matches!(
                    self.registry.read().get_type_info(definition.host?),
                    Some(TypeInfo::TupleStruct(_))
                );
                if definition.is_enum {
                    let fields = if variant.has_named_fields() {
                        DynamicVariant::Struct(variant.field_names().zip(parts).collect())
                    } else {
                        tuple_variant(parts)
                    };
                    Box::new(DynamicEnum::new(&variant.name, fields))
                } else if is_tuple_struct {
                    Box::new(DynamicTupleStruct::from_iter(parts))
                } else {
                    Box::new(variant.field_names().zip(parts).collect::<DynamicStruct>())
                }
            }
            (Kind::Option, _) => Box::new(DynamicEnum::new(
                ["None", "Some"][value.variant_index()],
                tuple_variant(plain_parts()?),
            )),
            (Kind::Tuple, _) => Box::new(DynamicTuple::from_iter(plain_parts()?)),
            (Kind::List(None), _) => Box::new(DynamicList::from_iter(plain_parts()?)),
            (Kind::List(Some(_)), _) => Box::new(DynamicArray::new(plain_parts()?.into())),
            (_, &Value::Bool(truth)) => Box::new(truth),
            (_, &Value::Entity(entity)) => Box::new(entity),
            (_, Value::Text(text)) => Box::new(text.to_string()),
            (_, &Value::Float(number, FloatKind::Single)) => Box::new(number as f32),
            (_, &Value::Float(number, FloatKind::Double)) => Box::new(number),
            (_, &Value::Int(number, kind)) => {
                macro_rules! write {
                    ($($integer:ident),*) => {
                        match kind.name {
                            $(stringify!($integer) => Box::new(number as $integer),)*
                            _ => return None,
                        }
                    };
                }
                for_each_integer!(write)
            }
            _ => return None,
        })
    }

    /// What `Default::default()` gives, if the type has a default. `room` is how many parts it may have.
    pub fn default_value(&self, its_type: &Type, room: &mut usize) -> Option<Value> {
        *room = room.checked_sub(1)?;
        let mut each = |variant, types: &mut dyn Iterator<Item = &Type>| {
            Some(Value::variant(
                variant,
                types.map(|it| self.default_value(it, room)).collect::<Option<_>>()?,
            ))
        };
        match its_type.kind {
            Kind::Bool => Some(Value::Bool(false)),
            Kind::Int(kind) => Some(Value::Int(0, kind)),
            Kind::Float(kind) => Some(Value::Float(0.0, kind)),
            Kind::Text => Some(Value::Text("".into())),
            Kind::Option | Kind::List(None) => Some(Value::unit()),
            Kind::List(Some(length)) => {
                each(0, &mut its_type.arguments.iter().cycle().take(length))
            }
            Kind::Tuple => each(0, &mut its_type.arguments.iter()),
            Kind::Named(index) => {
                let definition = self.get(index);
                if let Some(host) = definition.host {
                    let default =
                        self.registry.read().get_type_data::<ReflectDefault>(host)?.default();
                    return self.to_value(default.as_partial_reflect(), its_type);
                }
                let variant = definition.default_variant?;
                each(variant, &mut definition.variants[variant].fields.iter().map(|it| &it.1))
            }
            _ => None,
        }
    }
}

fn tuple_variant(parts: Vec<Box<dyn PartialReflect>>) -> DynamicVariant {
    if parts.is_empty() {
        DynamicVariant::Unit
    } else {
        DynamicVariant::Tuple(parts.into_iter().collect())
    }
}
