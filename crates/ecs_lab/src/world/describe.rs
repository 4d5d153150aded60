//! Any reflected value as a short line of text.

use bevy::{prelude::*, reflect::ReflectRef};
use ecs_script::reflection::{Part, parts};

/// How many items of a list are written out.
const MAX_ITEMS: usize = 400;

/// Like `Debug`, without the type's name: `Lives(3)` is `3`, and a marker is empty.
/// Floats are rounded to two places.
pub fn describe(value: &dyn PartialReflect) -> String {
    write(value, Floats::Rounded)
}

/// Both values, with as many digits as it takes to tell them apart.
pub fn describe_pair(old: &dyn PartialReflect, new: &dyn PartialReflect) -> [String; 2] {
    let rounded = [describe(old), describe(new)];
    if rounded[0] == rounded[1] {
        [old, new].map(|value| write(value, Floats::Exact))
    } else {
        rounded
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Floats {
    Rounded,
    Exact,
}

fn write(value: &dyn PartialReflect, floats: Floats) -> String {
    if let Some(name) = value.try_downcast_ref::<Name>() {
        return name.to_string();
    }
    if floats == Floats::Rounded {
        let single = value.try_downcast_ref::<f32>().map(|&number| f64::from(number));
        if let Some(number) = single.or(value.try_downcast_ref::<f64>().copied()) {
            return format!("{number:.2}");
        }
    }

    let shown: Vec<Part> = parts(value).take(MAX_ITEMS).collect();
    let part = |part: &Part| {
        let mut text = write(part.value, floats);
        if shown.len() > 1 && has_several_fields(part.value) {
            text = format!("({text})");
        }
        if let Some(key) = part.key {
            format!("{}: {text}", write(key, floats))
        } else if let Some(name) = part.name.filter(|_| shown.len() > 1) {
            format!("{name}: {text}")
        } else {
            text
        }
    };
    let inside = shown.iter().map(part).collect::<Vec<_>>().join(", ");
    match value.reflect_ref() {
        ReflectRef::Enum(value) if shown.is_empty() => value.variant_name().to_owned(),
        ReflectRef::Enum(value) => format!("{}({inside})", value.variant_name()),
        ReflectRef::Opaque(_) => format!("{value:?}"),
        ReflectRef::Array(_) => format!("[{inside}]"),
        _ if shown.len() == MAX_ITEMS => format!("[{inside}, …]"),
        _ if is_collection(value) => format!("[{inside}]"),
        _ => inside,
    }
}

fn has_several_fields(value: &dyn PartialReflect) -> bool {
    let has_fields = matches!(
        value.reflect_ref(),
        ReflectRef::Struct(_) | ReflectRef::TupleStruct(_) | ReflectRef::Tuple(_)
    );
    has_fields && parts(value).nth(1).is_some()
}

/// Whether it is a list, a map or a set, and so can grow and shrink.
pub fn is_collection(value: &dyn PartialReflect) -> bool {
    matches!(value.reflect_ref(), ReflectRef::List(_) | ReflectRef::Map(_) | ReflectRef::Set(_))
}
