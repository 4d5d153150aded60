//! Runs every measurement in `docs/performance.md`.

use anyhow::Result;
use clap::ValueEnum;

use crate::shell::{self, command, root, run_line};
use crate::{course, e2e::PLAYWRIGHT, size};

/// This is the build of the rival engine that its README gives.
const INSTALL_FIGRID: &str = "cargo install figrid-board --version 1.2.0 \
    --features embed-weights,codebook-eval --bin pbrain-figrid --root target/figrid --force";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Subject {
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
    /// The interpreter against compiled code, Rhai and Rune, and its frame rate in Chromium
    Workbench,
    /// From a saved exercise to its verdict
    Exercises,
}

pub fn run(only: &[Subject]) -> Result<()> {
    let is_wanted = |subject: &&Subject| only.is_empty() || only.contains(subject);
    for subject in Subject::value_variants().iter().filter(is_wanted) {
        println!("\n## {subject:?}\n");
        match subject {
            Subject::Download => {
                run_line("trunk build --release")?;
                size::check()?;
                size::by_crate()?;
            }
            Subject::Running => {
                run_line("cargo build --release")?;
                run_line("trunk build --release")?;
                let game = root().join("target/release/tictactoe");
                shell::run(
                    command(PLAYWRIGHT)
                        .args(["--project=measure", "measure.spec"])
                        .env("TICTACTOE", game),
                )?;
            }
            Subject::Frames => run_line("cargo bench --bench frames")?,
            Subject::Lab => run_line("cargo bench --bench scale")?,
            Subject::Search => run_line("cargo bench --bench search")?,
            Subject::Match => {
                shell::run(command(INSTALL_FIGRID).env("RUSTFLAGS", "-C target-cpu=native"))?;
                let figrid = root().join("target/figrid/bin/pbrain-figrid");
                shell::run(command("cargo bench --bench search -- match").env("FIGRID", figrid))?;
            }
            Subject::Workbench => {
                run_line("cargo bench --bench workbench")?;
                run_line("cargo bench --bench workbench --profile dev")?;
                run_line(
                    "cargo run --release --manifest-path benches/peers/Cargo.toml --example peers",
                )?;
                run_line("trunk build --release")?;
                shell::run(command(PLAYWRIGHT).args(["--project=measure", "measure-workbench"]))?;
            }
            Subject::Exercises => course::grade::time_each()?,
        }
    }
    Ok(())
}
