//! The queue between whoever wants something to happen and the systems that make it so.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::rules::{Coord, Game};

/// What has been asked for and not yet done. Clicks, keys and game text all come through here.
///
/// It is a resource and not a Bevy message because messages expire after two frames, and a click
/// must outlast any pause of the rule loop.
#[derive(Resource, Reflect, Debug, Default)]
#[reflect(Resource, Default)]
pub struct Actions {
    #[reflect(ignore)]
    game: Option<Game>,
    moves: VecDeque<Coord>,
}

impl Actions {
    /// Asks for a piece at `at`, for whoever's turn it is when `input` gets to it.
    pub fn place(&mut self, at: Coord) {
        self.moves.push_back(at);
    }

    /// Asks for `game` in place of the one under way. A reset is a game with no moves.
    ///
    /// Moves still waiting were meant for the old position, so they are dropped. If `game` has
    /// an illegal move, the old game stays and [`Refusal`](super::Refusal) says why.
    pub fn load(&mut self, game: Game) {
        self.game = Some(game);
        self.moves.clear();
    }

    /// Whether any move is still waiting.
    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub(crate) fn first_move(&self) -> Option<Coord> {
        self.moves.front().copied()
    }

    pub(crate) fn len(&self) -> usize {
        self.moves.len() + usize::from(self.game.is_some())
    }

    pub(crate) fn has_game(&self) -> bool {
        self.game.is_some()
    }

    pub(crate) fn next_move(&mut self) -> Option<Coord> {
        self.moves.pop_front()
    }

    pub(crate) fn next_game(&mut self) -> Option<Game> {
        self.game.take()
    }
}
