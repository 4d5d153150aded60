//! The game plays as usual, and no move is left pending.

use crate::{
    RuleSet,
    course::exercises::{Outcome, Rule, Trial},
    resources::PendingMove,
};

pub const RULE: Rule = Rule { replaces: Some(RuleSet::Placement), ..Rule::new(check) };

fn check(game: &mut Trial) -> Outcome {
    while let Some(frame) = game.next_frame() {
        game.expect_position(&frame.usual())?;
        game.expect("PendingMove", game.resource::<PendingMove>()?.0, None)?;
    }
    Ok(())
}
