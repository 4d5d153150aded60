//! A read-only record of the World at one moment.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{
    ecs::{
        archetype::Archetype, change_detection::Tick, component::ComponentId, resource::IS_RESOURCE,
    },
    prelude::*,
};

use super::{
    describe::describe,
    pipeline::{AlwaysShown, DataKind, Pipeline},
};
use crate::{components::Cell, rules::Coord};

/// Stands for the value of a type that is not reflected.
const UNKNOWN: &str = "?";

/// One entity.
#[derive(PartialEq)]
pub struct Row {
    pub entity: Entity,
    /// Its `Name`, or else its id.
    pub name: String,
    /// Its place, if it is a cell.
    pub at: Option<Coord>,
    pub archetype: usize,
    pub values: Vec<(DataKind, String)>,
}

impl Row {
    fn new(world: &World, archetype: &Archetype, entity: Entity) -> Self {
        let value = |&id: &ComponentId| (DataKind::new(world, id, false), value(world, entity, id));
        Self {
            entity,
            name: world.get::<Name>(entity).map_or_else(|| entity.to_string(), Name::to_string),
            at: world.get::<Cell>(entity).map(|cell| cell.at()),
            archetype: archetype.id().index(),
            values: archetype.components().iter().map(value).collect(),
        }
    }
}

/// The cells, the players, whatever else the rule loop's queries match, and the pipeline's resources.
#[derive(Clone, Default)]
pub struct Snapshot {
    /// Cells in reading order. A row that has not changed is shared with the snapshot before.
    pub rows: Vec<Arc<Row>>,
    pub resources: Vec<(DataKind, String)>,
    taken: Tick,
}

impl Snapshot {
    /// Records `world`, reading again only the entities that Bevy says have changed since `self`.
    pub fn next(&self, world: &mut World, pipeline: &Pipeline) -> Self {
        let now = world.increment_change_tick();

        let mut shown = vec![world.register_component::<Cell>()];
        shown.extend(world.resource::<AlwaysShown>().0.iter().map(|kind| kind.id));
        let world = &*world;
        let known = self.by_entity();

        let mut rows = Vec::new();
        for archetype in world.archetypes().iter().filter(|it| !it.contains(IS_RESOURCE)) {
            let matched =
                || pipeline.rules.iter().any(|system| system.matches(|id| archetype.contains(id)));
            let has_shown_data = shown.iter().any(|&id| archetype.contains(id));
            if !has_shown_data && !matched() {
                continue;
            }
            for entity in archetype.entities().iter().map(|it| world.entity(it.id())) {
                let written = |&id| {
                    entity
                        .get_change_ticks_by_id(id)
                        .is_some_and(|it| it.is_changed(self.taken, now))
                };
                let unmoved =
                    known.get(&entity.id()).filter(|row| row.archetype == archetype.id().index());
                if let Some(&row) = unmoved
                    && !archetype.components().iter().any(written)
                {
                    rows.push(row.clone());
                } else {
                    rows.push(Arc::new(Row::new(world, archetype, entity.id())));
                }
            }
        }
        rows.sort_by(|a, b| (a.at.is_none(), a.at, &a.name).cmp(&(b.at.is_none(), b.at, &b.name)));

        let resources = pipeline.data.iter().filter(|kind| kind.is_resource).filter_map(|kind| {
            Some((kind.clone(), value(world, world.resource_entities().get(kind.id)?, kind.id)))
        });
        Self { rows, resources: resources.collect(), taken: now }
    }

    pub fn by_entity(&self) -> BTreeMap<Entity, &Arc<Row>> {
        self.rows.iter().map(|row| (row.entity, row)).collect()
    }
}

/// The value of the kind `id` among `values`.
pub fn lookup(values: &[(DataKind, String)], id: ComponentId) -> Option<&str> {
    values.iter().find(|(kind, _)| kind.id == id).map(|(_, value)| value.as_str())
}

fn value(world: &World, entity: Entity, id: ComponentId) -> String {
    let type_id = world.components().get_info(id).and_then(|info| info.type_id());
    let value = type_id.and_then(|type_id| world.get_reflect(entity, type_id).ok());
    value.map_or_else(|| UNKNOWN.to_owned(), |value| describe(value.as_partial_reflect()))
}
