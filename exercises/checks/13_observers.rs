//! Checks `13_observers.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::components::Winning;

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    fn expect(game: &mut Trial, what: &str, wanted: usize) -> Outcome {
        let found = game.world().resource::<exercise::Marked>().0;
        game.expect(what, found, wanted)
    }
    game.click("a1 a2 b1 b2 c1")?;
    expect(game, "Marked", 3)?;
    game.start("3x3")?;
    expect(game, "Marked", 0)?;
    game.click("b1 b2 c1 c2 a2 b3 a3 c3 a1")?;
    expect(game, "Marked", 5)?;
    game.world().spawn(Winning);
    expect(
        game,
        "Marked, the moment that one more entity has Winning and before any system runs,",
        6,
    )
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
