//! `cargo xtask grade` marks every exercise, and prints a line for each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};
use std::{fs, io::Read, process::ExitCode, time::Instant};

use anyhow::{Result, anyhow, ensure};
use serde_json::json;

use super::class::{self, Roster};
use super::marker::{self, Marker};
use super::verdict::{Mark, Status};
use super::work::{self, Runner, WorkFile};
use super::{Answer, Exercise, page::Page, selection, text};
use crate::{files, shell::root};

#[derive(clap::Args)]
pub struct Arguments {
    /// One line of JSON an exercise
    #[arg(long)]
    json: bool,
    /// Mark the model answers
    #[arg(long, conflicts_with = "from")]
    solutions: bool,
    /// Mark a work file, or the exercise files and work files in a folder. That RUNS their code
    #[arg(long, value_name = "DIR_OR_FILE")]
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
    /// The address of your copy of the game, for the links that replay a failure or play a student's game
    #[arg(long, value_name = "URL", default_value = Page::LOCAL)]
    page: Page,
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
        let Arguments { csv: gradebook, page, .. } = arguments;
        class::run(class::Options {
            download,
            gradebook,
            roster,
            exercises: &exercises,
            seed,
            page,
        })?;
        return Ok(ExitCode::SUCCESS);
    }

    let folder = match &arguments.from {
        // A student may hand in the whole repository, or only the files.
        Some(from) if from.join("exercises").is_dir() => path::absolute(from.join("exercises"))?,
        Some(from) => path::absolute(from)?,
        None if arguments.solutions => root().join("exercises/solutions"),
        None => root().join("exercises"),
    };
    let work_files =
        arguments.from.as_deref().map(read_work_files).transpose()?.unwrap_or_default();
    let mut answers = Vec::new();
    for exercise in &exercises {
        answers.extend(work_files.iter().rev().filter_map(|file| file.answer(exercise)));
        answers.extend(exercise.answer_in(&folder));
    }
    if arguments.solutions || arguments.from.is_some() {
        let has_work = !answers.is_empty() || !work_files.is_empty();
        ensure!(has_work, "there are no exercise files and no work file in {}", folder.display());
    }

    let mut marker = Marker::new(seed)?;
    if arguments.from.is_some() {
        eprintln!("{}", marker.confine()?);
    }
    marker.compiler.is_strict = arguments.lint;
    let verdicts = marker.mark(BTreeSet::from_iter(&answers).into_iter().collect())?;
    // Of several answers to one exercise the first counts, so those that pass go to the front.
    answers.sort_by_key(|answer| verdicts[answer].status != Status::Passed);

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
        print_report(&work_files, &marker, &arguments.page)?;
    }
    Ok(if total == out_of { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Reads the work file at `path`, or those in that folder in the order of their names.
fn read_work_files(path: &Path) -> Result<Vec<WorkFile>> {
    let in_folder = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        in_folder.chain([path.to_owned()]).filter(|path| path.is_file()).collect();
    paths.sort();
    let mut work_files = Vec::new();
    for path in paths {
        let mut bytes = Vec::new();
        fs::File::open(&path)?.take(work::MAX_BYTES + 1).read_to_end(&mut bytes)?;
        let text = text::decode(&bytes);
        let name = path.display().to_string();
        if WorkFile::is_work_file(&text) {
            ensure!(bytes.len() as u64 <= work::MAX_BYTES, "{name} is larger than 4 MiB");
            work_files.push(
                WorkFile::read(name.clone(), text).map_err(|cause| anyhow!("{name}: {cause}"))?,
            );
        } else if name.ends_with(".rs") && WorkFile::is_game(&text) {
            work_files.push(WorkFile::of_game(name, &text));
        }
    }
    Ok(work_files)
}

/// Prints what the work files show of the lessons, of part three and of the student's own game.
fn print_report(work_files: &[WorkFile], marker: &Marker, page: &Page) -> Result<()> {
    if work_files.iter().any(WorkFile::has_more_than_exercises) {
        let runner = Runner::new(marker.compiler.libraries.scratch.path())?;
        let (report, notes) = runner.check(work_files)?;
        notes.iter().for_each(|note| eprintln!("{}", text::one_line(note)));
        report.inspect(|report| print!("{}", text::printable(&report.feedback(page))));
    }
    Ok(())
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
    let course_file = |name: String| files::read(&root().join(format!("assets/{name}.rs")));
    for student in 1..=30 {
        let own = |code: &str| format!("{code}// By student {student}.\n");
        let mut work = BTreeMap::new();
        for Answer { exercise, code } in &answers {
            let path = scratch.join(format!("files/student {student}/{}", exercise.file_name()));
            files::write(&path, own(code))?;
            work.insert(format!("{} 1", exercise.name), own(code));
        }
        for step in 1..=7 {
            let code = text::decode(&course_file(format!("tutorials/part3/{step}"))?);
            work.insert(format!("part3 {step} passed"), own(&code));
        }
        let game = text::decode(&course_file("workbench/four_in_a_row".to_owned())?);
        work.insert("assignment 1".to_owned(), own(&game));
        let file = json!({ "format": work::FORMAT, "version": 1, "finished": [], "answers": work });
        files::write(&scratch.join(format!("work/student {student}/work.json")), file.to_string())?;
    }
    // The game is built now, so that its build is not timed.
    Runner::new(scratch)?;
    let mut times = Vec::new();
    for folder in ["files", "work"] {
        let began = Instant::now();
        class::run(class::Options {
            download: &scratch.join(folder),
            gradebook: &scratch.join("marks.csv"),
            roster: None,
            exercises: &Exercise::all()?,
            seed: marker.seed,
            page: &Page::LOCAL.parse().map_err(|cause| anyhow!("{cause}"))?,
        })?;
        times.push(began.elapsed());
    }
    println!("30 students with {} answers each: {:.0?}", answers.len(), times[0]);
    println!("The same as work files, with part three and a game of their own: {:.0?}", times[1]);
    Ok(())
}
