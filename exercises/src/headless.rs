//! The game's command line, with no window. `cargo xtask` asks its workbench to put a compile error
//! into one line.

fn main() -> bevy::app::AppExit {
    tictactoe::run()
}
