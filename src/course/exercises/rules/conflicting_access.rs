//! Once a game is won, every piece is the winner's.

use crate::course::exercises::{Outcome, Rule, Trial};

pub const RULE: Rule = Rule::new(check);

fn check(game: &mut Trial) -> Outcome {
    while let Some(frame) = game.next_frame() {
        let mut position = frame.usual();
        if let Some(winner) = position.result.winner() {
            position.pieces.values_mut().for_each(|piece| *piece = winner);
        }
        game.expect_position(&position)?;
    }
    Ok(())
}
