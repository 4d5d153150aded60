//! The types that the library and the host both have, such as `u8` and `Vec2`.

use std::{any::TypeId, time::Duration};

use bevy::prelude::*;

use crate::{
    ir::{Definitions, TypeKind},
    library::Data,
    run::Value,
};

/// The library knows how to convert these, so reflection has only to recognise them.
pub struct SharedType {
    name: &'static str,
    type_id: fn() -> TypeId,
    pub to_value: fn(&dyn PartialReflect) -> Option<Value>,
    pub to_reflect: fn(&Value) -> Option<Box<dyn PartialReflect>>,
}

macro_rules! shared_types {
    ($($ty:ident)*) => { &[$(SharedType::of::<$ty>(stringify!($ty))),*] };
}

impl SharedType {
    pub const ALL: &[Self] = shared_types!(
        bool char u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64 String Duration
        Entity Name ChildOf Vec2 Vec3 IVec2 Quat Transform Timer TimerMode
    );

    const fn of<T: Data + Reflect + Clone>(name: &'static str) -> Self {
        Self {
            name,
            type_id: TypeId::of::<T>,
            to_value: |value| value.try_downcast_ref().cloned().map(T::to_value),
            to_reflect: |value| Some(Box::new(T::from_value(value).ok()?)),
        }
    }

    pub fn with_id(type_id: TypeId) -> Option<&'static Self> {
        Self::ALL.iter().find(|shared| (shared.type_id)() == type_id)
    }

    pub fn kind(&self, definitions: &Definitions) -> Option<TypeKind> {
        let in_library = || {
            ["std", "bevy"]
                .into_iter()
                .find_map(|crate_name| definitions.library_type(crate_name, self.name))
        };
        TypeKind::primitive(self.name).or_else(in_library)
    }
}
