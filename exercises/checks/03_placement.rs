//! Checks `03_placement.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::{RuleSet, resources::PendingMove, rules::Player};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("c1")?;
    game.expect_board("..X ... ...")?;
    game.expect_turn(Player::Player2)?;
    let pending = game.world().resource::<PendingMove>().0;
    game.expect("PendingMove", pending, None)?;
    game.click("a2 a2")?;
    game.expect_board("..X O.. ...")?;
    game.expect_turn(Player::Player1)?;
    game.start("4x3 first=2")?;
    game.click("d3")?;
    game.expect_board(".... .... ...O")
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: Some(RuleSet::Placement), check }
        .run()
}
