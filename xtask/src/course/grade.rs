//! `cargo xtask grade`: a line for each exercise.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::{
    Exercise,
    verdict::{self, Kind},
};
use crate::shell::root;

#[derive(clap::Args)]
pub struct Arguments {
    /// One line of JSON an exercise
    #[arg(long)]
    json: bool,
    /// Mark the model answers
    #[arg(long, conflicts_with = "from")]
    solutions: bool,
    /// Mark the exercise files in this folder with this repository's checks. That RUNS their code
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let all = Exercise::all()?;
    let mut from = arguments.from.clone();
    if arguments.solutions {
        from = Some(root().join("exercises/solutions"));
    } else if let Some(folder) = &mut from
        && folder.join("exercises").is_dir()
    {
        // A student may hand in the files, or the whole repository.
        folder.push("exercises");
    }
    let from = from.map(std::path::absolute).transpose().context("--from needs a folder")?;
    if let Some(from) = &from {
        let any = all.iter().any(|exercise| from.join(exercise.file()).is_file());
        ensure!(any, "there are no exercise files in {}", from.display());
    }

    verdict::prepare()?;
    let (mut marks, mut out_of, mut exit) = (0, 0, ExitCode::SUCCESS);
    for exercise in &all {
        let kind = verdict::check(exercise, from.as_deref())?.kind;
        let (name, passed, practice) =
            (&exercise.name, kind == Kind::Passed, exercise.is_practice());
        if arguments.json {
            println!(
                "{}",
                json!({ "name": name, "passed": passed, "practice": practice, "verdict": kind.words() })
            );
        } else {
            println!("{name:24}{}{}", kind.words(), if practice { " (practice)" } else { "" });
        }
        if !practice {
            (marks, out_of) = (marks + u32::from(passed), out_of + 1);
        }
        if !practice && !passed {
            exit = ExitCode::FAILURE;
        }
    }
    if !arguments.json {
        println!("\n{marks} of {out_of} marks");
    }
    Ok(exit)
}

/// Prints how long each solution takes to compile and check, as it would after a save.
pub fn time_each() -> Result<()> {
    verdict::prepare()?;
    for exercise in Exercise::all()? {
        let began = std::time::Instant::now();
        let kind = verdict::check(&exercise, Some(&root().join("exercises/solutions")))?.kind;
        println!("{:24}{} in {:.1?}", exercise.name, kind.words(), began.elapsed());
    }
    Ok(())
}
