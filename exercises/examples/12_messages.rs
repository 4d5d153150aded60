//! Each move is one `Moved`, and `TopMoves` counts those for the top row, whoever wrote them.

#[allow(unused)]
#[path = "../12_messages.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::ecs::message::MessageCursor;
use exercises::{Exercise, Outcome, Trial};
use tictactoe::rules::Coord;

use self::exercise::{Moved, TopMoves};

fn check(game: &mut Trial) -> Outcome {
    let mut cursor = MessageCursor::<Moved>::default();
    let mut top_moves = 0;
    let mut label = "TopMoves";
    while let Some(frame) = game.next_frame() {
        game.expect_position(&frame.usual())?;
        let written: Vec<_> = cursor.read(game.resource()?).map(|moved| moved.at).collect();
        game.expect("The list of new messages", &*written, frame.played.as_slice())?;
        top_moves += usize::from(frame.played.is_some_and(|at| at.row == 0));
        game.expect(label, game.resource::<TopMoves>()?.0, top_moves)?;

        label = "TopMoves";
        if frame.played.is_some() && game.rng.bool() {
            let messages = [0, 1].map(|column| Moved { at: Coord { row: 0, column } });
            game.world().write_message_batch(messages);
            cursor.clear(game.resource()?);
            top_moves += 2;
            label = "Another system wrote a Moved for a1 and for b1, a frame ago. TopMoves";
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../12_messages.rs"), check).run()
}
