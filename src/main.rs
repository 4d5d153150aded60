//! The `tictactoe` program. Everything is in the library: start reading at `lib.rs`.

use bevy::app::AppExit;

fn main() -> AppExit {
    tictactoe::run()
}
