//! Copying the app's share of the World, and writing it back.

use std::sync::Arc;

use bevy::{
    ecs::{archetype::Archetype, entity::EntityHashMap},
    prelude::*,
};
use ecs_script::reflection;

use crate::{
    data_kind::{DataKind, Role},
    schedule::Stepper,
    world::{Scope, Snapshot, edit, join},
};

/// The app's entities and reflected values, kept so that an experiment can be undone.
///
/// It cannot keep a type that is not reflected, a system's `Local`s or the time. Messages from the
/// experiment are dropped if their `Messages<T>` is registered, and are otherwise still read. An entity
/// that was despawned comes back with a new id, and with those of its components that have
/// `#[reflect(Component)]`, less any fields that reflection ignores. If none of the app's
/// own components has that, and it has no `Name`, it stays away.
pub struct SavedWorld(pub(crate) Snapshot);

impl SavedWorld {
    /// Copies `world`.
    pub fn new(world: &mut World) -> Self {
        Self(next_snapshot(&default(), world))
    }

    /// Writes it back, and returns the names of the app's types that differ and could not be.
    pub fn restore(self, world: &mut World) -> Vec<String> {
        restore(world, &self.0).lost_types
    }
}

fn next_snapshot(last: &Snapshot, world: &mut World) -> Snapshot {
    let schedule = world.get_resource::<Stepper>().map(|stepper| stepper.info.clone());
    let scope = Arc::new(Scope::new(world, &schedule.unwrap_or_default()));
    last.next(world, &scope, &scope.kinds)
}

pub struct Restored {
    /// The names of the app's types that differ and could not be written back.
    pub lost_types: Vec<String>,
    /// The new id of each entity that had to be spawned again.
    pub new_ids: EntityHashMap<Entity>,
}

pub fn restore(world: &mut World, saved: &Snapshot) -> Restored {
    let now = next_snapshot(saved, world);
    // An entity that was despawned comes back with a new id.
    let mut ids = EntityHashMap::default();
    for &(entity, _) in saved.entities.iter() {
        if world.get_entity(entity).is_err() {
            ids.insert(entity, world.spawn_empty().id());
        }
    }

    let mut lost = Vec::new();
    let mut restore_all = |world: &mut World, kinds: Vec<&DataKind>| {
        for kind in kinds {
            if !restore_kind(world, kind, saved, &now, &ids) && kind.is_host_type {
                lost.push(kind.name.to_string());
            }
        }
    };
    let (components, resources) = now.scope.kinds.iter().partition(|kind| kind.is_component());
    restore_all(world, components);
    for &(entity, _) in now.entities.iter() {
        if saved.archetype(entity).is_none() {
            world.try_despawn(entity).ok();
        }
    }
    // A brick that came back as a mere sprite would be a ghost: no system could match it, or despawn it.
    for (&old, &new) in &ids {
        let has_own_component = |archetype: &Archetype| {
            let mut kinds = saved.scope.kinds.iter().filter(|kind| archetype.contains(kind.id));
            kinds.any(|kind| kind.is_host_type || kind.is::<Name>())
        };
        let had_one =
            saved.archetype(old).is_some_and(|id| has_own_component(&world.archetypes()[id]));
        if had_one && world.get_entity(new).is_ok_and(|new| !has_own_component(new.archetype())) {
            world.despawn(new);
        }
    }
    // Resources come last, because the app's observers may have counted what was just added and removed.
    restore_all(world, resources);
    for kind in
        now.scope.kinds.iter().filter(|kind| kind.role == Role::Message && kind.is_host_type)
    {
        let values = saved.values(kind.id).first().zip(now.values(kind.id).first());
        if !values.is_some_and(|((_, old), (_, new))| old.is_same(new)) {
            clear_messages(world, kind);
        }
    }
    Restored { lost_types: lost, new_ids: ids }
}

/// Does what `Messages::clear` does, by reflection, so that nothing which was said in the experiment
/// is read after it.
fn clear_messages(world: &mut World, kind: &DataKind) -> Option<()> {
    let holder = world.resource_entities().get(kind.id)?;
    let messages = world.get_reflect_mut(holder, kind.type_id?).ok()?.into_inner();
    let count = *messages.path::<usize>("message_count").ok()?;
    for buffer in ["messages_a", "messages_b"] {
        let buffer = messages.reflect_path_mut(buffer).ok()?.try_as_reflect_mut()?;
        *buffer.path_mut("start_message_count").ok()? = count;
        buffer.reflect_path_mut("messages").ok()?.reflect_mut().as_list().ok()?.drain();
    }
    Some(())
}

/// Returns whether every value of `kind` is as it was.
fn restore_kind(
    world: &mut World,
    kind: &DataKind,
    saved: &Snapshot,
    now: &Snapshot,
    ids: &EntityHashMap<Entity>,
) -> bool {
    let is_app_state = kind.is_component() || (kind.is_host_type && kind.role != Role::Message);
    if !is_app_state || edit::is_kept_by_bevy(world, kind) {
        return true;
    }
    let registry = world.resource::<AppTypeRegistry>().clone();
    let mut is_restored = true;
    for (entity, old, new) in join(saved.values(kind.id), now.values(kind.id)) {
        let Some(old) = old else {
            let is_kept = !kind.is_component() || saved.archetype(entity).is_some();
            if let Some(mut entity) = world.get_entity_mut(entity).ok().filter(|_| is_kept) {
                entity.remove_by_id(kind.id);
            }
            continue;
        };
        let Some(mut value) =
            old.reflected().and_then(|old| reflection::copy(old, &registry.read()))
        else {
            is_restored &= new.is_some_and(|new| new.is_same(old));
            continue;
        };
        edit::map_entities(value.as_partial_reflect_mut(), ids);
        let entity = ids.get(&entity).copied().unwrap_or(entity);
        if !kind.reflect(world, entity).is_some_and(|live| reflection::are_equal(live, &*value)) {
            is_restored &= edit::write(world, entity, value).is_ok();
        }
    }
    is_restored
}
