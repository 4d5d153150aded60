//! The game ends as usual, and exactly the cells of completed lines have `Winning`.

use crate::{
    RuleSet,
    components::Winning,
    course::exercises::{Check, Outcome, Rule, Trial},
};

/// One game ends in two lines at once on a full board, and one in a line that is longer than needed.
const GAMES: &[&str] = &["b1 b2 c1 c2 a2 b3 a3 c3 a1", "5x4k3,first=2 a1 a4 b1 b3 d1 e4 e1 d4 c1"];

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule =
    Rule { replaces: Some(RuleSet::ResultCheck), games: GAMES, ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    while let Some(frame) = game.next_frame_async().await {
        let position = frame.usual();
        game.expect_position(&position)?;
        game.expect_marked::<Winning>(&position.cells_in_lines())?;
    }
    Ok(())
}
