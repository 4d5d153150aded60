//! The project's own commands, run as `cargo xtask NAME`.

mod e2e;
mod shell;
mod web;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Play whole games in a real window (under Xvfb) and in Chromium
    E2e(e2e::Arguments),
    /// The last step of a web build. Trunk runs it
    #[command(hide = true)]
    FinishWeb,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::E2e(arguments) => e2e::run(&arguments),
        Task::FinishWeb => web::finish(),
    }
}
