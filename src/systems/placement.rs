//! The second rule system: put the piece down.

use bevy::prelude::*;

use crate::{
    components::{Cell, Owner},
    resources::{Move, PendingMove, Turn},
};

/// Gives the pending move's cell to its player, and passes the turn.
///
/// The query asks to read each `Cell` and to write each `Owner`. The
/// system can touch nothing else on those entities, and the compiler
/// enforces that.
pub fn placement(
    mut pending: ResMut<PendingMove>,
    mut turn: ResMut<Turn>,
    mut cells: Query<(&Cell, &mut Owner)>,
) {
    let Some(Move { at, player }) = pending.0 else {
        return;
    };
    pending.0 = None;

    for (cell, mut owner) in &mut cells {
        if cell.at() == at && *owner == Owner::Nobody {
            // Change detection records this write, which is how
            // `result_check` knows to look.
            *owner = Owner::from(player);
            turn.0 = player.other();
        }
    }
}
