//! An answer that the workbench's interpreter runs, as it does in the page.

use std::{mem, task::Poll};

use bevy::{prelude::*, reflect::TypeInfo};
use ecs_script::{Diagnostic, ExportedType, Interpreter, Program, ScriptPlugin, Vocabulary};

use super::{Answer, Cause, Outcome, Replay};
use crate::{GameSet, RuleLoop, course::vocabulary};

/// This does for a file with an app of its own what its compiled check does.
const MAIN: &str = "
    #[derive(bevy::prelude::Resource)]
    pub struct ValueOfReach(pub f32);

    fn main() {
        let mut app = exercise::build(|app| { app.add_plugins(bevy::MinimalPlugins); });
        app.insert_resource(ValueOfReach(exercise::REACH)).run();
    }";

/// The text of a student's file.
pub struct Interpreted<'a>(pub &'a str);

impl Interpreted<'_> {
    /// Adds the student's plugin to `game`, or with no game has the student's code build an app.
    pub fn program(&self, game: Option<App>) -> Result<Program, Diagnostic> {
        match game {
            Some(game) => Program::with_module(with_interpreter(game), RuleLoop, self.0),
            None => Program::new(&self.with_main()?),
        }
    }

    /// Finds the first error that `program` could find with none of the code being run.
    pub fn check(&self, game: Option<App>) -> Result<(), Diagnostic> {
        match game {
            Some(game) => Program::check_module(&with_interpreter(game), RuleLoop, self.0),
            None => Program::check(&self.with_main()?),
        }
    }

    /// Makes the file a module of a whole program. Each of its lines keeps its number.
    fn with_main(&self) -> Result<String, Diagnostic> {
        // Inside the module, a brace too many or too few would be blamed on the wrong line.
        match Program::check(self.0) {
            Err(error) if error.is_syntax_error() => Err(error),
            _ => Ok(format!("mod exercise {{ {}\n}}{MAIN}", self.0)),
        }
    }
}

fn with_interpreter(mut game: App) -> App {
    game.add_plugins((ScriptPlugin, vocabulary::plugin));
    let mut vocabulary = game.world_mut().resource_mut::<Vocabulary>();
    vocabulary.set(GameSet::Load).set(GameSet::Play).set(GameSet::React);
    game
}

impl Answer for Interpreted<'_> {
    fn start(&self, game: Option<App>) -> Result<World, Cause> {
        let mut program = self.program(game).map_err(Cause::Error)?;
        Ok(mem::take(program.world_mut()))
    }

    fn begin_frame(&self, world: &mut World, _: &Replay) {
        ecs_script::begin_frame(world);
    }

    /// The interpreter turns a script's panic into an error.
    fn catch_panic(&self, part: &mut dyn FnMut() -> Poll<Outcome>) -> Poll<Result<(), Cause>> {
        part().map_err(Cause::Wrong)
    }

    fn error(&self, world: &World) -> Option<Diagnostic> {
        world.resource::<Interpreter>().error()
    }

    fn values(
        &self,
        world: &mut World,
        stand_in: &'static TypeInfo,
    ) -> Option<Vec<(Entity, Box<dyn PartialReflect>)>> {
        ExportedType::find(world, stand_in)?.values(world)
    }

    fn insert(&self, world: &mut World, entity: Entity, stand_in: &dyn Reflect) -> Option<()> {
        ExportedType::find(world, stand_in.reflect_type_info())?.insert(world, entity, stand_in)
    }

    fn messages(
        &self,
        world: &World,
        stand_in: &'static TypeInfo,
        first: usize,
    ) -> Option<Vec<Box<dyn PartialReflect>>> {
        ExportedType::find(world, stand_in)?.messages(world, first)
    }

    fn write_message(&self, world: &mut World, stand_in: &dyn Reflect) -> Option<()> {
        ExportedType::find(world, stand_in.reflect_type_info())?.write_message(world, stand_in)
    }
}
