//! A move puts a piece into the column that was clicked, and leaves none hanging in the air.

use crate::{
    course::exercises::{Check, Outcome, Position, Rule, Trial},
    rules::Coord,
};

fn nothing_hangs(position: &Position) -> bool {
    position.pieces.keys().all(|&at| {
        let below = Coord { row: at.row + 1, ..at };
        below.row == position.board.rows() || position.pieces.contains_key(&below)
    })
}

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule::new(CHECK);

async fn check(game: &mut Trial<'_>) -> Outcome {
    while let Some(mut frame) = game.next_frame_async().await {
        let before = &frame.before;
        frame.played = frame.played.and_then(|clicked| {
            let mut column = before.board.coords().filter(|at| at.column == clicked.column);
            column.find(|&at| before.allows(at) && nothing_hangs(&before.after(at)))
        });
        game.expect_position(&frame.usual())?;
    }
    Ok(())
}
