//! One way to read either the World itself or a snapshot of it.

use bevy::{ecs::archetype::ArchetypeId, prelude::*};

use super::{Scope, Snapshot, describe, snapshot::find};
use crate::data_kind::DataKind;

/// Stands for the value of a type that is not reflected.
const UNKNOWN: &str = "?";

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub scope: &'a Scope,
    /// With `None` the view reads the World itself, and nothing has to be copied.
    pub snapshot: Option<&'a Snapshot>,
}

impl<'a> View<'a> {
    pub fn of(world: &'a World, snapshot: &'a Snapshot) -> Self {
        Self { world, scope: &snapshot.scope, snapshot: Some(snapshot) }
    }

    pub fn entities(&self) -> Vec<(Entity, ArchetypeId)> {
        self.snapshot.map_or_else(|| self.scope.entities(self.world), |past| past.entities.to_vec())
    }

    pub fn archetype(&self, entity: Entity) -> Option<ArchetypeId> {
        match self.snapshot {
            Some(snapshot) => snapshot.archetype(entity),
            None => Some(self.world.get_entity(entity).ok()?.archetype().id()),
        }
    }

    /// The components of an archetype. Bevy never removes one, so this holds for the past too.
    pub fn kinds(&self, archetype: ArchetypeId) -> impl Iterator<Item = &'a DataKind> + use<'a> {
        let archetype = &self.world.archetypes()[archetype];
        self.scope.kinds.iter().filter(|kind| archetype.contains(kind.id))
    }

    pub fn get<T: Component + Reflect>(&self, entity: Entity) -> Option<&'a T> {
        self.snapshot.map_or_else(|| self.world.get(entity), |snapshot| snapshot.get(entity))
    }

    /// Bevy keeps each resource on an entity of its own.
    pub fn resource_entity(&self, resource: &DataKind) -> Option<Entity> {
        self.world.resource_entities().get(resource.id)
    }

    /// `None` if `entity` lacks it, and `Some(None)` if it is there but not reflected.
    pub fn value(&self, entity: Entity, kind: &DataKind) -> Option<Option<&'a dyn Reflect>> {
        match self.snapshot {
            Some(snapshot) => Some(find(snapshot.values(kind.id), entity)?.reflected()),
            None => {
                let has_it = self.world.get_entity(entity).ok()?.contains_id(kind.id);
                has_it.then(|| kind.reflect(self.world, entity))
            }
        }
    }

    /// The value as text, which for a marker is empty.
    pub fn text(&self, entity: Entity, kind: &DataKind) -> Option<String> {
        Some(match self.value(entity, kind)? {
            Some(value) => describe(value.as_partial_reflect()),
            None => if kind.is_marker { "" } else { UNKNOWN }.to_owned(),
        })
    }

    pub fn resource_text(&self, resource: &DataKind) -> Option<String> {
        self.text(self.resource_entity(resource)?, resource)
    }

    /// What sort of thing an entity of this archetype is: the app's first marker on it, or else the
    /// app's first component, or else what Bevy draws it as.
    pub fn category(&self, archetype: ArchetypeId) -> &'a str {
        let kinds = self.kinds(archetype).filter(|kind| kind.is_host_type);
        let drawn_as = || {
            let telling = self.kinds(archetype).filter(|kind| kind.telling_rank().is_some());
            telling.min_by_key(|kind| kind.telling_rank())
        };
        let kind = kinds.min_by_key(|kind| !kind.is_marker).or_else(drawn_as);
        kind.map_or("Entity", |kind| &kind.name)
    }

    /// Its `Name`, or else its category and id, as in `Ball 41v0`.
    pub fn name(&self, entity: Entity) -> String {
        if let Some(name) = self.get::<Name>(entity) {
            return name.to_string();
        }
        format!("{} {entity}", self.archetype(entity).map_or("Entity", |id| self.category(id)))
    }
}
