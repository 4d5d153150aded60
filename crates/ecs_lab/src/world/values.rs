//! Copying, comparing and walking a value whose type is known only at run time.

use bevy::{
    prelude::*,
    reflect::{ReflectFromReflect, ReflectRef, TypeRegistry},
};

/// What an allocation costs beyond its contents: an `Arc`'s counts, and the allocator's share.
const ALLOCATION: usize = 32;

pub fn copy(value: &dyn Reflect, registry: &TypeRegistry) -> Option<Box<dyn Reflect>> {
    value.reflect_clone().ok().or_else(|| {
        // A type with a `#[reflect(ignore)]` field can only be built anew, with that field's default.
        let builder = registry.get_type_data::<ReflectFromReflect>(value.as_any().type_id())?;
        builder.from_reflect(value.as_partial_reflect())
    })
}

pub fn are_equal(a: &dyn Reflect, b: &dyn Reflect) -> bool {
    let equals = |other: &dyn Reflect| a.reflect_partial_eq(other.as_partial_reflect());
    if equals(b) == Some(true) {
        true
    } else if equals(a) == Some(true) {
        false
    } else {
        // It holds a NaN, or a type that cannot be compared, so it is not even equal to itself.
        format!("{a:?}") == format!("{b:?}")
    }
}

/// A field, an item of a list or a value of a map.
pub struct Part<'a> {
    pub name: Option<&'a str>,
    /// What a map has it under.
    pub key: Option<&'a dyn PartialReflect>,
    pub value: &'a dyn PartialReflect,
}

/// What `value` is made of, in order. A number or an opaque type has no parts.
pub fn parts(value: &dyn PartialReflect) -> Box<dyn Iterator<Item = Part<'_>> + '_> {
    let unnamed = |value| Part { name: None, key: None, value };
    match value.reflect_ref() {
        ReflectRef::Struct(it) => Box::new((0..it.field_len()).filter_map(|index| {
            Some(Part { name: it.name_at(index), key: None, value: it.field_at(index)? })
        })),
        ReflectRef::Enum(it) => Box::new(it.iter_fields().map(|field| Part {
            name: field.name(),
            key: None,
            value: field.value(),
        })),
        ReflectRef::Map(it) => {
            Box::new(it.iter().map(|(key, value)| Part { name: None, key: Some(key), value }))
        }
        ReflectRef::TupleStruct(it) => Box::new(it.iter_fields().map(unnamed)),
        ReflectRef::Tuple(it) => Box::new(it.iter_fields().map(unnamed)),
        ReflectRef::List(it) => Box::new(it.iter().map(unnamed)),
        ReflectRef::Array(it) => Box::new(it.iter().map(unnamed)),
        ReflectRef::Set(it) => Box::new(it.iter().map(unnamed)),
        _ => Box::new(std::iter::empty()),
    }
}

/// About how many bytes a copy of `value` takes.
pub fn size(value: &dyn Reflect) -> usize {
    ALLOCATION + size_of_val(value) + heap_size(value.as_partial_reflect())
}

fn heap_size(value: &dyn PartialReflect) -> usize {
    if let Some(text) = value.try_downcast_ref::<String>() {
        return ALLOCATION + text.len();
    }
    let is_on_heap = is_collection(value);
    let size = |part: Part| {
        let inline = size_of_val(part.value) + part.key.map_or(0, size_of_val);
        heap_size(part.value) + if is_on_heap { inline } else { 0 }
    };
    parts(value).map(size).sum::<usize>() + if is_on_heap { ALLOCATION } else { 0 }
}

/// Whether it is a list, a map or a set, and so can grow and shrink.
pub fn is_collection(value: &dyn PartialReflect) -> bool {
    matches!(value.reflect_ref(), ReflectRef::List(_) | ReflectRef::Map(_) | ReflectRef::Set(_))
}
