//! A type of component, resource or message.

use std::{any::TypeId, sync::Arc};

use bevy::{ecs::component::ComponentId, prelude::*, utils::prelude::DebugName};
use ecs_script::{ScriptType, reflection::is_host_type, script_type};

/// Bevy's components that say what an entity is, the most telling first. The lab is built without their crates.
const TELLING: [&str; 8] =
    ["Button", "Text", "Text2d", "ImageNode", "Sprite", "Mesh2d", "Mesh3d", "Node"];
/// The other components of Bevy's that a game commonly sets for itself.
const COMMON: [&str; 8] = [
    "Name",
    "Transform",
    "Visibility",
    "Disabled",
    "ChildOf",
    "Children",
    "BackgroundColor",
    "TextColor",
];

#[derive(Clone)]
pub struct DataKind {
    pub name: Arc<str>,
    pub id: ComponentId,
    pub type_id: Option<TypeId>,
    pub role: Role,
    /// The app or a script has defined the type. It is not one of Bevy's or the standard library's.
    pub is_host_type: bool,
    /// It holds no data.
    pub is_marker: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Component,
    Resource,
    /// A `Messages<T>` resource.
    Message,
}

impl PartialEq for DataKind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl DataKind {
    pub fn new(world: &World, id: ComponentId, is_resource: bool) -> Self {
        let info = world.components().get_info(id);
        let path = info.map(|info| info.name());
        let name = path.as_ref().map(short_name).unwrap_or_default();
        let role = if !is_resource {
            Role::Component
        } else if name.starts_with("Messages<") {
            Role::Message
        } else {
            Role::Resource
        };
        let kind = Self {
            name: name.into(),
            id,
            type_id: info.and_then(|info| info.type_id()),
            role,
            is_host_type: path.is_some_and(|path| is_host_type(&path)),
            is_marker: info.is_some_and(|info| info.layout().size() == 0),
        };
        if let Some(ScriptType { name, is_marker }) = script_type(world, id) {
            return Self { name: name.into(), is_host_type: true, is_marker, ..kind };
        }
        kind
    }

    pub fn is_component(&self) -> bool {
        self.role == Role::Component
    }

    /// For one of Bevy's components that an entity can be named after, how many others are more telling.
    pub fn telling_rank(&self) -> Option<usize> {
        TELLING.iter().position(|name| **name == *self.name)
    }

    /// Whether it is one of the many components that Bevy adds and computes for its own work.
    pub fn is_bookkeeping(&self) -> bool {
        !self.is_host_type && self.telling_rank().is_none() && !COMMON.contains(&&*self.name)
    }

    pub fn is<T: 'static>(&self) -> bool {
        self.type_id == Some(TypeId::of::<T>())
    }

    /// Its value on `entity`, if its type is registered for reflection.
    pub fn reflect<'w>(&self, world: &'w World, entity: Entity) -> Option<&'w dyn Reflect> {
        world.get_reflect(entity, self.type_id?).ok()
    }
}

/// `name` without its paths, such as `bounce`, `State<Phase>` or `on_timer`.
pub fn short_name(name: &DebugName) -> String {
    // Bevy's run conditions are closures, and go by the function that returns them.
    let closure = if is_host_type(name) { "{closure}" } else { "" };
    DebugName::owned(name.replace("::{{closure}}", closure)).shortname().to_string()
}
