//! Each move is one `Moved`, and `TopMoves` counts those for the top row, whoever wrote them.

use bevy::prelude::*;

use crate::{
    course::exercises::{Check, Outcome, Rule, Trial},
    rules::Coord,
};

#[derive(Reflect)]
pub struct Moved {
    pub at: Coord,
}

#[derive(Reflect)]
pub struct TopMoves(pub usize);

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule::new(CHECK);

async fn check(game: &mut Trial<'_>) -> Outcome {
    let mut messages_seen = 0;
    let mut top_moves = 0;
    let mut label = "TopMoves";
    while let Some(frame) = game.next_frame_async().await {
        game.expect_position(&frame.usual())?;
        let messages = game.own_messages::<Moved>(messages_seen)?;
        messages_seen += messages.len();
        let written: Vec<_> = messages.iter().map(|moved| moved.at).collect();
        game.expect("The list of new messages", &*written, frame.played.as_slice())?;
        top_moves += usize::from(frame.played.is_some_and(|at| at.row == 0));
        let TopMoves(found) = game.own_resource()?;
        game.expect(label, found, top_moves)?;

        label = "TopMoves";
        if frame.played.is_some() && game.rng.bool() {
            for column in [0, 1] {
                game.write_own_message(Moved { at: Coord { row: 0, column } })?;
            }
            messages_seen += 2;
            top_moves += 2;
            label = "Another system wrote a Moved for a1 and for b1, a frame ago. TopMoves";
        }
    }
    Ok(())
}
