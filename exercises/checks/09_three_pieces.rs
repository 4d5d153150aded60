//! Checks `09_three_pieces.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::resources::Result;

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("a1 a2 b1 b2 c3 a3")?;
    game.expect_board("XX. OO. O.X")?;
    game.click("c1")?;
    game.expect_board(".XX OO. O.X")?;
    game.expect_result(Result::Ongoing)?;
    game.click("a1 a2 b3 b1 c2 b2 c3")?;
    game.expect_board(".X. XXO .OO")?;
    game.start("3x3 first=2")?;
    game.click("c3 a2 a1 b2 b1 a3 c1")?;
    game.expect_board("OOO XX. X..")?;
    game.expect_result(Result::Player2Won)
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
