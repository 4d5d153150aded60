//! `Marked` is the number of entities with `Winning` at every moment, even between frames.

#[allow(unused)]
#[path = "../13_observers.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::components::Winning;

use self::exercise::Marked;

/// Two lines at once on a full board, and a line that is longer than it need be.
const GAMES: &[&str] = &["b1 b2 c1 c2 a2 b3 a3 c3 a1", "5x4k3,first=2 a1 a4 b1 b3 d1 e4 e1 d4 c1"];

fn check(game: &mut Trial) -> Outcome {
    while let Some(frame) = game.next_frame() {
        let position = frame.usual();
        game.expect_position(&position)?;
        let cells = position.cells_in_lines().len();
        game.expect("Marked", game.resource::<Marked>()?.0, cells)?;

        if frame.played.is_some() {
            let one_more = game.world().spawn(Winning).insert(Winning).id();
            let what =
                "One more entity has just been given Winning, twice, and no system has run. Marked";
            game.expect(what, game.resource::<Marked>()?.0, cells + 1)?;
            game.world().despawn(one_more);
            let what = "One entity with Winning has just been spawned and despawned. Marked";
            game.expect(what, game.resource::<Marked>()?.0, cells)?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../13_observers.rs"), check)
        .with_games(GAMES)
        .run()
}
