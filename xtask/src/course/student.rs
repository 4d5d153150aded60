//! A student's commands: `cargo xtask exercise`, `play` and `restore`.

use std::process::{Command, ExitCode};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{io, ops::ControlFlow, thread};

use anyhow::{Context, Result, bail};

use super::libraries::{Libraries, Purpose};
use super::marker::{self, Marker};
use super::{Answer, Exercise, compiler::Compiler, explain, verdict::Status};
use crate::{files, shell};

/// Reading one small file this often costs nothing, and works with every editor's way of saving.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Arguments {
    /// Its number or name. Without one, go through every unsolved exercise in order
    name: Option<String>,
    /// Check once and stop
    #[arg(long)]
    once: bool,
    /// Print every hint and stop
    #[arg(long, requires = "name")]
    hints: bool,
}

/// Checks an exercise, waits for a save, and checks it again.
pub fn watch(arguments: &Arguments) -> Result<ExitCode> {
    let exercises = match &arguments.name {
        Some(name) => vec![Exercise::find(name)?],
        None => Exercise::all()?,
    };
    if arguments.hints {
        println!("{}", exercises[0].hints().join("\n"));
        return Ok(ExitCode::SUCCESS);
    }

    let marker = Marker::new(marker::saved_seed()?)?;
    let (sender, typed) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });

    for exercise in &exercises {
        let mut hints = exercise.hints().into_iter();
        loop {
            let answer = exercise.answer_in("exercises");
            if check(&marker, exercise, answer.as_ref())? == Status::Passed {
                break;
            }
            if arguments.once || wait_for_save(exercise, answer, &typed, &mut hints).is_break() {
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Checks an answer, and tells the student how it did.
fn check(marker: &Marker, exercise: &Exercise, answer: Option<&Answer>) -> Result<Status> {
    let began = Instant::now();
    let verdict = answer.map(|answer| marker.mark_one(answer)).transpose()?.unwrap_or_default();
    let name = &exercise.name;
    let seconds = began.elapsed().as_secs_f32();
    println!("\n== exercises/{name}.rs: {} ({seconds:.1} s)", verdict.status.label());
    if !verdict.details.is_empty() {
        println!("\n{}", verdict.details);
    }
    match verdict.status {
        Status::Missing => println!("To bring it back: cargo xtask restore {name}"),
        Status::Passed => println!("See it in the game: cargo xtask play {name}"),
        _ => {}
    }
    Ok(verdict.status)
}

/// Gives hints until the file is no longer as it was `checked`, or the student asks to stop.
fn wait_for_save(
    exercise: &Exercise,
    checked: Option<Answer>,
    typed: &Receiver<String>,
    hints: &mut impl Iterator<Item = String>,
) -> ControlFlow<()> {
    println!("\nEdit that file and save it. Or type h for a hint, q to stop, and press Enter.");
    // Some editors take the file away for a moment as they save.
    while exercise.answer_in("exercises").is_none_or(|current| Some(current) == checked) {
        match typed.try_recv().map(|line| line.trim().to_lowercase()).as_deref() {
            Ok("q") => return ControlFlow::Break(()),
            Ok("h") => {
                println!("Hint: {}", hints.next().unwrap_or("that was the last one.".into()))
            }
            Ok(_) => println!("Type h or q, and press Enter."),
            Err(_) => thread::sleep(POLL_INTERVAL),
        }
    }
    ControlFlow::Continue(())
}

/// Opens the game with an exercise in it.
///
/// Each run has a program of its own. Windows cannot replace one that is running, and a student may
/// well check or play again while a window is open.
pub fn play(name: &str) -> Result<()> {
    let exercise = Exercise::find(name)?;
    let name = &exercise.name;
    let file = format!("exercises/{name}.rs");
    let missing = || format!("{file} is missing: `cargo xtask restore {name}` brings it back");
    let answer = exercise.answer_in("exercises").with_context(missing)?;

    let compiler = Compiler::new(Libraries::build(Purpose::Play)?);
    let build = compiler.compile(&[&answer])?;
    let Some(program) = &build.program else {
        let error = explain::compile_error(&build, &answer, None);
        bail!("{file} does not compile. `cargo xtask exercise {name}` may say more.\n\n{error}");
    };
    shell::run(Command::new(program).args([name, "play"]))
}

/// Puts an exercise back as it was handed out.
pub fn restore(name: &str) -> Result<()> {
    let exercise = Exercise::find(name)?;
    let path = exercise.path();
    let file = exercise.file_name();
    let original = files::read(&exercise.original_path())?;

    if path.exists() && files::read(&path)? != original {
        let mut names = (1..).map(|number| format!("{file}.old{number}"));
        let backup = names.find(|name| !path.with_file_name(name).exists()).unwrap_or_default();
        files::write(&path.with_file_name(&backup), files::read(&path)?)?;
        println!("Your file is kept as exercises/{backup}");
    }
    files::write(&path, original)?;
    println!("exercises/{file} is as it was handed out");
    Ok(())
}
