//! Checks `08_gravity.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::resources::Result;

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("b1")?;
    game.expect_board("... ... .X.")?;
    game.click("b1 c3 b1")?;
    game.expect_board(".O. .O. .XX")?;
    game.start("4x5k4")?;
    game.click("a1 a1 b2 b1 c1 c3 d1")?;
    game.expect_board(".... .... .... OOO. XXXX")?;
    game.expect_result(Result::Player1Won)?;
    game.expect_a_fixed_order()
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
