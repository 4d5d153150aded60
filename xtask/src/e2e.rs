//! Builds the game and runs the tests in `tests/e2e` against it.

use anyhow::Result;
use clap::ValueEnum;

use crate::shell::{self, command, root};

const BUILD_WINDOWS: &str = "cargo build --bins --example breakout";
/// What `cargo xtask play` would otherwise build while a test waits for its window.
const BUILD_EXERCISES: &str = "cargo build --package exercises --lib --features play";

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
        shell::run(&mut command("npm ci"))?;
    }
    let mut tests = command("npx playwright test --config tests/e2e");
    for (build, steps, project) in [
        (Build::Window, &[BUILD_WINDOWS, BUILD_EXERCISES][..], "--project=window"),
        (Build::Browser, &["trunk build --release"], "--project=browser"),
    ] {
        if arguments.only.is_none_or(|only| only == build) {
            steps.iter().try_for_each(|step| shell::run(&mut command(step)))?;
            tests.arg(project);
        }
    }
    if arguments.only != Some(Build::Window) {
        tests.arg("--project=engines");
    }
    if let Some(pattern) = &arguments.grep {
        tests.args(["--grep", pattern]);
    }
    shell::run(&mut tests)
}

pub fn pictures() -> Result<()> {
    shell::run(&mut command(BUILD_WINDOWS))?;
    shell::run(&mut command("npx playwright test --config tests/e2e --project=pictures"))
}
