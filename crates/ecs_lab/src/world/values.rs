//! Copying, comparing and walking a value whose type is known only at run time.

use bevy::{
    prelude::*,
    reflect::{ReflectFromReflect, ReflectMut, ReflectRef, TypeRegistry},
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

/// A copy of what a map or a set has an item under.
pub fn key_at(collection: &dyn PartialReflect, place: usize) -> Option<Box<dyn Reflect>> {
    let part = parts(collection).nth(place)?;
    part.key.unwrap_or(part.value).reflect_clone().ok()
}

/// The same part as `parts(value).nth(place)`. The items of a set cannot be changed in place.
pub fn part_mut(value: &mut dyn PartialReflect, place: usize) -> Option<&mut dyn PartialReflect> {
    let is_map = matches!(value.reflect_ref(), ReflectRef::Map(_));
    let key = if is_map { key_at(value, place) } else { None };
    match value.reflect_mut() {
        ReflectMut::Struct(it) => it.field_at_mut(place),
        ReflectMut::TupleStruct(it) => it.field_mut(place),
        ReflectMut::Tuple(it) => it.field_mut(place),
        ReflectMut::Enum(it) => it.field_at_mut(place),
        ReflectMut::List(it) => it.get_mut(place),
        ReflectMut::Array(it) => it.get_mut(place),
        ReflectMut::Map(it) => it.get_mut(key?.as_partial_reflect()),
        _ => None,
    }
}

/// Makes `target` equal to `new`. A struct is set field by field, so that it keeps those which
/// reflection ignores.
pub fn assign(target: &mut dyn Reflect, new: &dyn Reflect, registry: &TypeRegistry) -> Option<()> {
    if !matches!(new.reflect_ref(), ReflectRef::Struct(_) | ReflectRef::TupleStruct(_)) {
        return target.set(copy(new, registry)?).ok();
    }
    for (place, part) in parts(new.as_partial_reflect()).enumerate() {
        let target = part_mut(target.as_partial_reflect_mut(), place)?.try_as_reflect_mut()?;
        assign(target, part.value.try_as_reflect()?, registry)?;
    }
    Some(())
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
