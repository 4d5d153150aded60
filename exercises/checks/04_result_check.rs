//! Checks `04_result_check.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::{RuleSet, components::Winning, resources::Result};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("a1 a2 b1 b2")?;
    game.expect_result(Result::Ongoing)?;
    game.click("c3 c2")?;
    game.expect_result(Result::Player2Won)?;
    game.expect_marked::<Winning>("a2 b2 c2")?;
    game.start("3x3")?;
    game.click("b2 a1 c1 a3 a2 c2 b1 b3 c3")?;
    game.expect_result(Result::Draw)?;
    game.start("3x3")?;
    game.click("b1 b2 c1 c2 a2 b3 a3 c3 a1")?;
    game.expect_result(Result::Player1Won)?;
    game.expect_marked::<Winning>("a1 b1 c1 a2 a3")?;
    game.start("5x4k4")?;
    game.click("e1 a1 d2 a2 c3 a3")?;
    game.expect_result(Result::Ongoing)?;
    game.click("b4")?;
    game.expect_result(Result::Player1Won)
}

fn main() -> ExitCode {
    Exercise {
        plugin: exercise::plugin,
        source: SOURCE,
        replaces: Some(RuleSet::ResultCheck),
        check,
    }
    .run()
}
