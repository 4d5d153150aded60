//! Counting the entities of some kind, at a cost that does not depend on how many there are.

use std::sync::Arc;

use bevy::{
    ecs::{
        archetype::{Archetype, ArchetypeId},
        component::ComponentId,
        entity_disabling::Disabled,
        resource::IS_RESOURCE,
    },
    prelude::*,
};
use ecs_script::DynamicQuery;

use crate::translations::{Notice, notice};

type ArchetypeTest = dyn Fn(&World, &Archetype) -> bool + Send + Sync;

/// Two counters are the same if their descriptions are.
#[derive(Clone)]
pub struct Counter {
    description: String,
    test: Arc<ArchetypeTest>,
    /// Bevy only ever adds archetypes, so each is tested once.
    tested: usize,
    matching: Vec<ArchetypeId>,
}

impl PartialEq for Counter {
    fn eq(&self, other: &Self) -> bool {
        self.description == other.description
    }
}

impl Counter {
    pub fn of_component(id: ComponentId) -> Self {
        Self::new(format!("{id:?}"), Arc::new(move |_, archetype| archetype.contains(id)))
    }

    /// As in Bevy, the query does not see a disabled entity.
    pub fn of_query(text: &str, world: &World) -> Result<Self, Notice> {
        let query = DynamicQuery::parse(text, world).map_err(|error| error.message())?;
        if query.uses_change_detection() {
            return Err(notice("watch-no-change-filters", &[]));
        }
        let test = move |world: &World, archetype: &Archetype| {
            let hidden = [Some(IS_RESOURCE), world.component_id::<Disabled>()];
            !hidden.into_iter().flatten().any(|id| archetype.contains(id))
                && query.mismatch(world, Entity::PLACEHOLDER, archetype.id(), default()).is_none()
        };
        Ok(Self::new(text.to_owned(), Arc::new(test)))
    }

    fn new(description: String, test: Arc<ArchetypeTest>) -> Self {
        Self { description, test, tested: 0, matching: Vec::new() }
    }

    pub fn count(&mut self, world: &World) -> u32 {
        let archetypes = world.archetypes();
        let new = archetypes.iter().skip(self.tested);
        self.matching.extend(new.filter(|new| (self.test)(world, new)).map(Archetype::id));
        self.tested = archetypes.len();
        self.matching.iter().map(|&id| archetypes[id].len()).sum()
    }
}
