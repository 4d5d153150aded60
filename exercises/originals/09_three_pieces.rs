//! A new rule: only your last three pieces stay.
//!
//! When a player puts down a fourth piece, their oldest is taken off the board, before it
//! can count towards a line. So the game cannot be drawn.
//!
//! You will have to remember the order of the pieces. Keep that in a component on the
//! cells: a new game spawns new cells, so it needs no clearing. `Res<History>` can number
//! the moves, as `history.moves.len()`.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner, resources::History};

// TODO: write a component, and a system or two.

pub fn plugin(app: &mut App) {
    // TODO: add them to `RuleLoop`, in the right place.
}
