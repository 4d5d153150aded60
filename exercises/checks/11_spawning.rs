//! Checks `11_spawning.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    game.click("b2")?;
    game.expect_count::<exercise::Smoke>(1)?;
    game.wait(0.4);
    game.click("a1 a1 c3")?;
    game.expect_count::<exercise::Smoke>(3)?;
    game.wait(0.5);
    game.expect_count::<exercise::Smoke>(2)?;
    game.wait(0.8);
    game.expect_count::<exercise::Smoke>(0)?;
    let other = game.world().spawn(exercise::Lifetime(2.0)).id();
    for (seconds, is_alive) in [(1.7, true), (0.6, false)] {
        game.wait(seconds);
        let found = game.world().get_entity(other).is_ok();
        game.expect(
            "Whether an entity with only a Lifetime of 2 s is still there",
            found,
            is_alive,
        )?;
    }
    game.expect_a_fixed_order()
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
