//! After every frame, the tally is the number of each player's pieces.

#[allow(unused)]
#[path = "../01_first_query.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::rules::Player;

fn check(game: &mut Trial) -> Outcome {
    while let Some(frame) = game.next_frame() {
        let position = frame.usual();
        game.expect_position(&position)?;
        let pieces = |player| position.pieces.values().filter(|&&owner| owner == player).count();
        let tally = game.resource::<exercise::Tally>()?;
        game.expect("Player 1's tally", tally.player1, pieces(Player::Player1))?;
        game.expect("Player 2's tally", tally.player2, pieces(Player::Player2))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../01_first_query.rs"), check).run()
}
