//! An answer that has been compiled with its check.

use bevy::{prelude::*, reflect::TypeInfo};
use tictactoe::{
    exercises::{Answer, Cause, Outcome, Replay},
    resources::Rules,
};

use crate::{StandIns, panics, report};

pub struct Compiled {
    pub plugin: fn(&mut App),
    pub stand_ins: StandIns,
}

impl Answer for Compiled {
    fn run(
        &self,
        game: Option<App>,
        trial: &mut dyn FnMut(&mut World) -> Outcome,
    ) -> Result<(), Cause> {
        report::begin_trial();
        report::set_steps(game.is_some().then(Replay::default));
        panics::catch(|| {
            let mut app = game.unwrap_or_else(App::empty);
            (self.plugin)(&mut app);
            trial(app.world_mut())
        })
    }

    /// Compiled code cannot be stopped. If the frame never ends, the report tells these steps.
    fn begin_frame(&self, world: &mut World, steps: &Replay) -> bool {
        report::begin_frame();
        report::set_steps(world.contains_resource::<Rules>().then(|| steps.clone()));
        true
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
