//! A read-only record of the World at one moment.

use std::{cmp::Ordering, iter, sync::Arc};

use bevy::{
    ecs::{archetype::ArchetypeId, change_detection::Tick, component::ComponentId},
    prelude::*,
    reflect::TypeRegistry,
};
use ecs_script::reflection::{self, Part, parts};

use super::{Scope, is_collection};
use crate::data_kind::DataKind;

/// The app's entities and reflected values as they were after a step.
///
/// It shares with the one before whatever did not change.
#[derive(Default)]
pub struct Snapshot {
    pub(crate) scope: Arc<Scope>,
    /// This is sorted by entity, as each column is, so that two snapshots can be compared in one sweep.
    pub(crate) entities: Arc<Vec<(Entity, ArchetypeId)>>,
    pub(crate) columns: Vec<Arc<Column>>,
    pub(crate) taken: Tick,
}

/// Every value of one kind. A resource is one value, on an entity of its own.
pub(crate) struct Column {
    pub kind: DataKind,
    pub values: Vec<(Entity, Value)>,
}

#[derive(Clone)]
pub enum Value {
    Reflected(Arc<dyn Reflect>),
    /// Its type is not reflected, so all that is known is when it was last seen to be written.
    Unknown(Tick),
}

impl Value {
    pub fn reflected(&self) -> Option<&dyn Reflect> {
        match self {
            Self::Reflected(value) => Some(&**value),
            Self::Unknown(_) => None,
        }
    }

    /// A value that stays equal is never copied again, so comparing addresses is enough.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Reflected(a), Self::Reflected(b)) => Arc::ptr_eq(a, b),
            (Self::Unknown(a), Self::Unknown(b)) => a == b,
            _ => false,
        }
    }
}

impl Snapshot {
    /// Every entity that had a `T`, with its value. `T` must be registered for reflection.
    pub fn iter<T: Reflect>(&self) -> impl Iterator<Item = (Entity, &T)> {
        let column = self.columns.iter().find(|column| column.kind.is::<T>());
        let values = column.into_iter().flat_map(|column| &column.values);
        values.filter_map(|(entity, value)| Some((*entity, value.reflected()?.downcast_ref()?)))
    }

    /// The `T` that `entity` had.
    pub fn get<T: Reflect>(&self, entity: Entity) -> Option<&T> {
        let column = self.columns.iter().find(|column| column.kind.is::<T>())?;
        find(&column.values, entity)?.reflected()?.downcast_ref()
    }

    /// The resource `T` as it was.
    pub fn resource<T: Reflect>(&self) -> Option<&T> {
        self.iter().next().map(|(_, value)| value)
    }

    pub(crate) fn archetype(&self, entity: Entity) -> Option<ArchetypeId> {
        find(&self.entities, entity).copied()
    }

    pub(crate) fn column(&self, id: ComponentId) -> Option<&Arc<Column>> {
        self.columns.iter().find(|column| column.kind.id == id)
    }

    pub(crate) fn values(&self, id: ComponentId) -> &[(Entity, Value)] {
        self.column(id).map_or(&[], |column| &column.values)
    }

    /// Records `world`. It reads again what Bevy's change detection says has been written since
    /// `self`, and all of `writable`, since a system can bypass change detection.
    pub(crate) fn next(
        &self,
        world: &mut World,
        scope: &Arc<Scope>,
        writable: &[DataKind],
    ) -> Self {
        let taken = world.increment_change_tick();
        let mut entities = scope.entities(world);
        entities.sort_by_key(|&(entity, _)| entity);
        let has_same_entities = entities == *self.entities;
        let entities = if has_same_entities { self.entities.clone() } else { Arc::new(entities) };

        let registry = world.resource::<AppTypeRegistry>().read();
        let reader = Reader { world, registry: &registry, since: self.taken, now: taken };
        let column = |kind: &DataKind| {
            let old = self.column(kind.id);
            let is_writable = writable.contains(kind);
            if let Some(old) = old.filter(|_| has_same_entities && kind.is_component())
                && !is_writable
                && !old.values.iter().any(|&(entity, _)| reader.is_written(entity, kind))
            {
                return old.clone();
            }
            reader.column(kind, &entities, old, is_writable)
        };
        let columns = scope.kinds.iter().map(column).collect();
        Self { scope: scope.clone(), entities, columns, taken }
    }

    /// About how many bytes it holds that `earlier` does not.
    pub(crate) fn size_beyond(&self, earlier: &Self) -> usize {
        let mut bytes = size_of_val(&self.columns[..]);
        if !Arc::ptr_eq(&self.entities, &earlier.entities) {
            bytes += size_of_val(&self.entities[..]);
        }
        for column in &self.columns {
            if earlier.column(column.kind.id).is_some_and(|old| Arc::ptr_eq(old, column)) {
                continue;
            }
            bytes += size_of_val(&column.values[..]);
            for (_, old, new) in join(earlier.values(column.kind.id), &column.values) {
                let fresh = new.filter(|new| !old.is_some_and(|old| old.is_same(new)));
                bytes += fresh.and_then(Value::reflected).map_or(0, size);
            }
        }
        bytes
    }
}

