//! The lab's sandbox is one more thing to look at, so it goes through the real game's gate.

use bevy::prelude::*;
use ecs_lab::{EcsLab, Performed, Sandbox, SandboxStart, SandboxStatus, SavedWorld};

use super::trial;
use crate::{
    features::{Decide, Looking},
    resources::{Actions, Refusal, Request, Requests, SandboxEnding, SandboxStarting, SeatChanged},
    rules::Game,
    schedule::MoveSource,
    screen::translations::Translations,
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EcsLab>().set_sandbox(GameSandbox::default());
    app.add_systems(SandboxStarting, save_world);
    // The game that is loaded next must be loaded by the real rules, with no script among them.
    app.add_systems(SandboxEnding, (ecs_lab::stop_script, restore_world).chain());
    app.add_systems(
        Update,
        ecs_lab::note_action.run_if(on_message::<SeatChanged>).after(Decide).before(MoveSource),
    );
}

/// Leaving a sandbox loads the real game again, which spawns the cells anew. This is for what loading leaves
/// alone: the players, and whatever was spawned by hand.
#[derive(Resource)]
struct RealWorld(SavedWorld);

fn save_world(world: &mut World) {
    let saved = SavedWorld::new(world);
    world.insert_resource(RealWorld(saved));
}

fn restore_world(world: &mut World) {
    if let Some(RealWorld(saved)) = world.remove_resource() {
        saved.restore(world);
    }
}

/// Passes the lab's requests to the gate, and tells the lab what the gate has done.
#[derive(Default)]
pub struct GameSandbox {
    is_loading_a_lesson: bool,
}

impl Sandbox for GameSandbox {
    fn open(&mut self, world: &mut World, start: SandboxStart) {
        let request = match start {
            SandboxStart::Experiment => Request::Experiment,
            SandboxStart::Lesson(game) => {
                self.is_loading_a_lesson = game.is_some();
                Request::Lesson(game.and_then(|text| text.parse().ok()))
            }
        };
        world.resource_mut::<Requests>().push(request);
    }

    fn close(&mut self, world: &mut World) {
        world.resource_mut::<Requests>().push(Request::CloseSandbox);
    }

    fn status(&mut self, world: &mut World) -> SandboxStatus {
        if !world.resource::<Requests>().is_empty() || world.resource::<Actions>().has_game() {
            return SandboxStatus::Busy;
        }
        let has_loaded = std::mem::take(&mut self.is_loading_a_lesson);
        if !world.resource::<Looking>().has_sandbox() {
            SandboxStatus::Closed
        } else if has_loaded && let Some(cause) = &world.resource::<Refusal>().0 {
            SandboxStatus::Refused(world.resource::<Translations>().explain(cause))
        } else {
            SandboxStatus::Open
        }
    }

    fn check_game(&self, game: &str) -> Result<(), String> {
        game.parse::<Game>().map(drop).map_err(|cause| cause.to_string())
    }

    fn trial(&self, game: Option<&str>) -> Result<Option<App>, String> {
        trial::new(game).map(Some)
    }

    fn play(&self, app: &mut App, word: &str) -> Result<(), String> {
        trial::play(app, word)
    }

    fn perform(&self, world: &mut World, action: &str) -> Performed {
        trial::perform(world, action)
    }
}
