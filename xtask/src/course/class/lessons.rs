//! Marks the file of lessons that a student saves from the lab. The game itself runs its answers again,
//! in the workbench, whose code can reach nothing but a World.

use std::{fs, path::Path, process::Command, time::Duration};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::student::Student;
use crate::course::{libraries, process};
use crate::{files, shell::root};

/// `tictactoe lessons --json` prints this.
#[derive(Deserialize)]
pub struct Report {
    pub lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
pub struct Lesson {
    pub name: String,
    /// This is only the student's word, since anyone can edit the file.
    pub finished: bool,
    pub tasks: Vec<Task>,
}

#[derive(Deserialize)]
pub struct Task {
    pub step: usize,
    pub verdict: String,
    pub passed: bool,
    /// Whether the code is the answer that the lesson shows on request.
    pub shown: bool,
}

pub fn is_lesson_file(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"tictactoe lessons\"")
}

pub fn check_all(students: &mut [Student], scratch: &Path) -> Result<()> {
    if students.iter().all(|student| student.lesson_file.is_none()) {
        return Ok(());
    }
    eprintln!("Running the lessons' answers again");
    let messages = libraries::cargo_build("--bin tictactoe")?;
    let built = libraries::executable(&messages).context("cargo built no game")?;
    // The game finds a teacher's own lessons beside its program.
    let game = scratch.join(built.file_name().unwrap_or_default());
    libraries::link_or_copy(&built, &game)?;
    for lesson in fs::read_dir(root().join("lessons")).into_iter().flatten().flatten() {
        if lesson.path().is_file() {
            let copy = scratch.join("lessons").join(lesson.file_name());
            files::write(&copy, files::read(&lesson.path())?)?;
        }
    }

    for student in students {
        let Some(text) = &student.lesson_file else { continue };
        fs::write(scratch.join("lessons.json"), text)?;
        let mut command = Command::new(&game);
        command.args(["lessons", "--json", "lessons.json"]).current_dir(scratch);
        let output = process::run(command, "", Duration::from_secs(120))?.text;
        for line in output.lines() {
            match serde_json::from_str(line) {
                Ok(report) => student.lessons = Some(report),
                Err(_) => student.notes.push(line.trim_start_matches("tictactoe: ").to_owned()),
            }
        }
        if student.lessons.is_none() {
            student.notes.push("skipped the file of lessons".to_owned());
        }
    }
    Ok(())
}
