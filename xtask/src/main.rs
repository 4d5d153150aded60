//! The project's own commands, run as `cargo xtask NAME`.

mod course;
mod e2e;
mod files;
mod measure;
mod shell;
mod size;
mod split;
mod web;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check an exercise, and again each time it is saved
    Exercise(course::student::Arguments),
    /// Open the game with an exercise in it
    Play {
        /// Its number or name
        name: String,
    },
    /// Put an exercise back as it was handed out. Your file is kept beside it
    Restore {
        /// Its number or name
        name: String,
    },
    /// Mark every exercise, for one student or a whole class
    Grade(course::grade::Arguments),
    /// Write a copy of the course for students, without the solutions
    Handout {
        /// Where to write it: a folder that is new or empty
        #[arg(default_value = "handout")]
        folder: PathBuf,
    },
    /// Play whole games in a real window (under Xvfb) and in Chromium, Firefox and WebKit
    E2e(e2e::Arguments),
    /// Build the page and pack it for any static host, or for itch.io
    Zip,
    /// Check dist/ against the download budget
    Size,
    /// Reproduce the figures in docs/performance.md
    Measure {
        /// Measure only these
        only: Vec<measure::Subject>,
    },
    /// Take the pictures in docs/images again
    Pictures,
    /// The last step of a web build. Trunk runs it
    #[command(hide = true)]
    FinishWeb,
}

fn main() -> ExitCode {
    let success = |()| ExitCode::SUCCESS;
    let outcome = match Task::parse() {
        Task::Exercise(arguments) => course::student::watch(&arguments),
        Task::Play { name } => course::student::play(&name).map(success),
        Task::Restore { name } => course::student::restore(&name).map(success),
        Task::Grade(arguments) => course::grade::run(&arguments),
        Task::Handout { folder } => course::handout::run(&folder).map(success),
        Task::E2e(arguments) => e2e::run(&arguments).map(success),
        Task::Zip => web::zip().map(success),
        Task::Size => size::check().map(success),
        Task::Measure { only } => measure::run(&only).map(success),
        Task::Pictures => e2e::pictures().map(success),
        Task::FinishWeb => web::finish().map(success),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("xtask: {error:#}");
        ExitCode::from(2)
    })
}
