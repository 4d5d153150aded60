//! Write `result_check` yourself.
//!
//! The game's own has been taken out, so nobody can win until yours works. Set `Result`
//! from the board, and give `Winning` to the cells of every completed line.
//!
//! This is practice, and carries no mark: the lab shows the answer. Try without it first.
//!
//!   rules.lines()     every line that can win: eight on 3x3
//!   line.coords()     the places along one line
//!   |at| at.row == 0  a closure, as `at => at.row == 0` is in C#
//!   .all(|at| …)      LINQ's All; `.any` is Any
//!
//! `Res<Rules>` reads a resource, where `ResMut` could also write it. The game's result is
//! written `resources::Result`, because Rust has a `Result` of its own.
//!
//! `cells.iter()` goes through a query, so `.all` and `.any` work on that too. In a pattern
//! such as `(_, cell, owner)`, `_` skips a part. A `Player` is `Player::Player1` or
//! `Player::Player2`. `[a, b]` is an array, and `for` can loop over one.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Cell, Owner, Winning},
    resources::{self, Rules},
    rules::{Coord, Player},
};

fn result_check(
    rules: Res<Rules>,
    cells: Query<(Entity, &Cell, &Owner)>,
    mut result: ResMut<resources::Result>,
    mut commands: Commands,
) {
    // `owns(player, at)` says whether `player` has a piece at `at`.
    let owns = |player: Player, at: Coord| {
        cells.iter().any(|(_, cell, owner)| cell.at() == at && *owner == Owner::from(player))
    };

    // TODO: write `*result`: `resources::Result::won_by(player)` or `resources::Result::Draw`.
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, result_check.in_set(RuleSet::ResultCheck));
}
