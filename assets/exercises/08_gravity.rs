//! A new rule: pieces fall to the bottom.
//!
//! A click on any empty cell puts the piece in the lowest empty cell of that column. Rows
//! are counted from the top, so the lowest has the largest `row`. It must work on any
//! board: on 7x6 with four in a line, this is a well-known game.
//!
//!   if let Some(pending) = &mut pending.0 { … }   lets you change the move, if there is one
//!   pending.at.row, pending.at.column             where it is going
//!
//! A `Cell` has a `row` and a `column` too. `a.max(b)` is the larger of two numbers, as
//! `Math.Max(a, b)` is in C#.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Cell, Owner},
    resources::PendingMove,
};

// TODO: write a system here.

pub fn plugin(app: &mut App) {
    // TODO: add it to `RuleLoop`, in the right place.
}
