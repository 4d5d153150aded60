//! An answer that has been compiled with its check.

use std::{mem, task::Poll};

use bevy::{prelude::*, reflect::TypeInfo};
use tictactoe::{
    exercises::{Answer, Cause, Diagnostic, Outcome, Replay},
    resources::Rules,
};

use crate::{StandIns, panics, report};

pub struct Compiled {
    pub plugin: fn(&mut App),
    pub stand_ins: StandIns,
}

impl Answer for Compiled {
    fn start(&self, game: Option<App>) -> Result<World, Cause> {
        report::begin_trial();
        report::set_steps(game.is_some().then(Replay::default));
        let mut app = game.unwrap_or_else(App::empty);
        panics::catch(|| (self.plugin)(&mut app))?;
        Ok(mem::take(app.world_mut()))
    }

    /// Compiled code cannot be stopped. If the frame never ends, the report tells these steps.
    fn begin_frame(&self, world: &mut World, steps: &Replay) {
        report::begin_frame();
        report::set_steps(world.contains_resource::<Rules>().then(|| steps.clone()));
    }

    fn catch_panic(&self, part: &mut dyn FnMut() -> Poll<Outcome>) -> Poll<Result<(), Cause>> {
        match panics::catch(part) {
            Ok(outcome) => outcome.map_err(Cause::Wrong),
            Err(panic) => Poll::Ready(Err(panic)),
        }
    }

    fn error(&self, _: &World) -> Option<Diagnostic> {
        None
    }

    fn values(
        &self,
        world: &mut World,
        stand_in: &'static TypeInfo,
    ) -> Option<Vec<(Entity, Box<dyn PartialReflect>)>> {
        Some(self.stand_ins.readers.get(&stand_in.type_id())?(world))
    }

    fn insert(&self, world: &mut World, entity: Entity, stand_in: &dyn Reflect) -> Option<()> {
        self.stand_ins.writers.get(&stand_in.reflect_type_info().type_id())?(
            world, entity, stand_in,
        )
    }

    fn messages(
        &self,
        world: &World,
        stand_in: &'static TypeInfo,
        first: usize,
    ) -> Option<Vec<Box<dyn PartialReflect>>> {
        self.stand_ins.message_readers.get(&stand_in.type_id())?(world, first)
    }

    fn write_message(&self, world: &mut World, stand_in: &dyn Reflect) -> Option<()> {
        self.stand_ins.message_writers.get(&stand_in.reflect_type_info().type_id())?(
            world, stand_in,
        )
    }
}
