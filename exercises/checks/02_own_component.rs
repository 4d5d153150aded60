//! Checks `02_own_component.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.expect_marked::<exercise::Newest>("")?;
    game.click("b2")?;
    game.expect_marked::<exercise::Newest>("b2")?;
    game.click("c3 a1")?;
    game.expect_marked::<exercise::Newest>("a1")?;
    game.click("b2")?;
    game.wait(1.0);
    game.expect_marked::<exercise::Newest>("a1")?;
    game.start("4x4")?;
    game.expect_marked::<exercise::Newest>("")
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
