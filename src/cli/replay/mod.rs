//! `tictactoe replay`: games in, positions out.

mod with_lab;

use std::fmt;

use bevy::prelude::*;
use serde::Serialize;

use super::games::Games;
use crate::{
    TicTacToePlugin,
    components::{Cell, Owner},
    loading,
    resources::{self, Rules, Turn},
    schedule,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[cfg(feature = "lab")]
    #[command(flatten)]
    lab: with_lab::LabArguments,
    #[command(flatten)]
    games: Games,
}

/// How a game stands after its last move.
#[derive(Serialize)]
struct Answer {
    board: String,
    turn: u8,
    result: u8,
    #[serde(skip)]
    picture: String,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.picture)
    }
}

pub fn run(arguments: &Arguments) -> AppExit {
    let mut app = App::new();
    app.add_plugins(TicTacToePlugin);
    #[cfg(feature = "lab")]
    if let Some(exit) = with_lab::run(&mut app, &arguments.lab, &arguments.games) {
        return exit;
    }
    arguments.games.answer_each(app.world_mut(), |world, game| {
        loading::replay(world, game, schedule::run_rule_loop)?;
        Ok(answer(world))
    })
}

fn answer(world: &mut World) -> Answer {
    let mut query = world.query::<(&Cell, &Owner)>();
    let cells: Vec<_> = query.iter(world).sort::<&Cell>().collect();
    let Turn(turn) = *world.resource();
    let result = *world.resource::<resources::Result>();
    let status = if let Some(winner) = result.winner() {
        format!("{winner} wins")
    } else if result == resources::Result::Draw {
        "Draw".to_owned()
    } else {
        format!("{turn}'s turn")
    };
    Answer {
        board: cells.iter().map(|&(_, &owner)| ['.', '1', '2'][owner as usize]).collect(),
        turn: turn as u8,
        result: result as u8,
        picture: draw(&cells, world.resource::<Rules>().columns().into()) + "\n" + &status,
    }
}

fn draw(cells: &[(&Cell, &Owner)], columns: usize) -> String {
    let mut text = "  ".to_owned();
    text.extend(cells.iter().take(columns).flat_map(|(cell, _)| [' ', cell.at().letter()]));
    for (number, row) in (1..).zip(cells.chunks(columns)) {
        text += &format!("\n{number:2}");
        text.extend(row.iter().flat_map(|&(_, &owner)| [' ', ['.', 'X', 'O'][owner as usize]]));
    }
    text
}
