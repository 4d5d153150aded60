//! Converts between a script's values and the host's, by reflection.

use std::{any::Any, fmt, sync::Arc};

use bevy::{
    platform::collections::HashMap,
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

use super::{Vocabulary, shared_types::SharedType};
use crate::{
    ir::*,
    reflection,
    run::{Opaque, Value},
};

pub struct Converter {
    pub definitions: Arc<Definitions>,
    pub registry: AppTypeRegistry,
    pub vocabulary: Vocabulary,
    shared: HashMap<TypeKind, &'static SharedType>,
}

/// One of the host's values that a script holds whole.
struct HostValue(Box<dyn Reflect>);

impl fmt::Debug for HostValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Opaque for HostValue {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| reflection::are_equal(&*self.0, &*other.0))
    }
}

impl Converter {
    pub fn new(world: &World, definitions: Arc<Definitions>) -> Self {
        Self {
            shared: SharedType::ALL
                .iter()
                .filter_map(|shared| Some((shared.kind(&definitions)?, shared)))
                .collect(),
            definitions,
            registry: world.resource::<AppTypeRegistry>().clone(),
            vocabulary: world.get_resource().cloned().unwrap_or_default(),
        }
    }

    pub fn call(&self, id: HostFunctionId, arguments: &[Value]) -> Option<Value> {
        let signature = &self.definitions.host_functions[id];
        let function = &self.vocabulary.functions[id.into_raw().into_u32() as usize];
        let result = (function.call)(&self.all_to_reflect(arguments, &signature.parameters)?)?;
        self.to_value(&*result, &signature.result)
    }

    pub fn default_value(&self, id: DefinitionId) -> Option<Value> {
        self.to_value(
            self.concrete_default(id)?.as_partial_reflect(),
            &TypeKind::Defined(id).into(),
        )
    }

    fn is_opaque(&self, id: DefinitionId) -> bool {
        self.definitions[id].host().is_some_and(|host| host.is_opaque)
    }

    pub fn to_value(&self, value: &dyn PartialReflect, ty: &Type) -> Option<Value> {
        if let Some(shared) = self.shared.get(&ty.kind) {
            return (shared.to_value)(value);
        }
        let variant = match value.reflect_ref() {
            ReflectRef::Enum(value) => VariantIndex(value.variant_index() as u32),
            _ => VariantIndex::FIRST,
        };
        let parts = |types: &mut dyn Iterator<Item = &Type>| {
            reflection::parts(value)
                .zip(types)
                .map(|(part, ty)| self.to_value(part.value, ty))
                .collect::<Option<Vec<_>>>()
        };
        Some(match ty.kind {
            TypeKind::Defined(id) if self.is_opaque(id) => {
                self.opaque_to_value(value.try_as_reflect()?, id)?
            }
            TypeKind::Defined(id) => Value::record(
                variant,
                parts(&mut self.definitions[id].variants.get(variant.index())?.field_types())?,
            ),
            kind if kind.is_list() => Value::list(parts(&mut ty.arguments.iter().cycle())?),
            _ => Value::record(variant, parts(&mut ty.arguments.iter())?),
        })
    }

    /// An opaque value stays whole, unless the vocabulary lists its fields.
    fn opaque_to_value(&self, value: &dyn Reflect, id: DefinitionId) -> Option<Value> {
        let mut copy = reflection::copy(value, &self.registry.read())?;
        let Some(variant) = self.definitions[id].as_struct() else {
            return Some(Value::opaque(HostValue(copy)));
        };
        let listed = self.vocabulary.fields_of(self.definitions[id].host()?.type_id?);
        let fields = listed.zip(variant.field_types()).map(|(field, ty)| {
            self.to_value((field.accessor)(&mut *copy)?.as_partial_reflect(), ty)
        });
        Some(Value::tuple(fields.collect::<Option<Vec<_>>>()?))
    }

