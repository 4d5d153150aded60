//! Once a game is won, every piece is the winner's.

use crate::course::exercises::{Check, Outcome, Rule, Trial};

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule::new(CHECK);

async fn check(game: &mut Trial<'_>) -> Outcome {
    while let Some(frame) = game.next_frame_async().await {
        let mut position = frame.usual();
        if let Some(winner) = position.result.winner() {
            position.pieces.values_mut().for_each(|piece| *piece = winner);
        }
        game.expect_position(&position)?;
    }
    Ok(())
}
