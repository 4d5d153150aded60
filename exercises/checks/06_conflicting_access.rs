//! Checks `06_conflicting_access.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("a1 a2 b1 c3")?;
    game.expect_board("XX. O.. ..O")?;
    game.click("c1")?;
    game.expect_board("XXX X.. ..X")?;
    game.start("3x3")?;
    game.click("a1 a2 b1 b2 c3 c2")?;
    game.expect_board("OO. OOO ..O")
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
