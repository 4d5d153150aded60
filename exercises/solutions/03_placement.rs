//! Write `placement` yourself. A model answer.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Cell, Owner},
    resources::{Move, PendingMove, Turn},
};

fn placement(
    mut pending: ResMut<PendingMove>,
    mut turn: ResMut<Turn>,
    mut cells: Query<(&Cell, &mut Owner)>,
) {
    // "If there is a move, call its parts `at` and `player`. Otherwise return."
    let Some(Move { at, player }) = pending.0 else {
        return;
    };
    pending.0 = None;
    turn.0 = player.other();
    for (cell, mut owner) in &mut cells {
        if cell.at() == at {
            *owner = Owner::from(player);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, placement.in_set(RuleSet::Placement));
}
