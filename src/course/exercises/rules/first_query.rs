//! After every frame, the tally is the number of each player's pieces.

use bevy::prelude::*;

use crate::{
    course::exercises::{Check, Outcome, Rule, Trial},
    rules::Player,
};

#[derive(Reflect)]
pub struct Tally {
    pub player1: usize,
    pub player2: usize,
}

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule::new(CHECK);

async fn check(game: &mut Trial<'_>) -> Outcome {
    while let Some(frame) = game.next_frame_async().await {
        let position = frame.usual();
        game.expect_position(&position)?;
        let pieces = |player| position.pieces.values().filter(|&&owner| owner == player).count();
        let tally: Tally = game.own_resource()?;
        game.expect("Player 1's tally", tally.player1, pieces(Player::Player1))?;
        game.expect("Player 2's tally", tally.player2, pieces(Player::Player2))?;
    }
    Ok(())
}
