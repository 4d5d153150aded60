//! What the user has picked out of the World. The panel sets it, and a lesson can ask about it.

use std::sync::Arc;

use bevy::{
    ecs::{archetype::Archetype, entity::EntityHashSet},
    prelude::*,
};

use crate::{data_kind::DataKind, schedule::SystemInfo};

#[derive(Resource, Default)]
pub struct Inspector {
    /// What was last clicked. A step clears it, so that the panel follows the step.
    pub selected: Option<Selection>,
    /// The entity that is being edited.
    pub entity: Option<Entity>,
    /// The query that has been typed, if one has.
    pub query: Option<String>,
    /// The entities that the typed query matches, while it is in view.
    pub matched: Option<EntityHashSet>,
    /// The systems' times are in view, so they are to be measured.
    pub shows_timings: bool,
}

impl Inspector {
    pub fn toggle(&mut self, selection: Selection) {
        let was_selected = self.selected.as_ref() == Some(&selection);
        self.selected = (!was_selected).then_some(selection);
    }
}

#[derive(Clone, PartialEq)]
pub enum Selection {
    System(Arc<SystemInfo>),
    Data(DataKind),
    Observer(String),
}

impl Selection {
    pub fn name(&self) -> &str {
        match self {
            Self::System(system) => &system.name,
            Self::Data(kind) => &kind.name,
            Self::Observer(name) => name,
        }
    }

    /// Whether this system's queries match the archetype, or the archetype has this component.
    pub fn highlights(&self, archetype: &Archetype) -> bool {
        match self {
            Self::System(system) => system.matches(|id| archetype.contains(id)),
            Self::Data(kind) => archetype.contains(kind.id),
            Self::Observer(_) => false,
        }
    }
}
