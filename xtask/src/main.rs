//! The project's own commands, run as `cargo xtask NAME`.

mod course;
mod e2e;
mod measure;
mod shell;
mod size;
mod web;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check an exercise, and again each time it is saved
    Exercise(course::watch::Arguments),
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
    Handout(course::handout::Arguments),
    /// Play whole games in a real window (under Xvfb) and in Chromium, Firefox and WebKit
    E2e(e2e::Arguments),
    /// Build the page and pack it for any static host, or for itch.io
    Zip,
    /// Check dist/ against the download budget
    Size,
    /// Reproduce the figures in docs/performance.md
    Measure(measure::Arguments),
    /// Take the pictures in docs/images again
    Pictures,
    /// The last step of a web build. Trunk runs it
    #[command(hide = true)]
    FinishWeb,
}

fn main() -> ExitCode {
    let done = |()| ExitCode::SUCCESS;
    let outcome = match Task::parse() {
        Task::Exercise(arguments) => course::watch::run(&arguments),
        Task::Play { name } => course::play::run(&name).map(done),
        Task::Restore { name } => course::restore::run(&name).map(done),
        Task::Grade(arguments) => course::grade::run(&arguments),
        Task::Handout(arguments) => course::handout::run(&arguments).map(done),
        Task::E2e(arguments) => e2e::run(&arguments).map(done),
        Task::Zip => web::zip().map(done),
        Task::Size => size::check().map(done),
        Task::Measure(arguments) => measure::run(&arguments).map(done),
        Task::Pictures => e2e::pictures().map(done),
        Task::FinishWeb => web::finish().map(done),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("xtask: {error:#}");
        ExitCode::from(2)
    })
}
