//! Checks `07_three_loses.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::resources::Result;

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("a1 a2 b1 b2")?;
    game.expect_result(Result::Ongoing)?;
    game.click("c1")?;
    game.expect_result(Result::Player2Won)?;
    game.wait(0.1);
    game.expect_result(Result::Player2Won)?;
    game.start("3x3")?;
    game.click("a1 a2 b1 b2 c3 c2")?;
    game.expect_result(Result::Player1Won)?;
    game.start("3x3")?;
    game.click("b2 a1 c1 a3 a2 c2 b1 b3 c3")?;
    game.expect_result(Result::Draw)?;
    game.expect_a_fixed_order()
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
