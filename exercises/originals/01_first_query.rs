//! Your first query: count each player's pieces.
//!
//! A system is a function. Its parameters say what it wants from the World, and Bevy
//! supplies them every frame. `count_pieces` already asks for the `Owner` of every
//! cell, and for the `Tally` resource. Make it fill in the tally.
//!
//! Rust for C# eyes:
//!   for owner in &owners { … }     foreach (var owner in owners) { … }
//!   *owner == Owner::Player1       `*` reads the value behind a reference
//!   let mut count = 0;             var count = 0;  (without `mut` it cannot change)

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner};

/// How many pieces each player has on the board.
#[derive(Resource, Reflect, Default)]
pub struct Tally {
    pub player1: usize,
    pub player2: usize,
}

fn count_pieces(owners: Query<&Owner>, mut tally: ResMut<Tally>) {
    // TODO: set `tally.player1` and `tally.player2`.
}

// A plugin is a function that adds things to the app. This one is complete.
pub fn plugin(app: &mut App) {
    app.init_resource::<Tally>().register_type::<Tally>();
    app.add_systems(RuleLoop, count_pieces.after(RuleSet::Placement));
}
