//! Changing one part of a reflected value.

use bevy::{
    ecs::entity::EntityHashMap,
    prelude::*,
    reflect::{ReflectMut, TypeInfo},
};
use ecs_script::reflection::{key_at, part_mut, parts};

use super::{cannot_edit, default_values::DefaultValues, text};
use crate::translations::Notice;

pub enum ValueEdit {
    /// What the user typed for it.
    Text(String),
    /// Another variant of an enum, by its index.
    Variant(usize),
    /// One more item at the end of a list.
    Push,
    /// One item less in a list, a map or a set.
    RemoveItem(usize),
}

/// An edit whose new value has been built, so that it can be applied without reading the World.
pub enum PreparedEdit {
    Set(Box<dyn PartialReflect>),
    Push(Box<dyn PartialReflect>),
    RemoveItem(usize),
}

impl ValueEdit {
    pub fn prepare(
        &self,
        old: &dyn PartialReflect,
        defaults: &DefaultValues,
    ) -> Result<PreparedEdit, Notice> {
        Ok(match (self, old.get_represented_type_info()) {
            (Self::Text(typed), Some(info)) => {
                PreparedEdit::Set(text::parse(typed, info, defaults.world, defaults.registry)?)
            }
            (Self::Variant(index), Some(TypeInfo::Enum(info))) => {
                let value = info.variant_at(*index).and_then(|variant| defaults.variant(variant));
                PreparedEdit::Set(value.ok_or_else(cannot_edit)?)
            }
            (Self::Push, Some(TypeInfo::List(info))) => {
                PreparedEdit::Push(defaults.concrete(info.item_ty().id()).ok_or_else(cannot_edit)?)
            }
            (Self::RemoveItem(index), _) => PreparedEdit::RemoveItem(*index),
            _ => return Err(cannot_edit()),
        })
    }
}

impl PreparedEdit {
    pub fn apply_to(&self, target: &mut dyn PartialReflect) -> Result<(), Notice> {
        match self {
            Self::Set(new) => {
                // Setting it whole leaves nothing of the old value, where applying goes field by field.
                if let Some(target) = target.try_as_reflect_mut()
                    && let Ok(new) = new.reflect_clone()
                {
                    return target.set(new).map_err(|_| cannot_edit());
                }
                target.try_apply(&**new).map_err(|_| cannot_edit())
            }
            Self::Push(item) => {
                let list = target.reflect_mut().as_list().map_err(|_| cannot_edit())?;
                list.push(item.reflect_clone().map_err(|_| cannot_edit())?.into_partial_reflect());
                Ok(())
            }
            Self::RemoveItem(index) => remove_item(target, *index).ok_or_else(cannot_edit),
        }
    }
}

fn remove_item(collection: &mut dyn PartialReflect, index: usize) -> Option<()> {
    let key = key_at(collection, index);
    match collection.reflect_mut() {
        ReflectMut::List(list) => (index < list.len()).then(|| drop(list.remove(index))),
        ReflectMut::Map(map) => map.remove(key?.as_partial_reflect()).map(drop),
        ReflectMut::Set(set) => set.remove(key?.as_partial_reflect()).then_some(()),
        _ => None,
    }
}

pub fn edit_at(
    mut value: &mut dyn PartialReflect,
    path: &[usize],
    edit: &mut dyn FnMut(&mut dyn PartialReflect) -> Result<(), Notice>,
) -> Result<(), Notice> {
    for &index in path {
        value = part_mut(value, index).ok_or_else(cannot_edit)?;
    }
    edit(value)
}

/// Replaces each entity in `value` with its new id, if `ids` has one.
pub fn map_entities(value: &mut dyn PartialReflect, ids: &EntityHashMap<Entity>) {
    if let Some(entity) = value.try_downcast_mut::<Entity>() {
        *entity = ids.get(entity).copied().unwrap_or(*entity);
    } else if !ids.is_empty() {
        for index in 0..parts(value).count() {
            if let Some(part) = part_mut(value, index) {
                map_entities(part, ids);
            }
        }
    }
}
