//! `Marked` is the number of cells with `Winning` at every moment, and no system keeps it so.

use bevy::prelude::*;

use crate::{
    components::{Cell, Winning},
    course::exercises::{Check, Outcome, OwnSystem, Rule, Trial, own_systems},
};

/// One game ends in two lines at once on a full board, and one in a line that is longer than needed.
const GAMES: &[&str] = &["b1 b2 c1 c2 a2 b3 a3 c3 a1", "5x4k3,first=2 a1 a4 b1 b3 d1 e4 e1 d4 c1"];

#[derive(Reflect)]
pub struct Marked(pub usize);

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule { games: GAMES, ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    while let Some(frame) = game.next_frame_async().await {
        let position = frame.usual();
        game.expect_position(&position)?;
        let cells = position.cells_in_lines().len();
        expect_count(game, "Marked", cells)?;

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
    expect_count(game, &label, marked_before + 1)?;

    game.world().entity_mut(entity).remove::<Winning>();
    let label = format!("{at} has just been given Winning, and has lost it again. Marked");
    expect_count(game, &label, marked_before)
}

fn expect_count(game: &mut Trial, label: &str, wanted: usize) -> Outcome {
    let Marked(found) = game.own_resource()?;
    game.expect(label, found, wanted)
}
