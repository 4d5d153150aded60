//! Changing the World by hand, through reflection.

mod default_values;
mod script_value;
mod text;
mod value;

use std::any::TypeId;

use bevy::{
    ecs::{
        component::ComponentCloneBehavior, reflect::ReflectResource,
        relationship::RelationshipAccessor,
    },
    prelude::*,
    reflect::TypeRegistration,
};
use ecs_script::{
    reflection::{self, is_host_type},
    script_fields,
};

use self::{default_values::DefaultValues, script_value::edit_script_value, value::edit_at};
pub use self::{
    text::{ReflectFromStr, editable_text, parse, plugin},
    value::{ValueEdit, map_entities},
};
use super::Scope;
use crate::{
    data_kind::DataKind,
    translations::{Notice, notice},
};

pub enum Edit {
    /// Changes a part of a component or a resource. `path` has an index for each level of fields.
    Value {
        entity: Entity,
        kind: DataKind,
        path: Vec<usize>,
        edit: ValueEdit,
    },
    Insert(Entity, TypeId),
    Remove(Entity, DataKind),
    Spawn,
    Copy(Entity),
    Despawn(Entity),
}

impl Edit {
    /// Returns the entity that it spawned, if any. After an error the World is as it was.
    // A web build may put this in a second download, which it finds by the function's name.
    #[inline(never)]
    pub fn apply(self, world: &mut World) -> Result<Option<Entity>, Notice> {
        match self {
            Self::Value { entity, kind, path, edit } => {
                edit_value(world, entity, &kind, &path, &edit)?
            }
            Self::Insert(entity, type_id) => {
                let registry = world.resource::<AppTypeRegistry>().clone();
                let value = DefaultValues::new(world, &registry.read(), entity).concrete(type_id);
                write(world, entity, value.ok_or_else(cannot_edit)?)?;
            }
            Self::Remove(entity, kind) => {
                existing(world, entity)?.remove_by_id(kind.id);
            }
            Self::Spawn => return Ok(Some(world.spawn_empty().id())),
            Self::Copy(entity) => return Ok(Some(existing(world, entity)?.clone_and_spawn())),
            Self::Despawn(entity) => existing(world, entity)?.despawn(),
        }
        world.flush();
        Ok(None)
    }
}

fn cannot_edit() -> Notice {
    notice("lab-cannot-edit", &[])
}

fn existing(world: &mut World, entity: Entity) -> Result<EntityWorldMut<'_>, Notice> {
    world.get_entity_mut(entity).map_err(|_| notice("lab-entity-gone", &[]))
}

fn edit_value(
    world: &mut World,
    entity: Entity,
    kind: &DataKind,
    path: &[usize],
    edit: &ValueEdit,
) -> Result<(), Notice> {
    if script_fields(world, entity, kind.id).is_some() {
        return edit_script_value(world, entity, kind, path, edit);
    }
    // Opening a sandbox may have taken away the very component whose edit opened it.
    if !existing(world, entity)?.contains_id(kind.id) && kind.is_component() {
        Edit::Insert(entity, kind.type_id.ok_or_else(cannot_edit)?).apply(world)?;
    }
    let registry = world.resource::<AppTypeRegistry>().clone();
    let registry = registry.read();
    // On a copy first, so that an edit which fails halfway leaves no trace.
    let live = kind.reflect(world, entity).ok_or_else(cannot_edit)?;
    let mut copy = reflection::copy(live, &registry).ok_or_else(cannot_edit)?;
    let mut new_part = None;
    edit_at(copy.as_partial_reflect_mut(), path, &mut |part| {
        let new = edit.prepare(part, &DefaultValues::new(world, &registry, entity))?;
        new.apply_to(part)?;
        new_part = Some(new);
        Ok(())
    })?;
    drop(registry);

    // A copy lacks the fields that reflection ignores, so where it can, it edits the value itself.
    match (world.get_reflect_mut(entity, copy.as_any().type_id()), new_part) {
        (Ok(mut live), Some(new)) => {
            edit_at(live.as_partial_reflect_mut(), path, &mut |part| new.apply_to(part))
        }
        _ => write(world, entity, copy),
    }
}

/// Gives `entity` this component, in place of any that it has.
pub fn write(world: &mut World, entity: Entity, value: Box<dyn Reflect>) -> Result<(), Notice> {
    if let Some(&ChildOf(parent)) = value.downcast_ref() {
        let mut ancestors =
            std::iter::successors(Some(parent), |&child| world.get(child).map(ChildOf::parent));
        if ancestors.any(|ancestor| ancestor == entity) {
            return Err(notice("lab-own-ancestor", &[]));
        }
    }
    let type_id = value.as_any().type_id();
    let registry = world.resource::<AppTypeRegistry>().clone();
    let registry = registry.read();
    if let Ok(mut live) = world.get_reflect_mut(entity, type_id) {
        return reflection::assign(&mut *live, &*value, &registry).ok_or_else(cannot_edit);
    }
    // It is absent, or else immutable, as `ChildOf` is.
    let component = registry.get_type_data::<ReflectComponent>(type_id).ok_or_else(cannot_edit)?;
    component.insert(&mut existing(world, entity)?, value.as_partial_reflect(), &registry);
    Ok(())
}

/// Whether only Bevy may write it, so that the lab neither edits it nor restores it.
pub fn is_kept_by_bevy(world: &World, kind: &DataKind) -> bool {
    let Some(info) = world.components().get_info(kind.id) else {
        return false;
    };
    // Bevy fills in the far end of a relationship, such as `Children`, from the near end.
    let is_relationship_target = matches!(
        info.relationship_accessor(),
        Some(RelationshipAccessor::RelationshipTarget { .. })
    );
    // Bevy refuses to clone what is true of one entity only, such as `RenderEntity`, its id in the renderer.
    let is_bookkeeping = matches!(info.clone_behavior(), ComponentCloneBehavior::Ignore);
    // These stand for things outside the World, which the lab cannot turn back.
    let is_external =
        kind.name.starts_with("Time") || ["Window", "SyncToRenderWorld"].contains(&&*kind.name);
    is_relationship_target || (!kind.is_host_type && (is_bookkeeping || is_external))
}

/// The components that could be added to `entity`, by name.
pub fn insertable(world: &World, scope: &Scope, entity: Entity) -> Vec<(&'static str, TypeId)> {
    let is_offered = |registration: &&TypeRegistration| {
        let type_id = registration.type_id();
        let id = world.components().get_valid_id(type_id);
        let is_relevant = is_host_type(registration.type_info().type_path())
            || [TypeId::of::<Name>(), TypeId::of::<ChildOf>()].contains(&type_id)
            || id.is_some_and(|id| scope.kind(id).is_some());
        registration.contains::<ReflectComponent>()
            && !registration.contains::<ReflectResource>()
            && is_relevant
            && id.is_none_or(|id| {
                !world.entity(entity).contains_id(id)
                    && world.resource_entities().get(id).is_none()
                    && !is_kept_by_bevy(world, &DataKind::new(world, id, false))
            })
    };
    let registry = world.resource::<AppTypeRegistry>().read();
    let named = |entry: &TypeRegistration| {
        (entry.type_info().type_path_table().short_path(), entry.type_id())
    };
    let mut offered: Vec<_> = registry.iter().filter(is_offered).map(named).collect();
    offered.sort_unstable();
    offered
}
