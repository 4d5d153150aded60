//! Builds the game and runs the tests in `tests/e2e` against it.

use anyhow::Result;
use clap::ValueEnum;

use crate::shell::{self, command, root, run_line};

const BUILD_WINDOWS: &str = "cargo build --bins --example breakout";
pub const PLAYWRIGHT: &str = "npx playwright test --config tests/e2e";

#[derive(clap::Args)]
pub struct Arguments {
    /// Test only this build
    only: Option<Build>,
    /// Run only the tests whose names match
    #[arg(long, value_name = "PATTERN")]
    grep: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Build {
    Window,
    Browser,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    if !root().join("node_modules").exists() {
        run_line("npm ci")?;
    }
    let mut tests = command(PLAYWRIGHT);
    if arguments.only != Some(Build::Browser) {
        run_line(BUILD_WINDOWS)?;
        // `cargo xtask play` would otherwise build this while a test waits for its window.
        run_line("cargo build --package exercises --lib --features play")?;
        tests.arg("--project=window");
    }
    if arguments.only != Some(Build::Window) {
        run_line("trunk build --release")?;
        tests.args(["--project=browser", "--project=engines"]);
    }
    if let Some(pattern) = &arguments.grep {
        tests.args(["--grep", pattern]);
    }
    shell::run(&mut tests)
}

pub fn pictures() -> Result<()> {
    run_line(BUILD_WINDOWS)?;
    shell::run(command(PLAYWRIGHT).arg("--project=pictures"))
}
