//! Copying, comparing and walking the host's values, whose types are known only at run time.

use bevy::{
    prelude::*,
    reflect::{ReflectFromReflect, ReflectMut, ReflectRef, TypeRegistry},
};

/// Bevy's own crates, each without its `bevy_` prefix.
const BEVY_CRATES: &str = "a11y animation anti_alias app asset audio camera color core_pipeline \
    dev_tools diagnostic ecs egui feathers gilrs gizmos gizmos_render gltf image input input_focus \
    light log material math mesh pbr picking platform post_process reflect remote render scene \
    shader sprite sprite_render state text time transform ui ui_render ui_widgets window winit";

/// Returns whether a type's full path mentions anything that the host app defines.
/// `bevy_state::State<game::Phase>` does, and `bevy_time::Time` does not.
pub fn is_host_type(type_path: &str) -> bool {
    let paths = type_path.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    let mut crates = paths.filter_map(|path| path.split_once("::")).map(|(first, _)| first);
    crates.any(|name| !name.is_empty() && !is_library(name))
}

fn is_library(crate_name: &str) -> bool {
    match crate_name.strip_prefix("bevy_") {
        Some(rest) => BEVY_CRATES.split(' ').any(|known| known == rest),
        None => ["alloc", "core", "std", "glam", "ecs_lab", "ecs_script"].contains(&crate_name),
    }
}

/// Clones a value through reflection.
pub fn copy(value: &dyn Reflect, registry: &TypeRegistry) -> Option<Box<dyn Reflect>> {
    value.reflect_clone().ok().or_else(|| {
        // A type with a `#[reflect(ignore)]` field can only be rebuilt, with that field's default.
        let builder = registry.get_type_data::<ReflectFromReflect>(value.as_any().type_id())?;
        builder.from_reflect(value.as_partial_reflect())
    })
}

/// Compares two values. A value that is not equal to itself is compared by its `Debug` text.
pub fn are_equal(first: &dyn Reflect, second: &dyn Reflect) -> bool {
    let equals = |other: &dyn Reflect| first.reflect_partial_eq(other.as_partial_reflect());
    if equals(second) == Some(true) {
        true
    } else if equals(first) == Some(true) {
        false
    } else {
        // The value holds a NaN, or a type that cannot be compared.
        format!("{first:?}") == format!("{second:?}")
    }
}

/// A field of a struct, an item of a list or a value of a map.
pub struct Part<'a> {
    /// The field's name, if it has one.
    pub name: Option<&'a str>,
    /// The key under which a map holds the value.
    pub key: Option<&'a dyn PartialReflect>,
    /// The value of the part.
    pub value: &'a dyn PartialReflect,
}

/// Lists what `value` is made of, in order. A number or an opaque type has no parts.
pub fn parts(value: &dyn PartialReflect) -> Box<dyn Iterator<Item = Part<'_>> + '_> {
    let field = |name, value| Part { name, key: None, value };
    let item = move |value| field(None, value);
    match value.reflect_ref() {
        ReflectRef::Struct(fields) => {
            Box::new((0..fields.field_len()).filter_map(move |index| {
                Some(field(fields.name_at(index), fields.field_at(index)?))
            }))
        }
        ReflectRef::Enum(variant) => {
            Box::new(variant.iter_fields().map(move |part| field(part.name(), part.value())))
        }
        ReflectRef::Map(map) => {
            Box::new(map.iter().map(|(key, value)| Part { name: None, key: Some(key), value }))
        }
        ReflectRef::TupleStruct(fields) => Box::new(fields.iter_fields().map(item)),
        ReflectRef::Tuple(tuple) => Box::new(tuple.iter_fields().map(item)),
        ReflectRef::List(list) => Box::new(list.iter().map(item)),
        ReflectRef::Array(array) => Box::new(array.iter().map(item)),
        ReflectRef::Set(set) => Box::new(set.iter().map(item)),
        _ => Box::new(std::iter::empty()),
    }
}

/// Copies the key of a map's entry, or the item of a set, at `index`.
pub fn key_at(collection: &dyn PartialReflect, index: usize) -> Option<Box<dyn Reflect>> {
    let part = parts(collection).nth(index)?;
    part.key.unwrap_or(part.value).reflect_clone().ok()
}

/// Borrows the part that `parts(value).nth(index)` gives. A set's items cannot be changed in place.
pub fn part_mut(value: &mut dyn PartialReflect, index: usize) -> Option<&mut dyn PartialReflect> {
    let is_map = matches!(value.reflect_ref(), ReflectRef::Map(_));
    let key = if is_map { key_at(value, index) } else { None };
    match value.reflect_mut() {
        ReflectMut::Struct(fields) => fields.field_at_mut(index),
        ReflectMut::TupleStruct(fields) => fields.field_mut(index),
        ReflectMut::Tuple(tuple) => tuple.field_mut(index),
        ReflectMut::Enum(variant) => variant.field_at_mut(index),
        ReflectMut::List(list) => list.get_mut(index),
        ReflectMut::Array(array) => array.get_mut(index),
        ReflectMut::Map(map) => map.get_mut(key?.as_partial_reflect()),
        _ => None,
    }
}

/// Makes `target` equal to `new`. A struct is set field by field, so that it keeps the fields that
/// reflection ignores.
pub fn assign(target: &mut dyn Reflect, new: &dyn Reflect, registry: &TypeRegistry) -> Option<()> {
    if !matches!(new.reflect_ref(), ReflectRef::Struct(_) | ReflectRef::TupleStruct(_)) {
        return target.set(copy(new, registry)?).ok();
    }
    for (index, part) in parts(new.as_partial_reflect()).enumerate() {
        let target = part_mut(target.as_partial_reflect_mut(), index)?.try_as_reflect_mut()?;
        assign(target, part.value.try_as_reflect()?, registry)?;
    }
    Some(())
}
