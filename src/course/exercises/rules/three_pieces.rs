//! The board holds the pieces of this game's last six moves, and only they make lines.

use crate::course::exercises::{Check, Outcome, Rule, Trial};

/// In this game the oldest piece would have completed a line, and its cell is then taken again.
const GAMES: &[&str] = &["a1 a2 b1 b2 c3 a3 c1 a1 a2 b3 b1 c2 b2 c3"];

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule { games: GAMES, ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    let mut moves = Vec::new();
    while let Some(mut frame) = game.next_frame_async().await {
        if frame.is_new_game {
            moves.clear();
        }
        moves.extend(frame.played);
        let last_six = &moves[moves.len().saturating_sub(6)..];
        frame.before.pieces.retain(|at, _| last_six.contains(at));
        game.expect_position(&frame.usual())?;
    }
    Ok(())
}
