//! Checks answers as the page does, so that a test can compare the verdicts with those on compiled code.
//!
//! It takes a seed and then files that are named as exercises. For each it prints a line of `passed`, or of
//! `failed` and the reason with its line breaks escaped.

use std::{env, error::Error, fs, path::Path};

use bevy::platform::future::block_on;
use tictactoe::exercises::{EXERCISES, Interpreted, judge};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let seed = arguments.next().ok_or("the first argument is the seed")?.parse()?;
    for file in arguments {
        let stem = Path::new(&file).file_stem().unwrap_or_default();
        let exercise = EXERCISES.iter().find(|exercise| exercise.name == stem);
        let rule = exercise.ok_or_else(|| format!("{file} is named as no exercise"))?.rule;
        match block_on(judge(rule, &Interpreted(&fs::read_to_string(&file)?), seed)) {
            Ok(()) => println!("passed"),
            Err(failure) => println!("failed {}", failure.to_string().replace('\n', "\\n")),
        }
    }
    Ok(())
}
