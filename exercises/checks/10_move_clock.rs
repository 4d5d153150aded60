//! Checks `10_move_clock.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::resources::Result;

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    for cell in ["b2", "a1", "c3"] {
        game.wait(9.5);
        game.click(cell)?;
        game.expect_result(Result::Ongoing)?;
    }
    game.wait(10.5);
    game.expect_result(Result::Player1Won)?;
    game.start("3x3")?;
    game.wait(9.5);
    game.expect_result(Result::Ongoing)?;
    game.click("a1 a2")?;
    game.wait(10.5);
    game.expect_result(Result::Player2Won)?;
    game.start("3x3")?;
    game.click("b2 a1 c1 a3 a2 c2 b1 b3 c3")?;
    game.wait(11.0);
    game.expect_result(Result::Draw)
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
