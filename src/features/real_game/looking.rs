//! What lies over the real game. These stack, so leaving a sandbox goes back to a link under it.
//!
//! In a sandbox, the components that features usually keep up to date are the student's to add and edit.
//! A sandbox starts without them, so that a lesson's entities have only the components that it speaks of.

use bevy::prelude::*;

use super::{Decide, Timeline};
use crate::{
    resources::{BoardState, SandboxOpened},
    rules::Game,
};

#[derive(Resource, Default)]
pub struct Looking {
    pub(super) viewed: Option<Viewed>,
    /// A position of the review's line. It need not be one that was played.
    pub(super) line: Option<Game>,
    /// This is the one record of whether a sandbox is open. The lab asks for it each frame.
    pub(super) has_sandbox: bool,
    pub(super) is_recording: bool,
    /// What the latest request has just closed, for Redo to bring back.
    pub(super) closed: Option<Viewed>,
}

/// A position from a link or from the list of moves.
#[derive(Clone)]
pub(super) struct Viewed {
    /// `Link` or `MoveList`.
    pub state: BoardState,
    pub game: Game,
    /// How many of the moves are on the board.
    pub shown: usize,
}

impl Looking {
    /// `BoardState` is only ever worked out from this. It names the topmost layer.
    pub(super) fn state(&self) -> BoardState {
        if self.is_recording {
            BoardState::Recording
        } else if self.has_sandbox {
            BoardState::Sandbox
        } else if self.line.is_some() {
            BoardState::Review
        } else if let Some(viewed) = &self.viewed {
            viewed.state
        } else {
            BoardState::RealGame
        }
    }

    /// Whether there is a sandbox, even under a recording.
    pub fn has_sandbox(&self) -> bool {
        self.has_sandbox
    }

    /// The game under any sandbox or review, with all of its moves, and how many of them are shown.
    pub fn game<'a>(&'a self, timeline: &'a Timeline) -> (&'a Game, usize) {
        match &self.viewed {
            Some(viewed) => (&viewed.game, viewed.shown),
            None => (&timeline.round().game, timeline.round().shown),
        }
    }

    /// The position under any sandbox.
    pub(super) fn position(&self, timeline: &Timeline) -> Game {
        let (game, shown) = self.game(timeline);
        self.line.clone().unwrap_or_else(|| game.after(shown))
    }
}

/// A run condition for a system that keeps such a component up to date.
pub fn outside_sandbox(looking: Res<Looking>) -> bool {
    !looking.has_sandbox()
}

/// Has every new sandbox start without the component `C`.
pub fn remove_when_sandbox_opens<C: Component>(app: &mut App) {
    app.add_systems(Update, remove_all::<C>.run_if(on_message::<SandboxOpened>).before(Decide));
}

fn remove_all<C: Component>(entities: Query<Entity, With<C>>, mut commands: Commands) {
    for entity in &entities {
        commands.entity(entity).try_remove::<C>();
    }
}
