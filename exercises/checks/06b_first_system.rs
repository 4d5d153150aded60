//! Checks `06b_first_system.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::resources::Result;

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("b2 a1 c1 a3 a2 c2 b1 b3")?;
    game.expect_result(Result::Ongoing)?;
    game.click("c3")?;
    game.expect_result(Result::Player2Won)?;
    game.wait(0.3);
    game.expect_result(Result::Player2Won)?;
    game.start("3x3")?;
    game.click("b1 b2 c1 c2 a2 b3 a3 c3 a1")?;
    game.expect_result(Result::Player1Won)?;
    game.expect_a_fixed_order()
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
