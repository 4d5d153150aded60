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

use crate::{data_kind::DataKind, schedule::ScheduleInfo};

#[derive(Default)]
pub struct Scope {
    /// The archetypes that have a component of the app's, a `Name` or a parent, that are drawn, or that a query matches.
    pub archetypes: Vec<ArchetypeId>,
    pub observer_archetypes: Vec<ArchetypeId>,
    /// Every component of those archetypes. Then the resources that the systems touch, in the order
    /// they first do, and the app's other reflected resources.
    pub kinds: Vec<DataKind>,
    /// How many archetypes the World had when this was worked out. A new resource makes a new archetype too.
    archetype_count: usize,
    /// The resources that had been removed. One that is inserted again makes no new archetype.
    absent_resources: Vec<(ComponentId, Entity)>,
    schedule: Arc<ScheduleInfo>,
}

impl Scope {
    pub fn is_current(&self, world: &World, schedule: &Arc<ScheduleInfo>) -> bool {
        self.archetype_count == world.archetypes().len()
            && Arc::ptr_eq(&self.schedule, schedule)
            && !self.absent_resources.iter().any(|&(id, entity)| has_component(world, entity, id))
    }

    pub fn new(world: &World, schedule: &Arc<ScheduleInfo>) -> Self {
        let archetype_count = world.archetypes().len();
        let mut scope = Self { archetype_count, schedule: schedule.clone(), ..default() };
        for archetype in
            world.archetypes().iter().filter(|archetype| !archetype.contains(IS_RESOURCE))
        {
            scope.add_archetype(world, archetype);
        }
        // An entity is named after its first marker, so the most telling comes first: `Brick`, which one
        // archetype has, before `Collider`, which walls have too.
        let archetypes_with = |kind: &DataKind| {
            world.archetypes().iter().filter(|archetype| archetype.contains(kind.id)).count()
        };
        scope.kinds.sort_by_cached_key(|kind| {
            let marker_rank = kind.is_marker.then(|| archetypes_with(kind));
            (!kind.is::<Name>(), !kind.is_host_type, kind.is_bookkeeping(), marker_rank, kind.id)
        });

        // Of what only Bevy's own systems touch, the states are the app's.
        let touched = schedule.systems.iter().flat_map(|system| {
            system.touches().filter(|kind| !system.is_engine || kind.name.starts_with("State<"))
        });
        for kind in touched.filter(|kind| !kind.is_component()) {
            scope.add_kind(kind.clone());
        }
        for (id, entity) in world.resource_entities().iter() {
            let kind = DataKind::new(world, id, true);
            if kind.is_host_type && !has_component(world, entity, id) {
                scope.absent_resources.push((id, entity));
            } else if kind.is_host_type && kind.reflect(world, entity).is_some() {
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
        let mut own_systems = self.schedule.systems.iter().filter(|system| !system.is_engine);
        let is_matched = own_systems.any(|system| system.matches(|id| archetype.contains(id)));
        let is_registered_system = kinds.iter().any(DataKind::is::<SystemIdMarker>);
        if (is_matched || is_app_entity(&kinds)) && !is_registered_system {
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
            entities.extend(world.archetypes()[id].entities().iter().map(|row| (row.id(), id)));
        }
        entities
    }

    pub fn observers<'w>(&self, world: &'w World) -> impl Iterator<Item = Ref<'w, Observer>> {
        let archetypes = self.observer_archetypes.iter().map(|&id| &world.archetypes()[id]);
        archetypes.flat_map(Archetype::entities).filter_map(|row| world.entity(row.id()).get_ref())
    }
}

fn has_component(world: &World, entity: Entity, id: ComponentId) -> bool {
    world.get_entity(entity).is_ok_and(|entity| entity.contains_id(id))
}

/// Whether an entity with these components is one of the app's things, and no part of the engine.
fn is_app_entity(kinds: &[DataKind]) -> bool {
    let is_of_interest = |kind: &DataKind| {
        let is_in_hierarchy = kind.is::<ChildOf>() || kind.is::<Children>();
        // Whatever Bevy draws has an `Aabb`. The lab can be built without the crate of that type.
        kind.is_host_type || kind.is::<Name>() || is_in_hierarchy || &*kind.name == "Aabb"
    };
    kinds.is_empty() || kinds.iter().any(is_of_interest)
}
