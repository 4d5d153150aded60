//! A click on the centre of an empty board changes nothing.

use crate::{
    course::exercises::{Check, Outcome, Rule, Trial},
    rules::Coord,
};

const GAMES: &[&str] = &["b2 b2 a1 b2", "5x4k4,first=2 b2 5x4k4,first=2 c3 c3 a1 c3", "7x7k4 d4"];

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule { games: GAMES, ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    while let Some(mut frame) = game.next_frame_async().await {
        let board = frame.before.board;
        let centre = Coord { row: board.rows() / 2, column: board.columns() / 2 };
        if frame.before.pieces.is_empty() && frame.played == Some(centre) {
            frame.played = None;
        }
        game.expect_position(&frame.usual())?;
    }
    Ok(())
}
