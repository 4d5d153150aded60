//! This is the game's command line, with no window. `cargo xtask` runs a file that does not compile
//! through its workbench, which explains a beginner's mistake in one line.

fn main() -> bevy::app::AppExit {
    tictactoe::run()
}
