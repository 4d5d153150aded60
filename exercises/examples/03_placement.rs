//! The game plays as usual, and no move is left pending.

#[allow(unused)]
#[path = "../03_placement.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::{RuleSet, resources::PendingMove};

fn check(game: &mut Trial) -> Outcome {
    while let Some(frame) = game.next_frame() {
        game.expect_position(&frame.usual())?;
        game.expect("PendingMove", game.resource::<PendingMove>()?.0, None)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../03_placement.rs"), check)
        .replacing(RuleSet::Placement)
        .run()
}