struct Reader<'a> {
    world: &'a World,
    registry: &'a TypeRegistry,
    since: Tick,
    now: Tick,
}

impl Reader<'_> {
    fn is_written(&self, entity: Entity, kind: &DataKind) -> bool {
        let ticks = self.world.entity(entity).get_change_ticks_by_id(kind.id);
        ticks.is_some_and(|ticks| ticks.is_changed(self.since, self.now))
    }

    /// The entities that have `kind`.
    fn owners(&self, kind: &DataKind, entities: &[(Entity, ArchetypeId)]) -> Vec<(Entity, ())> {
        if kind.is_component() {
            let archetypes = self.world.archetypes();
            let owners = entities.iter().filter(|(_, id)| archetypes[*id].contains(kind.id));
            return owners.map(|&(entity, _)| (entity, ())).collect();
        }
        let entity = self.world.resource_entities().get(kind.id);
        let entity = entity.filter(|_| self.world.contains_resource_by_id(kind.id));
        entity.into_iter().map(|entity| (entity, ())).collect()
    }

    fn column(
        &self,
        kind: &DataKind,
        entities: &[(Entity, ArchetypeId)],
        old: Option<&Arc<Column>>,
        is_writable: bool,
    ) -> Arc<Column> {
        let owners = self.owners(kind, entities);
        let old_values = old.map_or(&[][..], |column| &column.values);
        let mut values = Vec::with_capacity(owners.len());
        let mut is_same = owners.len() == old_values.len();
        for (entity, old, _) in join(old_values, &owners).filter(|(.., owner)| owner.is_some()) {
            let value = self.value(entity, kind, old, is_writable);
            is_same &= old.is_some_and(|old| old.is_same(&value));
            values.push((entity, value));
        }
        match old.filter(|_| is_same) {
            Some(old) => old.clone(),
            None => Arc::new(Column { kind: kind.clone(), values }),
        }
    }

    fn value(
        &self,
        entity: Entity,
        kind: &DataKind,
        old: Option<&Value>,
        is_writable: bool,
    ) -> Value {
        let is_written = self.is_written(entity, kind);
        let live = || kind.reflect(self.world, entity);
        if let Some(old) = old {
            let is_unchanged = match old.reflected() {
                Some(old) => {
                    !(is_written || is_writable)
                        || live().is_some_and(|live| reflection::are_equal(live, old))
                }
                None => !is_written || kind.is_marker,
            };
            if is_unchanged {
                return old.clone();
            }
        }
        match live().and_then(|live| reflection::copy(live, self.registry)) {
            Some(copy) => Value::Reflected(copy.into()),
            None => Value::Unknown(self.now),
        }
    }
}

/// What a list that is sorted by entity has for `entity`.
pub(crate) fn find<T>(list: &[(Entity, T)], entity: Entity) -> Option<&T> {
    let index = list.binary_search_by_key(&entity, |(entity, _)| *entity).ok()?;
    Some(&list[index].1)
}

/// Walks two sorted lists together, and gives each entity with what each list has for it.
pub fn join<'a, A, B>(
    left: &'a [(Entity, A)],
    right: &'a [(Entity, B)],
) -> impl Iterator<Item = (Entity, Option<&'a A>, Option<&'a B>)> {
    let mut left = left.iter().peekable();
    let mut right = right.iter().peekable();
    iter::from_fn(move || {
        let order = match (left.peek(), right.peek()) {
            (Some((a, _)), Some((b, _))) => a.cmp(b),
            (Some(_), None) => Ordering::Less,
            (None, _) => Ordering::Greater,
        };
        let in_left = left.next_if(|_| order.is_le());
        let in_right = right.next_if(|_| order.is_ge());
        let entity = in_left.map(|entry| entry.0).or(in_right.map(|entry| entry.0))?;
        Some((entity, in_left.map(|entry| &entry.1), in_right.map(|entry| &entry.1)))
    })
}

/// What an allocation costs beyond its contents: an `Arc`'s counts, and the allocator's share.
const ALLOCATION: usize = 32;

/// About how many bytes a copy of `value` takes.
fn size(value: &dyn Reflect) -> usize {
    ALLOCATION + size_of_val(value) + heap_size(value.as_partial_reflect())
}

fn heap_size(value: &dyn PartialReflect) -> usize {
    if let Some(text) = value.try_downcast_ref::<String>() {
        return ALLOCATION + text.len();
    }
    let is_on_heap = is_collection(value);
    let size = |part: Part| {
        let inline = size_of_val(part.value) + part.key.map_or(0, size_of_val);
        heap_size(part.value) + if is_on_heap { inline } else { 0 }
    };
    parts(value).map(size).sum::<usize>() + if is_on_heap { ALLOCATION } else { 0 }
}
