//! Which entities are listed, and in what order.

use bevy::{
    ecs::{archetype::ArchetypeId, entity::EntityHashMap},
    prelude::*,
};

use crate::world::View;

/// More rows than this stay in the order that Bevy stores them, since they would be sorted every frame.
const MAX_SORTED: usize = 1_000;

#[derive(Clone, Copy)]
pub struct Row {
    pub entity: Entity,
    pub archetype: ArchetypeId,
    /// How many ancestors it is listed under.
    pub depth: usize,
}

/// The entities that pass `filter`, by name, each followed by its children.
pub fn rows(view: View, filter: &str) -> Vec<Row> {
    let mut entities = view.entities();
    let filter = filter.trim().to_lowercase();
    if !filter.is_empty() {
        let has_kind = |id: &ArchetypeId| {
            view.kinds(*id).any(|kind| kind.name.to_lowercase().contains(&filter))
        };
        let archetypes: Vec<_> = view.scope.archetypes.iter().copied().filter(has_kind).collect();
        let is_id = filter.starts_with(|c: char| c.is_ascii_digit());
        entities.retain(|(entity, archetype)| {
            let name = view.get::<Name>(*entity);
            archetypes.contains(archetype)
                || name.is_some_and(|name| name.to_lowercase().contains(&filter))
                || (is_id && entity.to_string().starts_with(&filter))
        });
    }
    let row = |(entity, archetype)| Row { entity, archetype, depth: 0 };
    let mut rows: Vec<_> = entities.into_iter().map(row).collect();
    if rows.len() > MAX_SORTED {
        return rows;
    }
    rows.sort_by_cached_key(|row| natural_order(view.name(row.entity)));

    let mut children: EntityHashMap<Vec<Row>> =
        rows.iter().map(|row| (row.entity, Vec::new())).collect();
    let mut waiting = Vec::new();
    for &row in rows.iter().rev() {
        let parent =
            view.get::<ChildOf>(row.entity).and_then(|link| children.get_mut(&link.parent()));
        parent.unwrap_or(&mut waiting).push(row);
    }
    rows.clear();
    while let Some(row) = waiting.pop() {
        rows.push(row);
        let own = children.remove(&row.entity).unwrap_or_default();
        waiting.extend(own.into_iter().map(|child| Row { depth: row.depth + 1, ..child }));
    }
    rows
}

/// Puts `brick2` before `brick10`.
fn natural_order(name: String) -> (String, u64, String) {
    let (letters, rest) =
        name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    (letters.to_lowercase(), digits.parse().unwrap_or(0), rest.to_owned())
}
