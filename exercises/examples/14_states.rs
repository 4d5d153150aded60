//! The phase is `Opening` while there are under two pieces, and only then are the edges guarded.

#[allow(unused)]
#[path = "../14_states.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::prelude::State;
use exercises::{Exercise, Outcome, Trial};

use self::exercise::Phase;

fn check(game: &mut Trial) -> Outcome {
    while let Some(mut frame) = game.next_frame() {
        if frame.before.pieces.len() < 2 {
            frame.played.take_if(|at| at.row == 0 || at.column == 0);
        }
        let position = frame.usual();
        game.expect_position(&position)?;
        if position.pieces.len() <= 2 {
            // A system may need a frame to see the move, and the state takes another to change.
            game.run_extra_frame();
            game.run_extra_frame();
        }
        let phase = if position.pieces.len() < 2 { Phase::Opening } else { Phase::Middle };
        game.expect("The phase", *game.resource::<State<Phase>>()?.get(), phase)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../14_states.rs"), check).run()
}
