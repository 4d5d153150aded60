//! Values that are edited by typing them.

use std::{any::TypeId, borrow::Cow, fmt::Display, str::FromStr, sync::Arc, time::Duration};

use bevy::{
    ecs::entity::EntityIndex,
    prelude::*,
    reflect::{FromType, TypeInfo, TypeRegistry},
};

use crate::translations::{Notice, notice};

/// Type data that lets the lab edit an opaque type as text. It shows the value's `Debug` form and
/// reads it back with `FromStr`: `app.register_type_data::<Square, ReflectFromStr>()`.
#[derive(Clone)]
pub struct ReflectFromStr(Arc<Parser>);

type Parser = dyn Fn(&str) -> Result<Box<dyn PartialReflect>, String> + Send + Sync;

impl ReflectFromStr {
    /// For a type that has no `FromStr`. Insert it into the type's registration.
    pub fn new<T: Reflect, E: Display + 'static>(parse: fn(&str) -> Result<T, E>) -> Self {
        Self(Arc::new(move |text| match parse(text) {
            Ok(value) => Ok(Box::new(value)),
            Err(cause) => Err(cause.to_string()),
        }))
    }

    pub(crate) fn accepts(&self, text: &str) -> bool {
        self.0(text).is_ok()
    }
}

impl<T: Reflect + FromStr<Err: Display>> FromType<T> for ReflectFromStr {
    fn from_type() -> Self {
        Self::new(T::from_str)
    }
}

pub fn plugin(app: &mut App) {
    app.register_type::<ChildOf>().register_type::<Children>();
    macro_rules! register {
        ($($number:ty),*) => {
            $(app.register_type::<$number>().register_type_data::<$number, ReflectFromStr>();)*
        };
    }
    register!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64, bool);
}

/// What a field for `value` starts with, or `None` if it cannot be typed.
pub fn editable_text(value: &dyn PartialReflect, registry: &TypeRegistry) -> Option<String> {
    let type_id: TypeId = value.get_represented_type_info()?.type_id();
    (value.try_downcast_ref::<String>().cloned())
        .or_else(|| value.try_downcast_ref::<Cow<str>>().map(Cow::to_string))
        .or_else(|| value.try_downcast_ref::<Name>().map(Name::to_string))
        .or_else(|| value.try_downcast_ref::<char>().map(char::to_string))
        .or_else(|| value.try_downcast_ref::<Entity>().map(Entity::to_string))
        .or_else(|| {
            value.try_downcast_ref::<Duration>().map(|time| format!("{} s", time.as_secs_f64()))
        })
        .or_else(|| registry.get_type_data::<ReflectFromStr>(type_id).map(|_| format!("{value:?}")))
}

pub fn parse(
    typed: &str,
    info: &TypeInfo,
    world: &World,
    registry: &TypeRegistry,
) -> Result<Box<dyn PartialReflect>, Notice> {
    fn boxed(value: impl PartialReflect) -> Box<dyn PartialReflect> {
        Box::new(value)
    }
    let trimmed = typed.trim();
    let parsed = if info.is::<String>() {
        Ok(boxed(typed.to_owned()))
    } else if info.is::<Cow<str>>() {
        Ok(boxed(Cow::<str>::Owned(typed.to_owned())))
    } else if info.is::<Name>() {
        Ok(boxed(Name::new(typed.to_owned())))
    } else if info.is::<char>() {
        typed.parse::<char>().map(boxed).map_err(|cause| cause.to_string())
    } else if info.is::<Entity>() {
        entity(trimmed, world).map(boxed).ok_or_else(|| "no entity has that id".to_owned())
    } else if info.is::<Duration>() {
        duration(trimmed).map(boxed).ok_or_else(|| "write seconds, such as 1.5 s".to_owned())
    } else {
        let parser = registry
            .get_type_data::<ReflectFromStr>(info.type_id())
            .ok_or_else(super::cannot_edit)?;
        parser.0(trimmed).and_then(finite)
    };
    parsed.map_err(|cause| {
        let shown: String = trimmed.chars().filter(|c| !c.is_control()).take(24).collect();
        let kind = info.type_path_table().short_path();
        notice("lab-bad-value", &[("text", &shown), ("kind", kind), ("cause", &cause)])
    })
}

/// One NaN spreads through every sum that it meets, and few apps survive that.
fn finite(value: Box<dyn PartialReflect>) -> Result<Box<dyn PartialReflect>, String> {
    let single = value.try_downcast_ref::<f32>().map(|&number| f64::from(number));
    let number = single.or(value.try_downcast_ref::<f64>().copied());
    if number.is_none_or(f64::is_finite) { Ok(value) } else { Err("it must be finite".to_owned()) }
}

fn duration(text: &str) -> Option<Duration> {
    let seconds = text.strip_suffix('s').unwrap_or(text).trim_end().parse().ok()?;
    Duration::try_from_secs_f64(seconds).ok()
}

/// `41v0`, or just `41`.
fn entity(text: &str, world: &World) -> Option<Entity> {
    let index = EntityIndex::from_raw_u32(text.split('v').next()?.parse().ok()?)?;
    let entity = world.entities().resolve_from_index(index);
    let is_meant = !text.contains('v') || text == entity.to_string();
    (is_meant && world.get_entity(entity).is_ok()).then_some(entity)
}
