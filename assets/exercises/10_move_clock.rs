//! A new rule: ten seconds a move.
//!
//! A player who has not moved after ten seconds loses. The clock starts again with every
//! move and every new game, and does not run once the game is over.
//!
//! `Res<Time>` is Unity's `Time`: `time.delta_secs()` is `Time.deltaTime`. A resource is a good
//! place for the seconds. If it derives `Reflect`, and `plugin` calls
//! `app.register_type::<YourType>()`, you can watch them run in the lab.
//!
//! `f32` is C#'s `float`. Rust does not turn a whole number into one, so write `0.0`, not `0`.
//! The result is `resources::Result::Ongoing` until the game is over.
//!
//! `query.is_empty()` is true if a query matches nothing. If that is all you need to know,
//! fetch `()`, the empty tuple, as in `Query<(), With<Shield>>`.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::Owner,
    resources::{self, Turn},
};

const SECONDS_A_MOVE: f32 = 10.0;

// TODO: write a resource, and a system or two.

pub fn plugin(app: &mut App) {
    // TODO: add them. Exercise 1 shows how to add a resource.
}
