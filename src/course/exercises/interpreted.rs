//! An answer that the workbench's interpreter runs, as it does in the page.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, reflect::TypeInfo};
use ecs_script::{Diagnostic, ExportedType, Interpreter, Program, ScriptPlugin, Vocabulary};

use super::{Answer, Cause, Outcome, Replay};
use crate::{GameSet, RuleLoop, course::vocabulary};

/// The interpreter limits the steps of one frame, but not of a trial, during which the page stands still.
const MAX_TRIAL_TIME: Duration = Duration::from_secs(10);

/// This does for a file with an app of its own what the compiled check does. It goes at the end of the
/// file, so that every line keeps its number.
const MAIN: &str = "\nfn main() { build(|app| { app.add_plugins(bevy::MinimalPlugins); }).run(); }";

/// The text of a student's file.
pub struct Interpreted<'a>(pub &'a str);

/// When the trial in this World began.
#[derive(Resource)]
struct TrialStart(Instant);

impl Interpreted<'_> {
    /// Adds the student's plugin to `game`, or with no game has the student's code build an app.
    pub fn start(&self, game: Option<App>) -> Result<Program, Diagnostic> {
        match game {
            Some(game) => Program::with_module(with_interpreter(game), RuleLoop, self.0),
            None => Program::new(&format!("{}{MAIN}", self.0)),
        }
    }

    /// Finds the first error that `start` could find with none of the code being run.
    pub fn check(&self, game: Option<App>) -> Result<(), Diagnostic> {
        match game {
            Some(game) => Program::check_module(&with_interpreter(game), RuleLoop, self.0),
            None => Program::check(&format!("{}{MAIN}", self.0)),
        }
    }
}

fn with_interpreter(mut game: App) -> App {
    game.add_plugins((ScriptPlugin, vocabulary::plugin));
    let mut vocabulary = game.world_mut().resource_mut::<Vocabulary>();
    vocabulary.set(GameSet::Load).set(GameSet::Play).set(GameSet::React);
    game
}

fn is_too_slow(world: &mut World) -> bool {
    world.get_resource_or_insert_with(|| TrialStart(Instant::now())).0.elapsed() > MAX_TRIAL_TIME
}

impl Answer for Interpreted<'_> {
    fn run(
        &self,
        game: Option<App>,
        trial: &mut dyn FnMut(&mut World) -> Outcome,
    ) -> Result<(), Cause> {
        let mut program = self.start(game).map_err(Cause::Error)?;
        let outcome = trial(program.world_mut());
        // Whatever the check has found after the code was stopped is only a result of that.
        if let (_, Some(error)) = program.take_output() {
            Err(Cause::Error(error))
        } else if is_too_slow(program.world_mut()) {
            Err(Cause::Hangs("The code is too slow to be checked here.".to_owned()))
        } else {
            outcome.map_err(Cause::Wrong)
        }
    }

    fn begin_frame(&self, world: &mut World, _: &Replay) -> bool {
        ecs_script::begin_frame(world);
        world.resource::<Interpreter>().error().is_none() && !is_too_slow(world)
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
