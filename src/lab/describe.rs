//! Any reflected value as a short line of text.

use bevy::{
    prelude::*,
    reflect::{ReflectRef, enums::VariantType},
};

/// Like `Debug`, without the type's name: `Turn(Player1)` is `Player1`, and a marker is empty.
pub fn describe(value: &dyn PartialReflect) -> String {
    if let Some(name) = value.try_downcast_ref::<Name>() {
        return name.to_string();
    }
    if let Some(number) = value.try_downcast_ref::<f32>() {
        return format!("{number:.2}");
    }
    match value.reflect_ref() {
        ReflectRef::Struct(it) => {
            fields((0..it.field_len()).map(|i| (it.name_at(i), it.field_at(i))))
        }
        ReflectRef::TupleStruct(it) => fields(it.iter_fields().map(|field| (None, Some(field)))),
        ReflectRef::List(it) => format!("[{}]", fields(it.iter().map(|item| (None, Some(item))))),
        ReflectRef::Enum(it) => {
            if it.variant_type() == VariantType::Unit {
                return it.variant_name().to_owned();
            }
            let inner = fields((0..it.field_len()).map(|i| (it.name_at(i), it.field_at(i))));
            format!("{}({inner})", it.variant_name())
        }
        _ => format!("{value:?}"),
    }
}

fn fields<'a>(
    fields: impl Iterator<Item = (Option<&'a str>, Option<&'a dyn PartialReflect>)>,
) -> String {
    let fields: Vec<_> =
        fields.filter_map(|(name, value)| Some((name, describe(value?)))).collect();
    let labelled = |(name, value): &(Option<&str>, String)| {
        if let Some(name) = name
            && fields.len() > 1
        {
            format!("{name}: {value}")
        } else {
            value.clone()
        }
    };
    fields.iter().map(labelled).collect::<Vec<_>>().join(", ")
}