    fn concrete_default(&self, id: DefinitionId) -> Option<Box<dyn Reflect>> {
        let type_id = self.definitions[id].host()?.type_id?;
        Some(self.registry.read().get_type_data::<ReflectDefault>(type_id)?.default())
    }

    /// Makes a real value of the host's type `kind`.
    pub fn to_concrete(&self, value: &Value, kind: TypeKind) -> Option<Box<dyn Reflect>> {
        let id = self.definitions.id_of(kind)?;
        let type_id = self.definitions[id].host()?.type_id?;
        if let Ok(HostValue(value)) = value.as_opaque() {
            return reflection::copy(&**value, &self.registry.read());
        }
        if !self.is_opaque(id) {
            let dynamic = self.to_dynamic(value, id)?;
            let registry = self.registry.read();
            return registry.get_type_data::<ReflectFromReflect>(type_id)?.from_reflect(&*dynamic);
        }
        // Applying a list would leave any items beyond its end, but a default value has none.
        let mut whole = self.concrete_default(id)?;
        let types = self.definitions[id].as_struct()?.field_types();
        let values = self.all_to_reflect(value.fields().ok()?, types)?;
        for (field, value) in self.vocabulary.fields_of(type_id).zip(values) {
            (field.accessor)(&mut *whole)?.try_apply(&*value).ok()?;
        }
        Some(whole)
    }

    fn all_to_reflect<'t>(
        &self,
        values: &[Value],
        types: impl IntoIterator<Item = &'t Type>,
    ) -> Option<Vec<Box<dyn PartialReflect>>> {
        values.iter().zip(types).map(|(value, ty)| self.to_reflect(value, ty)).collect()
    }

    /// Makes something from which `FromReflect` can build the host's value.
    pub fn to_reflect(&self, value: &Value, ty: &Type) -> Option<Box<dyn PartialReflect>> {
        if let Some(shared) = self.shared.get(&ty.kind) {
            return (shared.to_reflect)(value);
        }
        let fields = || self.all_to_reflect(value.fields().ok()?, ty.arguments.iter().cycle());
        Some(match ty.kind {
            TypeKind::Defined(id) if self.is_opaque(id) => {
                self.to_concrete(value, ty.kind)?.into_partial_reflect()
            }
            TypeKind::Defined(id) => self.to_dynamic(value, id)?,
            TypeKind::Option => {
                let name =
                    if value.variant().ok()? == VariantIndex::SOME { "Some" } else { "None" };
                Box::new(DynamicEnum::new(name, tuple_variant(fields()?)))
            }
            TypeKind::Tuple => Box::new(DynamicTuple::from_iter(fields()?)),
            TypeKind::Vec => Box::new(DynamicList::from_iter(fields()?)),
            TypeKind::Array(_) => Box::new(DynamicArray::new(fields()?.into())),
            _ => return None,
        })
    }

    /// Makes a dynamic stand-in for one of the host's structs or enums.
    fn to_dynamic(&self, value: &Value, id: DefinitionId) -> Option<Box<dyn PartialReflect>> {
        let definition = &self.definitions[id];
        let variant = definition.variants.get(value.variant().ok()?.index())?;
        let fields = self.all_to_reflect(value.fields().ok()?, variant.field_types())?;
        let named = |fields| variant.field_names().zip(fields).collect::<DynamicStruct>();
        Some(match self.registry.read().get_type_info(definition.host()?.type_id?) {
            _ if definition.is_enum && variant.has_named_fields() => {
                Box::new(DynamicEnum::new(&variant.name, named(fields)))
            }
            _ if definition.is_enum => {
                Box::new(DynamicEnum::new(&variant.name, tuple_variant(fields)))
            }
            Some(TypeInfo::TupleStruct(_)) => Box::new(DynamicTupleStruct::from_iter(fields)),
            _ => Box::new(named(fields)),
        })
    }
}

fn tuple_variant(fields: Vec<Box<dyn PartialReflect>>) -> DynamicVariant {
    if fields.is_empty() { DynamicVariant::Unit } else { DynamicTuple::from_iter(fields).into() }
}
