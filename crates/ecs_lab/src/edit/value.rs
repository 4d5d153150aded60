//! Changing one part of a reflected value.

use bevy::{
    ecs::entity::EntityHashMap,
    prelude::*,
    reflect::{ReflectMut, TypeInfo},
};

use super::{blank::Blanks, cannot, text};
use crate::{
    words::Notice,
    world::values::{key_at, part_mut, parts},
};

pub enum ValueEdit {
    /// What the user typed for it.
    Text(String),
    /// Another variant of an enum, by its place.
    Variant(usize),
    /// One more item at the end of a list.
    Push,
    /// One item less in a list, a map or a set.
    RemoveItem(usize),
}

/// An edit with its new value made, so that applying it needs the World no more.
pub enum PreparedEdit {
    Set(Box<dyn PartialReflect>),
    Push(Box<dyn PartialReflect>),
    RemoveItem(usize),
}

impl ValueEdit {
    pub fn prepare(
        &self,
        old: &dyn PartialReflect,
        blanks: &Blanks,
    ) -> Result<PreparedEdit, Notice> {
        let prepared = match (self, old.get_represented_type_info()) {
            (Self::Text(typed), Some(info)) => {
                Some(PreparedEdit::Set(text::parse(typed, info, blanks.world, blanks.registry)?))
            }
            (Self::Variant(place), Some(TypeInfo::Enum(info))) => {
                info.variant_at(*place).and_then(|it| blanks.variant(it)).map(PreparedEdit::Set)
            }
            (Self::Push, Some(TypeInfo::List(info))) => blanks
                .concrete(info.item_ty().id())
                .map(|it| PreparedEdit::Push(it.into_partial_reflect())),
            (Self::RemoveItem(place), _) => Some(PreparedEdit::RemoveItem(*place)),
            _ => None,
        };
        prepared.ok_or_else(cannot)
    }
}

impl PreparedEdit {
    pub fn apply_to(&self, target: &mut dyn PartialReflect) -> Result<(), Notice> {
        match self {
            Self::Set(new) => {
                // Setting it whole leaves nothing of the old value, where applying goes field by field.
                if let (Some(target), Ok(new)) = (target.try_as_reflect_mut(), new.reflect_clone())
                {
                    return target.set(new).map_err(|_| cannot());
                }
                target.try_apply(&**new).map_err(|_| cannot())
            }
            Self::Push(item) => {
                let (ReflectMut::List(list), Ok(item)) =
                    (target.reflect_mut(), item.reflect_clone())
                else {
                    return Err(cannot());
                };
                list.push(item.into_partial_reflect());
                Ok(())
            }
            Self::RemoveItem(place) => remove_item(target, *place).ok_or_else(cannot),
        }
    }
}

fn remove_item(collection: &mut dyn PartialReflect, place: usize) -> Option<()> {
    let key = key_at(collection, place);
    match collection.reflect_mut() {
        ReflectMut::List(list) => (place < list.len()).then(|| drop(list.remove(place))),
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
    for &place in path {
        value = part_mut(value, place).ok_or_else(cannot)?;
    }
    edit(value)
}

/// Replaces each entity in `value` that `ids` has another for.
pub fn map_entities(value: &mut dyn PartialReflect, ids: &EntityHashMap<Entity>) {
    if let Some(entity) = value.try_downcast_mut::<Entity>() {
        *entity = ids.get(entity).copied().unwrap_or(*entity);
    } else if !ids.is_empty() {
        for place in 0..parts(value).count() {
            if let Some(part) = part_mut(value, place) {
                map_entities(part, ids);
            }
        }
    }
}
