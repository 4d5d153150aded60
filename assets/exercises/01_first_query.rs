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
//!
//! An `Owner` is `Owner::Player1`, `Owner::Player2` or `Owner::Nobody`. `ResMut<Tally>` lets
//! the system write the resource: `tally.player1` is one field, and `*tally` is the whole
//! value. `usize` is the whole number type that Rust uses for counts.
//!
//! `#[derive(…)]` has the compiler write code for a type. `Resource` makes it a resource,
//! `Reflect` lets the lab show it, and `Default` gives it `Tally::default()`, which is all zeros.
//!
//! In `plugin`, `init_resource` puts that default value in the World, and `register_type`
//! tells the lab about the type. `::<Tally>` is a type argument, as `<Tally>` is in C#.
//! `add_systems` adds a system to a schedule, which is a list of systems that run together.
//! `RuleLoop` is the schedule of the game's rules, and `.after(…)` says where in it to run.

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
