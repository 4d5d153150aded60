//! A click on the centre of an empty board changes nothing.

#[allow(unused)]
#[path = "../05_ordering_bug.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};
use tictactoe::rules::Coord;

const GAMES: &[&str] = &["b2 b2 a1 b2", "5x4k4,first=2 b2 5x4k4,first=2 c3 c3 a1 c3", "7x7k4 d4"];

fn check(game: &mut Trial) -> Outcome {
    while let Some(mut frame) = game.next_frame() {
        let board = frame.before.board;
        let centre = Coord { row: board.rows() / 2, column: board.columns() / 2 };
        if frame.before.pieces.is_empty() && frame.played == Some(centre) {
            frame.played = None;
        }
        game.expect_position(&frame.usual())?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../05_ordering_bug.rs"), check)
        .with_games(GAMES)
        .run()
}
