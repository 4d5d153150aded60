//! A new rule: three in a row loses.
//!
//! Whoever completes a line loses the game. A draw is still a draw. Write the system and
//! add it, changing nothing in the game itself.
//!
//!   owner.player()                      `Some(player)`, or `None` for an empty cell
//!   player.other()                      the opponent
//!   resources::Result::won_by(player)   the result in which `player` has won
//!   if let Some(player) = … { … }       runs only if there is a player

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Owner, Winning},
    resources,
};

// TODO: write a system here.

pub fn plugin(app: &mut App) {
    // TODO: add it to `RuleLoop`, in the right place.
}
