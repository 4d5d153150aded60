//! `cargo xtask grade` marks every exercise, and prints a line for each.

use std::path::{self, PathBuf};
use std::{process::ExitCode, time::Instant};

use anyhow::{Result, ensure};
use serde_json::json;

use super::class::{self, Roster};
use super::marker::{self, Marker};
use super::{Answer, Exercise, selection, verdict::Mark};
use crate::{files, shell::root};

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
    /// Mark everyone in a course system's download, or in a folder with a folder for each student
    #[arg(long, value_name = "DIR_OR_ZIP", conflicts_with_all = ["json", "solutions", "from"])]
    class: Option<PathBuf>,
    /// The gradebook that --class writes. Feedback and notes go beside it
    #[arg(long, value_name = "FILE", requires = "class", default_value = "marks.csv")]
    csv: PathBuf,
    /// A gradebook from Canvas, Moodle, Brightspace or Blackboard, to copy to --csv with the totals in it
    #[arg(long, value_name = "EXPORTED", requires_all = ["class", "column"])]
    roster: Option<PathBuf>,
    /// The column of --roster that the totals go in
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,
    /// Mark only these exercises, such as 1-10 or 1-4,6b
    #[arg(long, value_name = "LIST")]
    only: Option<String>,
    /// The seed of the random games, in place of the one in .marking-seed
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// Compile with clippy, and fail on any warning
    #[arg(long, conflicts_with = "class")]
    lint: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let seed = arguments.seed.map_or_else(marker::saved_seed, Ok)?;
    let exercises = arguments.only.as_deref().map_or_else(Exercise::all, selection::parse)?;
    if let Some(download) = &arguments.class {
        let roster = match (&arguments.roster, &arguments.column) {
            (Some(path), Some(column)) => Some(Roster::read(path, column)?),
            _ => None,
        };
        let gradebook = &arguments.csv;
        class::run(class::Options { download, gradebook, roster, exercises: &exercises, seed })?;
        return Ok(ExitCode::SUCCESS);
    }

    let folder = match &arguments.from {
        // A student may hand in the whole repository, or only the files.
        Some(from) if from.join("exercises").is_dir() => path::absolute(from.join("exercises"))?,
        Some(from) => path::absolute(from)?,
        None if arguments.solutions => root().join("exercises/solutions"),
        None => root().join("exercises"),
    };
    let answers: Vec<_> =
        exercises.iter().filter_map(|exercise| exercise.answer_in(&folder)).collect();
    if arguments.solutions || arguments.from.is_some() {
        ensure!(!answers.is_empty(), "there are no exercise files in {}", folder.display());
    }

    let mut marker = Marker::new(seed)?;
    if arguments.from.is_some() {
        eprintln!("{}", marker.confine()?);
    }
    marker.compiler.is_strict = arguments.lint;
    let verdicts = marker.mark(answers.iter().collect())?;

    let mut total = 0;
    let mut out_of = 0;
    for exercise in &exercises {
        let mark = Mark::find(exercise, &answers, &verdicts);
        print(&mark, arguments);
        if !exercise.is_practice() || arguments.lint {
            total += u32::from(mark.is_pass());
            out_of += 1;
        }
    }
    if !arguments.json {
        println!("\n{total} of {out_of} marks");
    }
    Ok(if total == out_of { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn print(mark: &Mark, arguments: &Arguments) {
    if arguments.json {
        let line = json!({
            "name": mark.exercise.name,
            "passed": mark.is_pass(),
            "practice": mark.exercise.is_practice(),
            "verdict": mark.verdict.status.label(),
            "details": mark.verdict.details,
        });
        println!("{line}");
    } else if arguments.solutions && !mark.is_pass() {
        // Whoever marks the model answers is writing an exercise, and wants to know why it fails.
        println!("{mark}\n\n{}\n", mark.verdict.details);
    } else {
        println!("{mark}");
    }
}

/// Prints how long each solution takes to compile and check, as it would after a save, and then how
/// long a class takes in which no two files are the same.
pub fn time_each() -> Result<()> {
    let marker = Marker::new(marker::saved_seed()?)?;
    let solution = |exercise: &Exercise| exercise.answer_in("exercises/solutions");
    let answers: Vec<_> = Exercise::all()?.iter().filter_map(solution).collect();
    for answer in &answers {
        let began = Instant::now();
        let status = marker.mark_one(answer)?.status;
        println!("{:24}{} in {:.1?}", answer.exercise.name, status.label(), began.elapsed());
    }

    let scratch = marker.compiler.libraries.scratch.path();
    for student in 1..=30 {
        for Answer { exercise, code } in &answers {
            let path = scratch.join(format!("class/student {student}/{}", exercise.file_name()));
            files::write(&path, format!("{code}// By student {student}.\n"))?;
        }
    }
    let began = Instant::now();
    class::run(class::Options {
        download: &scratch.join("class"),
        gradebook: &scratch.join("marks.csv"),
        roster: None,
        exercises: &Exercise::all()?,
        seed: marker.seed,
    })?;
    println!("30 students with {} answers each: {:.0?}", answers.len(), began.elapsed());
    Ok(())
}
