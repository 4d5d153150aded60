//! Checks `05_ordering_bug.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::rules::Player;

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("b2")?;
    game.expect_board("... ... ...")?;
    game.expect_turn(Player::Player1)?;
    game.click("a1 b2")?;
    game.expect_board("X.. .O. ...")?;
    game.expect_a_fixed_order()
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
