//! The command line.
#![cfg(not(target_family = "wasm"))]

mod analyse;
mod games;
mod replay;
mod review;
mod run;
mod teacher;
mod window;

use std::{
    fmt::Display,
    io::{self, Write},
};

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
    #[cfg(feature = "screen")]
    #[command(flatten)]
    window: window::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game through the real systems, with no display, and print how it stands
    #[command(after_help = GAME_TEXT_HELP)]
    Replay(replay::Arguments),
    /// Ask the computer for the best move, and who wins with perfect play
    #[command(after_help = GAME_TEXT_HELP, alias = "analyze")]
    Analyse(analyse::Arguments),
    /// Find the last move at which the loser of a game still had a way out
    #[command(after_help = GAME_TEXT_HELP)]
    Review(review::Arguments),
    /// Run a whole Bevy program in the workbench, with no display, and print what it shows
    #[cfg(all(feature = "screen", feature = "lab"))]
    #[command(after_help = run::STEPS_HELP)]
    Run(run::Arguments),
    #[cfg(all(feature = "screen", feature = "lab"))]
    #[command(flatten)]
    Teacher(teacher::Command),
}

/// Runs the `tictactoe` program: does what its command line says.
pub fn run() -> AppExit {
    // The program has no console of its own. It prints to the one it was started from, if any.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();

    let arguments = Arguments::parse();
    match arguments.command {
        Some(Command::Replay(replay)) => replay::run(&replay),
        Some(Command::Analyse(analyse)) => analyse::run(&analyse),
        Some(Command::Review(review)) => review::run(&review),
        #[cfg(all(feature = "screen", feature = "lab"))]
        Some(Command::Run(program)) => run::run(&program),
        #[cfg(all(feature = "screen", feature = "lab"))]
        Some(Command::Teacher(command)) => teacher::run(&command),
        None => cfg_select! {
            feature = "screen" => window::open(arguments.window),
            _ => fail("this build has no window: give a command, or build with the `ui` feature"),
        },
    }
}

fn fail(message: impl Display) -> AppExit {
    report(message);
    AppExit::error()
}

/// Unlike `eprintln!`, this does not panic if standard error has been closed.
fn report(message: impl Display) {
    writeln!(io::stderr(), "tictactoe: {message}").ok();
}
