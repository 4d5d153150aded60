//! `Marked` is the number of cells with `Winning` at every moment, and no system keeps it so.

#[allow(unused)]
#[path = "../13_observers.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::prelude::*;
use exercises::{Exercise, Outcome, OwnSystem, Trial, own_systems};
use tictactoe::components::{Cell, Winning};

use self::exercise::Marked;

/// One game ends in two lines at once on a full board, and one in a line that is longer than needed.
const GAMES: &[&str] = &["b1 b2 c1 c2 a2 b3 a3 c3 a1", "5x4k3,first=2 a1 a4 b1 b3 d1 e4 e1 d4 c1"];

fn check(game: &mut Trial) -> Outcome {
    while let Some(frame) = game.next_frame() {
        let position = frame.usual();
        game.expect_position(&position)?;
        let cells = position.cells_in_lines().len();
        game.expect("Marked", game.resource::<Marked>()?.0, cells)?;

        if frame.played.is_some() {
            mark_and_unmark_a_cell(game, cells)?;
        }
    }
    match own_systems(game.world()).first() {
        Some(OwnSystem { name, schedule, .. }) => {
            Err(format!("`{name}` is a system in `{schedule:?}`. Use observers alone."))
        }
        None => Ok(()),
    }
}

/// No frame runs here, so only an observer can keep up.
fn mark_and_unmark_a_cell(game: &mut Trial, marked_before: usize) -> Outcome {
    let mut unmarked = game.world().query_filtered::<(Entity, &Cell), Without<Winning>>();
    let Some((entity, cell)) = unmarked.iter(game.world()).next() else { return Ok(()) };
    let at = cell.at();

    game.world().entity_mut(entity).insert(Winning).insert(Winning);
    let label = format!("{at} has just been given Winning, twice, and no system has run. Marked");
    game.expect(&label, game.resource::<Marked>()?.0, marked_before + 1)?;

    game.world().entity_mut(entity).remove::<Winning>();
    let label = format!("{at} has just been given Winning, and has lost it again. Marked");
    game.expect(&label, game.resource::<Marked>()?.0, marked_before)
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../13_observers.rs"), check)
        .with_games(GAMES)
        .run()
}
