//! A game that has stood still for ten seconds is lost by the player to move.

use crate::{
    course::exercises::{Check, Outcome, Position, Rule, Trial},
    resources::Result,
};

const SECONDS: f32 = 10.0;
/// Answers may differ on which frame starts the clock, and a frame can take a quarter of a second.
const LEEWAY: f32 = 0.55;

/// These games cover what must restart the clock, what must not restart it, and what must stop it.
const GAMES: &[&str] = &[
    "6s 3x3 6s 3x3,first=2 11s 3x3,first=2 6s b2 6s a1 11s",
    "b2 6s b2 6s",
    "b2 a1 c1 a3 a2 c2 b1 b3 c3 11s 3x3 a1 a2 b1 b2 c1 11s",
];

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule { time_limit: Some(SECONDS), games: GAMES, ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    let mut idle = 0.0;
    while let Some(frame) = game.next_frame_async().await {
        idle = if frame.is_new_game { 0.0 } else { idle + frame.seconds };
        let lost =
            Position { result: Result::won_by(frame.before.turn.other()), ..frame.before.clone() };
        if frame.before.result != Result::Ongoing || idle < SECONDS - LEEWAY {
            game.expect_position(&frame.usual())?;
        } else if frame.played.is_some() {
            // It is too close to call whether this move came in time.
            return Ok(());
        } else if idle > SECONDS + LEEWAY {
            game.expect_position(&lost)?;
        } else {
            game.expect_position(&lost).or_else(|_| game.expect_position(&frame.before))?;
        }
        if frame.played.is_some() {
            idle = 0.0;
        }
    }
    Ok(())
}
