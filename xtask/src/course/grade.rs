//! `cargo xtask grade`: a line for each exercise.

use std::{path::PathBuf, process::ExitCode, time::Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::{Answer, Exercise, class, marker::Marker, seed, verdict::Verdict};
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
    /// Mark everyone in a download from Canvas or Moodle, or in a folder with a folder a student
    #[arg(long, value_name = "DIR_OR_ZIP", conflicts_with_all = ["json", "solutions", "from"])]
    class: Option<PathBuf>,
    /// The gradebook that --class writes. Feedback and notes go beside it
    #[arg(long, value_name = "FILE", requires = "class", default_value = "marks.csv")]
    csv: PathBuf,
    /// The seed of the random games, in place of the one in .marking-seed
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// Compile with clippy, and fail on any warning
    #[arg(long, conflicts_with = "class")]
    lint: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let seed = arguments.seed.map_or_else(seed::of_this_copy, Ok)?;
    if let Some(download) = &arguments.class {
        return class::run(download, &arguments.csv, seed).map(|()| ExitCode::SUCCESS);
    }

    let (all, folder) = (Exercise::all()?, folder(arguments)?);
    let answers: Vec<_> = all.iter().filter_map(|it| it.read(folder.join(it.file()))).collect();
    let is_named = arguments.solutions || arguments.from.is_some();
    ensure!(
        !is_named || !answers.is_empty(),
        "there are no exercise files in {}",
        folder.display()
    );

    let mut marker = Marker::new(seed)?;
    if arguments.from.is_some() {
        eprintln!("{}", marker.confine()?);
    }
    marker.compiler.is_strict = arguments.lint;
    let verdicts = marker.mark(&answers.iter().collect::<Vec<_>>())?;

    let (mut marks, mut out_of) = (0, 0);
    for exercise in &all {
        let verdict = verdicts.iter().find(|(answer, _)| answer.exercise == *exercise);
        let verdict = verdict.map_or(Verdict::MISSING, |(_, verdict)| verdict.clone());
        print(exercise, &verdict, arguments);
        if !exercise.is_practice() || arguments.lint {
            (marks, out_of) = (marks + u32::from(verdict.is_pass()), out_of + 1);
        }
    }
    if !arguments.json {
        println!("\n{marks} of {out_of} marks");
    }
    Ok(if marks == out_of { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn folder(arguments: &Arguments) -> Result<PathBuf> {
    let Some(from) = &arguments.from else {
        return Ok(root().join(if arguments.solutions {
            "exercises/solutions"
        } else {
            "exercises"
        }));
    };
    // A student may hand in the files, or the whole repository.
    let folder = Some(from.join("exercises")).filter(|it| it.is_dir()).unwrap_or(from.clone());
    std::path::absolute(folder).context("--from needs a folder")
}

fn print(exercise: &Exercise, verdict: &Verdict, arguments: &Arguments) {
    let (name, practice, words) = (&exercise.name, exercise.is_practice(), verdict.kind.words());
    if arguments.json {
        let (passed, details) = (verdict.is_pass(), &verdict.details);
        println!(
            "{}",
            json!({ "name": name, "passed": passed, "practice": practice, "verdict": words, "details": details })
        );
        return;
    }
    println!("{name:24}{words}{}", if practice { " (practice)" } else { "" });
    // Whoever marks the model answers is writing an exercise, and wants to know why.
    if arguments.solutions && !verdict.is_pass() {
        println!("\n{}\n", verdict.details);
    }
}

/// Prints how long each solution takes to compile and check, as it would after a save, and then how
/// long a class takes in which no two files are the same.
pub fn time_each() -> Result<()> {
    let marker = Marker::new(seed::of_this_copy()?)?;
    let solution = |it: &Exercise| it.read(root().join("exercises/solutions").join(it.file()));
    let answers: Vec<_> = Exercise::all()?.iter().filter_map(solution).collect();
    for answer in &answers {
        let began = Instant::now();
        let kind = marker.mark_one(answer)?.kind;
        println!("{:24}{} in {:.1?}", answer.exercise.name, kind.words(), began.elapsed());
    }

    let scratch = marker.compiler.libraries.scratch.path();
    for student in 1..=30 {
        let folder = scratch.join(format!("class/student {student}"));
        std::fs::create_dir_all(&folder)?;
        for Answer { exercise, code } in &answers {
            std::fs::write(
                folder.join(exercise.file()),
                format!("{code}// By student {student}.\n"),
            )?;
        }
    }
    let began = Instant::now();
    class::run(&scratch.join("class"), &scratch.join("marks.csv"), marker.seed)?;
    println!("30 students with {} answers each: {:.0?}", answers.len(), began.elapsed());
    Ok(())
}
