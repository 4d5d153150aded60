//! The library's components and resources that are kept in the World as Bevy's own types.

use std::any::TypeId;

use bevy::{
    ecs::{
        component::{ComponentId, Mutable},
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
};

use crate::{
    ir::{DataId, Definitions, Origin},
    library::Data,
    run::Value,
};

/// The functions that convert one of Bevy's types on its way into and out of the World.
#[derive(Clone, Copy)]
pub struct RealType {
    pub type_id: TypeId,
    pub register: fn(&mut World) -> ComponentId,
    pub get: fn(&FilteredEntityRef) -> Option<Value>,
    /// Its last argument says whether the write counts as a change.
    pub set: fn(&mut FilteredEntityMut, &Value, bool) -> Option<()>,
    pub insert: fn(&mut EntityWorldMut, &Value) -> Option<()>,
}

impl RealType {
    pub fn find(definitions: &Definitions, id: DataId) -> Option<Self> {
        let Origin::Library { .. } = definitions.data_definition(id)?.origin else { return None };
        Some(match definitions.data_name(id).as_str() {
            "Name" => Self::mutable::<Name>(),
            "Transform" => Self::mutable::<Transform>(),
            "ChildOf" => Self::replaceable::<ChildOf>(),
            "Children" => Self::read_only::<Children>(|entity| {
                Some(entity.get::<Children>()?.to_vec().to_value())
            }),
            "Time" => Self::replaceable::<Time>(),
            "Time<Real>" => Self::replaceable::<Time<Real>>(),
            "Time<Fixed>" => Self::mutable::<Time<Fixed>>(),
            "Time<Virtual>" => Self::mutable::<Time<Virtual>>(),
            "ButtonInput<KeyCode>" => Self::mutable::<ButtonInput<KeyCode>>(),
            "ButtonInput<MouseButton>" => Self::mutable::<ButtonInput<MouseButton>>(),
            #[cfg(feature = "egui")]
            "EguiContexts" => Self::replaceable::<crate::egui::EguiContexts>(),
            _ => return None,
        })
    }

    /// Whether a system must not ask to write it, because only the engine does.
    pub fn is_a_clock(&self) -> bool {
        [TypeId::of::<Time>(), TypeId::of::<Time<Real>>()].contains(&self.type_id)
    }

    fn read_only<T: Component>(get: fn(&FilteredEntityRef) -> Option<Value>) -> Self {
        Self {
            type_id: TypeId::of::<T>(),
            register: World::register_component::<T>,
            get,
            set: |_, _, _| None,
            insert: |_, _| None,
        }
    }

    fn replaceable<T: Component + Clone + Data>() -> Self {
        Self {
            insert: |entity, value| {
                entity.insert(T::from_value(value).ok()?);
                Some(())
            },
            ..Self::read_only::<T>(|entity| entity.get::<T>().cloned().map(T::to_value))
        }
    }

    fn mutable<T: Component<Mutability = Mutable> + Clone + Data>() -> Self {
        Self {
            set: |entity, value, is_changed| {
                let mut live = entity.get_mut::<T>()?;
                *live.bypass_change_detection() = T::from_value(value).ok()?;
                if is_changed {
                    live.set_changed();
                }
                Some(())
            },
            ..Self::replaceable::<T>()
        }
    }
}
