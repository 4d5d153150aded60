//! `cargo xtask exercise`: check, wait for a save, check again.

use std::{
    io,
    process::ExitCode,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{Answer, Exercise, marker::Marker, seed, verdict::Verdict};

/// Reading one small file this often costs nothing, and works with every editor's way of saving.
const GLANCE: Duration = Duration::from_millis(200);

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

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let exercises = match &arguments.name {
        Some(name) => vec![Exercise::find(name)?],
        None => Exercise::all()?,
    };
    if arguments.hints {
        println!("{}", exercises[0].hints().join("\n"));
        return Ok(ExitCode::SUCCESS);
    }

    let marker = Marker::new(seed::of_this_copy()?)?;
    let (sender, typed) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });

    for exercise in &exercises {
        let mut hints = exercise.hints().into_iter();
        loop {
            let checked = exercise.read(exercise.path());
            if report(&marker, exercise, checked.as_ref())? {
                break;
            }
            if arguments.once || !wait_for_save(exercise, checked, &typed, &mut hints) {
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Checks and tells the student. Returns whether it passed.
fn report(marker: &Marker, exercise: &Exercise, answer: Option<&Answer>) -> Result<bool> {
    let began = Instant::now();
    let verdict = answer.map_or(Ok(Verdict::MISSING), |answer| marker.mark_one(answer))?;
    let (name, seconds) = (&exercise.name, began.elapsed().as_secs_f32());
    println!("\n== exercises/{name}.rs: {} ({seconds:.1} s)", verdict.kind.words());
    if !verdict.details.is_empty() {
        println!("\n{}", verdict.details);
    }
    if answer.is_none() {
        println!("To bring it back: cargo xtask restore {name}");
    } else if verdict.is_pass() {
        println!("See it in the game: cargo xtask play {name}");
    }
    Ok(verdict.is_pass())
}

/// Gives hints until the file is no longer as it was `checked`. Returns `false` to stop.
fn wait_for_save(
    exercise: &Exercise,
    checked: Option<Answer>,
    typed: &Receiver<String>,
    hints: &mut impl Iterator<Item = String>,
) -> bool {
    println!("\nEdit that file and save it. Or type h for a hint, q to stop, and press Enter.");
    // Some editors take the file away for a moment as they save.
    while exercise.read(exercise.path()).is_none_or(|now| Some(now) == checked) {
        match typed.recv_timeout(GLANCE).map(|line| line.trim().to_lowercase()).as_deref() {
            Ok("q") => return false,
            Ok("h") => {
                println!("Hint: {}", hints.next().as_deref().unwrap_or("that was the last one."))
            }
            Ok(_) => println!("Type h or q, and press Enter."),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(GLANCE),
        }
    }
    true
}
