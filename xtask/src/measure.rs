//! Runs every measurement in `docs/performance.md`.

use anyhow::Result;
use clap::ValueEnum;

use crate::{
    shell::{self, command, root},
    size,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Measure only these
    only: Vec<Subject>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Subject {
    /// The download, and the wasm by crate
    Download,
    /// Start-up, CPU at rest and memory, in a real window and in Chromium
    Running,
    /// The cost of a frame, and of replaying games
    Frames,
    /// What the lab costs with 10,000 and 100,000 entities
    Lab,
    /// Solve and review times
    Search,
    /// 100 games against pbrain-figrid
    Match,
    /// From a saved exercise to its verdict
    Exercises,
}

pub fn run(Arguments { only }: &Arguments) -> Result<()> {
    let run = |words| shell::run(&mut command(words));
    for &subject in
        Subject::value_variants().iter().filter(|it| only.is_empty() || only.contains(it))
    {
        println!("\n## {subject:?}\n");
        match subject {
            Subject::Download => run("trunk build --release")
                .and_then(|()| size::check())
                .and_then(|()| size::by_crate())?,
            Subject::Running => {
                run("cargo build --release")?;
                run("trunk build --release")?;
                let mut playwright =
                    command("npx playwright test --config tests/e2e --project=measure");
                shell::run(playwright.env("TICTACTOE", root().join("target/release/tictactoe")))?;
            }
            Subject::Frames => run("cargo bench --bench frames")?,
            Subject::Lab => run("cargo bench --bench scale")?,
            Subject::Search => run("cargo bench --bench search")?,
            Subject::Match => {
                // As its README says.
                let mut install = command(
                    "cargo install figrid-board --version 1.2.0 --features embed-weights,codebook-eval --bin pbrain-figrid --root target/figrid --force",
                );
                shell::run(install.env("RUSTFLAGS", "-C target-cpu=native"))?;
                shell::run(
                    command("cargo bench --bench search -- match")
                        .env("FIGRID", root().join("target/figrid/bin/pbrain-figrid")),
                )?;
            }
            Subject::Exercises => crate::course::grade::time_each()?,
        }
    }
    Ok(())
}
