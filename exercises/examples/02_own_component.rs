//! Only the cell of this game's latest move has `Newest`.

#[allow(unused)]
#[path = "../02_own_component.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};

fn check(game: &mut Trial) -> Outcome {
    let mut latest = None;
    while let Some(frame) = game.next_frame() {
        latest = if frame.is_new_game { None } else { frame.played.or(latest) };
        game.expect_position(&frame.usual())?;
        game.expect_marked::<exercise::Newest>(latest.as_slice())?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../02_own_component.rs"), check).run()
}
