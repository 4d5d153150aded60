//! Checks `12_messages.rs`.

use std::process::ExitCode;

use bevy::ecs::message::MessageCursor;
use exercises::{Exercise, Outcome, Trial};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    let mut cursor = MessageCursor::<exercise::Moved>::default();
    for (cell, written, count) in [("b1", "b1", 1), ("b1", "", 1), ("a3", "a3", 1), ("c1", "c1", 2)]
    {
        game.click(cell)?;
        let found: Vec<_> =
            cursor.read(game.world().resource()).map(|it| it.at.to_string()).collect();
        game.expect("The list of new messages", found.join(" ").as_str(), written)?;
        let found = game.world().resource::<exercise::TopMoves>().0;
        game.expect("TopMoves", found, count)?;
    }
    game.world().write_message(exercise::Moved { at: Default::default() });
    game.wait(0.3);
    let found = game.world().resource::<exercise::TopMoves>().0;
    game.expect("TopMoves, after another system has written a Moved for a1,", found, 3)?;
    game.expect_a_fixed_order()
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
