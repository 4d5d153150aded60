//! How much of the World the lab shows: the app's share, and not the engine's.

use std::sync::Arc;

use bevy::{
    ecs::{
        archetype::{Archetype, ArchetypeId},
        component::ComponentId,
        resource::IS_RESOURCE,
        system::SystemIdMarker,
    },
    prelude::*,
};

use super::DataKind;
use crate::schedule::ScheduleInfo;

#[derive(Default)]
pub struct Scope {
    /// Those with a component of the app's, a `Name` or a parent, and those that a query matches.
    pub archetypes: Vec<ArchetypeId>,
    pub observer_archetypes: Vec<ArchetypeId>,
    /// Every component of those archetypes. Then the resources that the systems touch, in the order
    /// they first do, and the app's other reflected resources.
    pub kinds: Vec<DataKind>,
    /// What it was worked out from. A new resource makes a new archetype too.
    archetype_count: usize,
    schedule: Arc<ScheduleInfo>,
}

impl Scope {
    pub fn is_current(&self, world: &World, schedule: &Arc<ScheduleInfo>) -> bool {
        self.archetype_count == world.archetypes().len() && Arc::ptr_eq(&self.schedule, schedule)
    }

    pub fn new(world: &World, schedule: &Arc<ScheduleInfo>) -> Self {
        let archetype_count = world.archetypes().len();
        let mut scope = Self { archetype_count, schedule: schedule.clone(), ..default() };
        for archetype in world.archetypes().iter().filter(|it| !it.contains(IS_RESOURCE)) {
            scope.add_archetype(world, archetype);
        }
        scope
            .kinds
            .sort_by_key(|kind| (!kind.is::<Name>(), !kind.is_the_apps, kind.is_marker, kind.id));

        let touched = schedule.systems.iter().flat_map(|system| system.touches());
        for kind in touched.filter(|kind| !kind.is_component()) {
            scope.add_kind(kind.clone());
        }
        for (id, entity) in world.resource_entities().iter() {
            let kind = DataKind::new(world, id, true);
            if kind.is_the_apps && kind.reflect(world, entity).is_some() {
                scope.add_kind(kind);
            }
        }
        scope
    }

    fn add_archetype(&mut self, world: &World, archetype: &Archetype) {
        let kinds: Vec<_> =
            archetype.components().iter().map(|&id| DataKind::new(world, id, false)).collect();
        if kinds.iter().any(DataKind::is::<Observer>) {
            self.observer_archetypes.push(archetype.id());
            return;
        }
        let is_matched =
            self.schedule.systems.iter().any(|it| it.matches(|id| archetype.contains(id)));
        if are_the_apps(&kinds) || (is_matched && !kinds.iter().any(DataKind::is::<SystemIdMarker>))
        {
            self.archetypes.push(archetype.id());
            kinds.into_iter().for_each(|kind| self.add_kind(kind));
        }
    }

    fn add_kind(&mut self, kind: DataKind) {
        if !self.kinds.contains(&kind) {
            self.kinds.push(kind);
        }
    }

    pub fn kind(&self, id: ComponentId) -> Option<&DataKind> {
        self.kinds.iter().find(|kind| kind.id == id)
    }

    /// Every entity that is shown, an archetype at a time.
    pub fn entities(&self, world: &World) -> Vec<(Entity, ArchetypeId)> {
        let mut entities = Vec::new();
        for &id in &self.archetypes {
            entities.extend(world.archetypes()[id].entities().iter().map(|it| (it.id(), id)));
        }
        entities
    }

    pub fn observers<'w>(&self, world: &'w World) -> impl Iterator<Item = Ref<'w, Observer>> {
        let archetypes = self.observer_archetypes.iter().map(|&id| &world.archetypes()[id]);
        archetypes.flat_map(Archetype::entities).filter_map(|it| world.entity(it.id()).get_ref())
    }
}

/// Whether an entity with these components is one of the app's things, and no part of the engine.
fn are_the_apps(kinds: &[DataKind]) -> bool {
    let is_of_interest = |kind: &DataKind| {
        kind.is_the_apps || kind.is::<Name>() || kind.is::<ChildOf>() || kind.is::<Children>()
    };
    let is_machinery = |kind: &DataKind| {
        kind.id == IS_RESOURCE || kind.is::<SystemIdMarker>() || kind.is::<Observer>()
    };
    (kinds.is_empty() || kinds.iter().any(is_of_interest)) && !kinds.iter().any(is_machinery)
}

#[cfg(feature = "workbench")]
pub fn is_the_apps_entity(world: &World, entity: Entity) -> bool {
    world.get_entity(entity).is_ok_and(|entity| {
        let kinds =
            entity.archetype().components().iter().map(|&id| DataKind::new(world, id, false));
        are_the_apps(&kinds.collect::<Vec<_>>())
    })
}
