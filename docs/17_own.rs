//! Once a game is won, every piece is the winner's.

#[allow(unused)]
#[path = "../17_own.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};

fn check(game: &mut Trial) -> Outcome {
    while let Some(frame) = game.next_frame() {
        let mut position = frame.usual();
        if let Some(winner) = position.result.winner() {
            position.pieces.values_mut().for_each(|piece| *piece = winner);
        }
        game.expect_position(&position)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../17_own.rs"), check).run()
}
