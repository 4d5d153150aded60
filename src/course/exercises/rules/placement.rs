//! The game plays as usual, and no move is left pending.

use crate::{
    RuleSet,
    course::exercises::{Check, Outcome, Rule, Trial},
    resources::PendingMove,
};

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule { replaces: Some(RuleSet::Placement), ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    while let Some(frame) = game.next_frame_async().await {
        game.expect_position(&frame.usual())?;
        game.expect("PendingMove", game.resource::<PendingMove>()?.0, None)?;
    }
    Ok(())
}
