//! Any reflected value as a short line of text.

use bevy::{prelude::*, reflect::ReflectRef};
use ecs_script::reflection::{Part, parts};

/// How many items of a list are written out.
const MAX_ITEMS: usize = 400;
/// How many characters of a value the card of a step shows.
pub const LINE_LENGTH: usize = 70;

/// Like `Debug`, without the type's name: `Lives(3)` is `3`, and a marker is empty.
/// Floats are rounded to two places.
pub fn describe(value: &dyn PartialReflect) -> String {
    write(value, Floats::Rounded)
}

/// The parts of a struct's first field, such as a `Transform`'s translation, for a place with little room.
pub fn first_field(value: &dyn PartialReflect) -> Option<String> {
    let first = parts(value)
        .next()
        .filter(|first| first.name.is_some() && has_several_fields(first.value))?;
    let texts: Vec<_> = parts(first.value).map(|part| describe(part.value)).collect();
    Some(format!("({}), …", texts.join(", ")))
}

/// Both values, with as many digits as it takes to tell them apart. Of a struct that is too long for
/// a line, such as a `Transform`, it gives only the fields that differ.
pub fn describe_pair(old: &dyn PartialReflect, new: &dyn PartialReflect) -> [String; 2] {
    let rounded = write_pair(old, new, Floats::Rounded);
    if rounded[0] == rounded[1] { write_pair(old, new, Floats::Exact) } else { rounded }
}

fn write_pair(old: &dyn PartialReflect, new: &dyn PartialReflect, floats: Floats) -> [String; 2] {
    let whole = [write(old, floats), write(new, floats)];
    let is_struct = matches!(old.reflect_ref(), ReflectRef::Struct(_));
    let fits = whole.iter().all(|text| text.chars().count() <= LINE_LENGTH);
    if !is_struct || fits || whole[0] == whole[1] {
        return whole;
    }
    let mut fields = [Vec::new(), Vec::new()];
    for (old, new) in parts(old).zip(parts(new)) {
        let name = old.name.unwrap_or_default();
        let pair = write_pair(old.value, new.value, floats);
        if pair[0] == pair[1] {
            continue;
        }
        for (fields, text) in fields.iter_mut().zip(pair) {
            let text = if has_several_fields(old.value) { format!("({text})") } else { text };
            fields.push(format!("{name}: {text}"));
        }
    }
    fields.map(|fields| fields.join(", "))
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
