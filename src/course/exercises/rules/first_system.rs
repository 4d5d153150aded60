//! What would have been a draw is a win for Player 2.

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
        let is_full = position.pieces.len() == position.board.coords().count();
        if is_full && position.cells_in_lines().is_empty() {
            position.result = Result::Player2Won;
        }
        game.expect_position(&position)?;
    }
    Ok(())
}
