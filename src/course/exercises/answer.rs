//! What a check needs of a student's file, whether that has been compiled or is interpreted.

use std::task::Poll;

use bevy::{prelude::*, reflect::TypeInfo};
use ecs_script::Diagnostic;

use super::{Cause, Outcome, Replay};

/// A student's file.
///
/// A check cannot name the types in that file, because an interpreted file has no Rust types. So a rule
/// declares a *stand-in* for each, with the same name and fields, and the answer converts between the two.
/// Those methods return `None` if the student's type is not as the exercise declares it.
pub trait Answer: Sync {
    /// Adds the student's plugin to `game`, or with no game has the student's code build an app.
    /// Returns the app's World.
    fn start(&self, game: Option<App>) -> Result<World, Cause>;

    /// Is called before each frame, with the steps that lead to it.
    fn begin_frame(&self, world: &mut World, steps: &Replay);

    /// Runs a part of a check, in which compiled code may panic.
    fn catch_panic(&self, part: &mut dyn FnMut() -> Poll<Outcome>) -> Poll<Result<(), Cause>>;

    /// Returns the error that has stopped interpreted code.
    fn error(&self, world: &World) -> Option<Diagnostic>;

    /// Lists every value of a component, a resource or a state, with its entity.
    fn values(
        &self,
        world: &mut World,
        stand_in: &'static TypeInfo,
    ) -> Option<Vec<(Entity, Box<dyn PartialReflect>)>>;

    /// Gives an entity a component, or the entity of a resource its new value.
    fn insert(&self, world: &mut World, entity: Entity, stand_in: &dyn Reflect) -> Option<()>;

    /// Lists the messages from the one with the number `first`. The first ever is number 0.
    fn messages(
        &self,
        world: &World,
        stand_in: &'static TypeInfo,
        first: usize,
    ) -> Option<Vec<Box<dyn PartialReflect>>>;

    /// Adds a message to its queue.
    fn write_message(&self, world: &mut World, stand_in: &dyn Reflect) -> Option<()>;
}
