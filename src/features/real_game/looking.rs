//! What lies over the real game. These stack, so leaving a sandbox goes back to a link under it.

use bevy::prelude::*;

use super::Timeline;
use crate::{features::settings::PlayedBy, resources::BoardState, rules::Game};

#[derive(Resource, Default)]
pub struct Looking {
    pub(super) viewed: Option<Viewed>,
    /// A position of the review's line. It need not be one that was played.
    pub(super) line: Option<Game>,
    pub(super) sandbox: Option<Sandbox>,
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

/// A sandbox has its own seats. Both start as people.
#[derive(Default)]
pub(super) struct Sandbox {
    pub players: [PlayedBy; 2],
}

impl Looking {
    /// The topmost layer.
    pub(super) fn state(&self) -> BoardState {
        if self.is_recording {
            BoardState::Recording
        } else if self.sandbox.is_some() {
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
        self.sandbox.is_some()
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
