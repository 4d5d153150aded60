//! The lab's sandbox is one more thing to look at, so it goes through the real game's gate.

use bevy::prelude::*;
use ecs_lab::{EcsLab, Sandbox, SandboxStart, SandboxStatus, SavedWorld};

use super::trial;
use crate::{
    features::{Decide, Looking, adopt_players},
    resources::{Actions, BoardState, History, Refusal, Request, Requests, SeatChanged},
    rules::Game,
    schedule::{GameSet, MoveSource},
    screen::words::Words,
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EcsLab>().set_sandbox(GameSandbox::default());
    // A link closes the sandbox with no word to the lab, and its game must be loaded by the real rules.
    let is_closed = |looking: Res<Looking>| !looking.has_sandbox();
    app.add_systems(Update, ecs_lab::stop_script.run_if(is_closed).before(GameSet::Load));
    app.add_systems(
        Update,
        ecs_lab::note_action.run_if(on_message::<SeatChanged>).after(Decide).before(MoveSource),
    );
}

/// Leaving it loads the real game again, which spawns the cells anew.
#[derive(Default)]
pub struct GameSandbox {
    /// For what loading leaves alone: the players, and whatever was spawned by hand.
    saved: Option<SavedWorld>,
    is_loading_a_lesson: bool,
}

impl GameSandbox {
    fn restore(&mut self, world: &mut World) {
        if let Some(saved) = self.saved.take() {
            // Which state it is, is for the gate alone to say.
            let state = *world.resource::<State<BoardState>>().get();
            saved.restore(world);
            world.insert_resource(State::new(state));
        }
    }
}

impl Sandbox for GameSandbox {
    fn open(&mut self, world: &mut World, start: SandboxStart) {
        self.restore(world);
        self.saved = Some(SavedWorld::new(world));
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
        self.restore(world);
        world.resource_mut::<Requests>().push(Request::CloseSandbox);
    }

    fn status(&mut self, world: &mut World) -> SandboxStatus {
        if !world.resource::<Requests>().is_empty() || world.resource::<Actions>().has_game() {
            return SandboxStatus::Busy;
        }
        let has_loaded = std::mem::take(&mut self.is_loading_a_lesson);
        if !world.resource::<Looking>().has_sandbox() {
            // A link has closed it, and the link's game must be loaded over what is restored.
            if self.saved.is_some() {
                let game = world.resource::<History>().0.clone();
                self.restore(world);
                world.resource_mut::<Actions>().load(game);
            }
            SandboxStatus::Closed
        } else if has_loaded && let Some(cause) = &world.resource::<Refusal>().0 {
            SandboxStatus::Refused(world.resource::<Words>().explain(cause))
        } else {
            SandboxStatus::Open
        }
    }

    fn check_game(&self, game: &str) -> Result<(), String> {
        game.parse::<Game>().map(drop).map_err(|cause| cause.to_string())
    }

    fn after_rewind(&mut self, world: &mut World) {
        world.run_system_cached(adopt_players).ok();
        world.insert_resource(State::new(BoardState::Sandbox));
    }

    fn trial(&self, game: Option<&str>) -> Result<Option<App>, String> {
        trial::new(game).map(Some)
    }

    fn play(&self, app: &mut App, word: &str) -> Result<(), String> {
        trial::play(app, word)
    }
}
