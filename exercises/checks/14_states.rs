//! Checks `14_states.rs`.

use std::process::ExitCode;

use bevy::prelude::State;
use exercises::{Exercise, Outcome, Trial};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    fn expect(game: &mut Trial, wanted: exercise::Phase) -> Outcome {
        game.wait(0.3);
        let found = *game.world().resource::<State<exercise::Phase>>().get();
        game.expect("The phase", found, wanted)
    }
    game.click("a1 b2 c1")?;
    expect(game, exercise::Phase::Opening)?;
    game.click("c3")?;
    expect(game, exercise::Phase::Middle)?;
    game.click("a1")?;
    game.expect_board("X.. .X. ..O")?;
    game.start("4x4")?;
    expect(game, exercise::Phase::Opening)?;
    game.click("a2 d4")?;
    game.expect_board(".... .... .... ...X")?;
    game.expect_a_fixed_order()
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
