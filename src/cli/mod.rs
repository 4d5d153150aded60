//! The command line.

mod games;
mod replay;

use std::{ffi::OsString, fmt::Display};

use bevy::prelude::*;
use clap::{Parser, Subcommand};

const GAME_TEXT_HELP: &str = "\
Game text is one line: an optional header (columns x rows, k in a line), then the moves.
A move is a column letter from the left and a row number from the top.

  tictactoe --game \"15x15k5 h8 h9\"
  tictactoe replay \"b2 a1 c3\"";

/// Tic-tac-toe, and a course in ECS. With no command, it opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = GAME_TEXT_HELP)]
struct Arguments {
    /// Start from this game
    #[arg(long, value_name = "TEXT")]
    game: Option<OsString>,
    /// Open the ECS lab beside the board
    #[arg(long)]
    lab: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game through the real systems, with no display, and print how it stands
    #[command(after_help = GAME_TEXT_HELP)]
    Replay(replay::Arguments),
}

/// Runs the `tictactoe` program: does what its command line says.
pub fn run() -> AppExit {
    let arguments = Arguments::parse();
    match arguments.command {
        Some(Command::Replay(replay)) => replay::run(&replay),
        None => open_window(&arguments),
    }
}

#[cfg(feature = "ui")]
fn open_window(arguments: &Arguments) -> AppExit {
    let text = arguments.game.as_deref().unwrap_or_default();
    match games::parse(text.as_encoded_bytes()).and_then(crate::window::legal) {
        Ok(game) => {
            crate::window::open(Ok(game), &Vec::from_iter(arguments.lab.then(|| "lab".to_owned())))
        }
        Err(error) => fail(format_args!("--game: {error}")),
    }
}

#[cfg(not(feature = "ui"))]
fn open_window(_: &Arguments) -> AppExit {
    fail("this build has no window: use `tictactoe replay`, or build with the `ui` feature")
}

fn fail(message: impl Display) -> AppExit {
    eprintln!("tictactoe: {message}");
    AppExit::error()
}
