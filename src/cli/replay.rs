//! `tictactoe replay`: games in, positions out.

use std::fmt;

use bevy::prelude::*;
use serde::Serialize;

use super::games::Games;
#[cfg(feature = "lab")]
use crate::course::trace::{self, Step};
use crate::{
    TicTacToePlugin,
    components::{Cell, Owner},
    loading,
    resources::{self, Rules, Turn},
    schedule,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Also print what each system reads, writes and changes, move by move
    #[cfg(feature = "lab")]
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    games: Games,
}

/// How a game stands after its last move.
#[derive(Serialize)]
struct Answer {
    board: String,
    turn: u8,
    result: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
    #[serde(skip)]
    picture: String,
}

#[cfg(not(feature = "lab"))]
type Step = String;

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.steps.iter().flatten().try_for_each(|step| write!(f, "{step}"))?;
        write!(f, "{}", self.picture)
    }
}

pub fn run(arguments: &Arguments) -> AppExit {
    let mut app = App::new();
    app.add_plugins(TicTacToePlugin);
    #[cfg(feature = "lab")]
    app.add_plugins(trace::plugin);

    arguments.games.answer_each(app.world_mut(), |world, game| {
        #[cfg(feature = "lab")]
        if arguments.trace {
            let steps = Some(trace::trace(world, game)?);
            return Ok(Answer { steps, ..answer(world) });
        }
        loading::replay(world, game, schedule::run_rule_loop)?;
        Ok(answer(world))
    })
}

/// The cells in reading order.
fn cells(world: &mut World) -> Vec<(Cell, Owner)> {
    let mut query = world.query::<(&Cell, &Owner)>();
    let mut cells: Vec<_> = query.iter(world).map(|(&cell, &owner)| (cell, owner)).collect();
    cells.sort_by_key(|(cell, _)| cell.at());
    cells
}

fn answer(world: &mut World) -> Answer {
    let cells = cells(world);
    let (Turn(turn), result) = (*world.resource(), *world.resource::<resources::Result>());
    let status = if let Some(winner) = result.winner() {
        format!("{winner} wins")
    } else if result == resources::Result::Draw {
        "Draw".to_owned()
    } else {
        format!("{turn}'s turn")
    };
    Answer {
        board: cells.iter().map(|&(_, owner)| ['.', '1', '2'][owner as usize]).collect(),
        turn: turn as u8,
        result: result as u8,
        steps: None,
        picture: draw(&cells, world.resource::<Rules>().columns().into()) + "\n" + &status,
    }
}

fn draw(cells: &[(Cell, Owner)], columns: usize) -> String {
    let mut text = "  ".to_owned();
    text.extend(cells.iter().take(columns).flat_map(|(cell, _)| [' ', cell.at().letter()]));
    for (number, row) in (1..).zip(cells.chunks(columns)) {
        text += &format!("\n{number:2}");
        text.extend(row.iter().flat_map(|&(_, owner)| [' ', ['.', 'X', 'O'][owner as usize]]));
    }
    text
}
