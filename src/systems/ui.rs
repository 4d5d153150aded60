//! The UI system: this game's `OnGUI`.
#![cfg(feature = "screen")]

use bevy::prelude::*;

use crate::{
    components::{Cell, Owner, Winning},
    resources::{self, Actions, Request, Requests, Turn},
    screen::Screen,
};

/// Draws the game, and queues what the player asks for.
///
/// This is immediate mode: no button outlives the frame, and none has
/// a click handler. Drawing a button and asking whether it was clicked
/// are one call. `Turn`, `Result` and the cells are only read.
pub fn board_ui(
    turn: Res<Turn>,
    result: Res<resources::Result>,
    cells: Query<(&Cell, &Owner, Has<Winning>)>,
    mut actions: ResMut<Actions>,
    mut requests: ResMut<Requests>,
    mut screen: Screen,
) -> Result {
    // `gui` stands where Unity has `GUI`. It knows sizes and colours.
    let mut gui = screen.begin()?;

    if *result == resources::Result::Ongoing {
        gui.show_turn(turn.0);
    } else if let Some(winner) = result.winner() {
        gui.show_winner(winner);
    } else {
        gui.show_draw();
    }

    // A query has no order of its own. Sorted, a screen reader meets
    // the cells row by row.
    for (cell, owner, is_winning) in cells.iter().sort::<&Cell>() {
        if gui.cell_button(cell, owner, is_winning) {
            actions.place(cell.at());
        }
    }

    if gui.reset_button() {
        requests.push(Request::Reset);
    }
    gui.end();
    Ok(())
}
