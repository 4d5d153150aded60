//! The project's own commands, run as `cargo xtask NAME`.

mod e2e;
mod shell;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Play whole games in a real window (under Xvfb) and in Chromium
    E2e(e2e::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::E2e(arguments) => e2e::run(&arguments),
    }
}
