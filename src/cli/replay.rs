//! `tictactoe replay`: games in, positions out.

use std::{
    ffi::OsString,
    io::{self, Write},
};

use bevy::prelude::*;
use serde::Serialize;

use super::{fail, games};
use crate::{
    TicTacToePlugin,
    components::{Cell, Owner},
    resources::{self, Rules, Turn},
    systems,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Answer each game with one line of JSON
    #[arg(long)]
    json: bool,
    /// Game text, or - for one game a line on standard input
    game: OsString,
}

/// The JSON answer to one game.
#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Played { board: String, turn: u8, result: u8 },
    Refused { error: String },
}

pub fn run(arguments: &Arguments) -> AppExit {
    let mut app = App::new();
    app.add_plugins(TicTacToePlugin);
    let world = app.world_mut();
    let mut out = io::stdout().lock();
    let mut exit = AppExit::Success;

    let outcome = games::for_each(&arguments.game, |line, game| {
        let played = game.and_then(|game| systems::replay(world, &game, systems::run_rule_loop));
        if played.is_err() {
            exit = AppExit::error();
        }
        match (played, line) {
            (Ok(()), _) if arguments.json => write_json(&mut out, &answer(world))?,
            (Err(error), _) if arguments.json => {
                write_json(&mut out, &Answer::Refused { error: error.to_string() })?;
            }
            (Ok(()), None) => write_board(&mut out, world)?,
            (Ok(()), Some(_)) => write_board(&mut out, world).and_then(|()| writeln!(out))?,
            (Err(error), None) => exit = fail(error),
            (Err(error), Some(line)) => exit = fail(format_args!("line {line}: {error}")),
        }
        out.flush()
    });

    match outcome {
        // A reader that stops early, as `head` does, has had all it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(error),
        _ => exit,
    }
}

/// The cells in reading order.
fn cells(world: &mut World) -> Vec<(Cell, Owner)> {
    let mut query = world.query::<(&Cell, &Owner)>();
    let mut cells: Vec<_> = query.iter(world).map(|(&cell, &owner)| (cell, owner)).collect();
    cells.sort_by_key(|(cell, _)| cell.at());
    cells
}

fn answer(world: &mut World) -> Answer {
    let symbol = |(_, owner)| ['.', '1', '2'][owner as usize];
    Answer::Played {
        board: cells(world).into_iter().map(symbol).collect(),
        turn: world.resource::<Turn>().0 as u8,
        result: *world.resource::<resources::Result>() as u8,
    }
}

fn write_json(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(answer)?)
}

fn write_board(out: &mut impl Write, world: &mut World) -> io::Result<()> {
    let columns = usize::from(world.resource::<Rules>().columns());
    let cells = cells(world);

    write!(out, "  ")?;
    for (cell, _) in cells.iter().take(columns) {
        write!(out, " {}", cell.at().letter())?;
    }
    for (number, row) in (1..).zip(cells.chunks(columns)) {
        write!(out, "\n{number:2}")?;
        for &(_, owner) in row {
            write!(out, " {}", ['.', 'X', 'O'][owner as usize])?;
        }
    }
    let result = *world.resource::<resources::Result>();
    match result.winner() {
        Some(winner) => writeln!(out, "\n{winner} wins"),
        None if result == resources::Result::Draw => writeln!(out, "\nDraw"),
        None => writeln!(out, "\n{}'s turn", world.resource::<Turn>().0),
    }
}
