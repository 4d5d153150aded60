//! A new rule: only your last three pieces stay.
//!
//! When a player puts down a fourth piece, their oldest is taken off the board, before it
//! can count towards a line. So the game cannot be drawn.
//!
//! You will have to remember the order of the pieces. A component on the cells is a good
//! place for that: a new game spawns new cells, so it needs no clearing. `Res<History>` can
//! number the moves, as `history.moves.len()`.
//!
//! `len()` is the length of a list, as a `usize`. A component can hold such a number, as in
//! `#[derive(Component, Reflect)] struct Score(usize);`, and `insert(Score(5))` gives it to an
//! entity. `const LIMIT: usize = 5;` declares a constant.
//!
//! `(first, second).chain()` runs two systems in that order, and the second sees what the
//! first did through `Commands`. `.after(…)` and `.before(…)` on the chain apply to both.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner, resources::History};

// TODO: write a component, and a system or two.

pub fn plugin(app: &mut App) {
    // TODO: add them to `RuleLoop`, in the right place.
}
