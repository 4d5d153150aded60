//! Messages: tell whoever cares about each move.
//!
//! Write one `Moved` for each move. Then count, in a second system that knows only the
//! messages, how many moves there have ever been in the top row.
//!
//!   mut moves: MessageWriter<Moved>   moves.write(Moved { at });
//!   mut moves: MessageReader<Moved>   for moved in moves.read() { … }
//!
//! `Moved { at }` is short for `Moved { at: at }`: it fills the field from a variable of the
//! same name. `add_message`, in `plugin`, makes the queue that the writer and the reader share.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, resources::PendingMove, rules::Coord};

#[derive(Message)]
pub struct Moved {
    pub at: Coord,
}

#[derive(Resource, Reflect, Default)]
pub struct TopMoves(pub usize);

// TODO: write a system that writes, and one that reads.

pub fn plugin(app: &mut App) {
    app.add_message::<Moved>().init_resource::<TopMoves>().register_type::<TopMoves>();
    // TODO: add them, so that a move is counted in its own frame.
}
