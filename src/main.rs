//! The `tictactoe` program. Everything is in the library: start reading at `lib.rs`.
// Or Windows would open a console behind the game.
#![cfg_attr(feature = "ui", windows_subsystem = "windows")]

use bevy::app::AppExit;

fn main() -> AppExit {
    tictactoe::run()
}
