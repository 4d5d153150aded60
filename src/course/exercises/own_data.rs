//! Lets a check read and write the student's own data, through the stand-ins that its rule declares.

use bevy::{prelude::*, reflect::Typed};

use super::{Outcome, Trial};

/// A rule's stand-in for one of the student's types.
pub trait StandIn: FromReflect + Typed {}

impl<T: FromReflect + Typed> StandIn for T {}

impl Trial<'_> {
    /// Lists the entities that have the student's component `T`, each with its value.
    pub(super) fn own_components<T: StandIn>(&mut self) -> Result<Vec<(Entity, T)>, String> {
        let values = self.answer.values(self.world, T::type_info()).ok_or_else(changed::<T>)?;
        values.into_iter().map(|(entity, value)| Ok((entity, convert(&*value)?))).collect()
    }

    /// Returns the student's resource `T`, or the current value of their state `T`.
    pub(super) fn own_resource<T: StandIn>(&mut self) -> Result<T, String> {
        let (_, value) = self.own_components().and_then(only_one)?;
        Ok(value)
    }

    pub(super) fn set_own_resource<T: StandIn>(&mut self, value: T) -> Outcome {
        let (entity, _) = self.own_components::<T>().and_then(only_one)?;
        self.insert_own(entity, value)
    }

    pub(super) fn insert_own<T: StandIn>(&mut self, entity: Entity, value: T) -> Outcome {
        self.answer.insert(self.world, entity, &value).ok_or_else(changed::<T>)
    }

    /// Lists the student's messages `T`, but for the first `skipped` that were ever written.
    pub(super) fn own_messages<T: StandIn>(&mut self, skipped: usize) -> Result<Vec<T>, String> {
        let messages = self.answer.messages(self.world, T::type_info(), skipped);
        messages.ok_or_else(no_queue::<T>)?.iter().map(|message| convert(&**message)).collect()
    }

    pub(super) fn write_own_message<T: StandIn>(&mut self, message: T) -> Outcome {
        self.answer.write_message(self.world, &message).ok_or_else(changed::<T>)
    }
}

fn convert<T: StandIn>(value: &dyn PartialReflect) -> Result<T, String> {
    T::from_reflect(value).ok_or_else(changed::<T>)
}

fn only_one<T: StandIn>(mut values: Vec<(Entity, T)>) -> Result<(Entity, T), String> {
    values.pop().ok_or_else(|| format!("The World should have a {}.", T::short_type_path()))
}

fn changed<T: StandIn>() -> String {
    let name = T::short_type_path();
    format!(
        "Keep the names, the types and each `pub` that `{name}` came with: the check uses them."
    )
}

fn no_queue<T: StandIn>() -> String {
    format!("The World should have a queue of `{}`. {}", T::short_type_path(), changed::<T>())
}
