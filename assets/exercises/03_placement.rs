//! Write `placement` yourself.
//!
//! The game's own has been taken out, so clicks do nothing until yours works. `input`
//! leaves a legal move in `PendingMove`. Give that cell to the move's player, pass the
//! turn, and empty `PendingMove`.
//!
//! This is practice, and carries no mark: the lab shows the answer. Try without it first.
//!
//! Rust for C# eyes: there is no null. A value that may be missing is an `Option`,
//! either `Some(value)` or `None`. And `pending.0` is the first field of `pending`.
//!
//! To write through a query, the parameter, the loop and the item all need `mut`. With
//! `mut healths: Query<&mut Health>`, that is:
//!   for mut health in &mut healths { *health = Health(10); }
//!
//!   cell.at()             the cell's row and column, as a `Coord`; a move's `at` is one too
//!   Owner::from(player)   the `Owner` that stands for a `Player`
//!   player.other()        the opponent
//!   turn.0                the `Player` whose turn it is

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Cell, Owner},
    resources::{Move, PendingMove, Turn},
};

fn placement(mut pending: ResMut<PendingMove>, mut turn: ResMut<Turn>) {
    // "If there is a move, call its parts `at` and `player`. Otherwise return."
    let Some(Move { at, player }) = pending.0 else {
        return;
    };
    // TODO: add a third parameter: a query that reads `Cell` and writes `Owner`.
    // You will want `cell.at()`, `Owner::from(player)` and `player.other()`.
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, placement.in_set(RuleSet::Placement));
}
