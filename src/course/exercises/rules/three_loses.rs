//! The move that would have won, loses.

use crate::{
    course::exercises::{Check, Outcome, Rule, Trial},
    resources::Result,
};

/// One game is a draw, and the other is won by the move that fills the board.
const GAMES: &[&str] = &["b2 a1 c1 a3 a2 c2 b1 b3 c3 0.2s", "b1 b2 c1 c2 a2 b3 a3 c3 a1 0.2s"];

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule { games: GAMES, ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    while let Some(frame) = game.next_frame_async().await {
        let mut position = frame.usual();
        if frame.played.is_some() && position.result.winner().is_some() {
            position.result = Result::won_by(position.turn);
        }
        game.expect_position(&position)?;
    }
    Ok(())
}
