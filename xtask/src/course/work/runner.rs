//! Has the game run the code in a student's work files again.

use std::path::{Path, PathBuf};
use std::{fs, process::Command, time::Duration};

use anyhow::{Context, Result};

use super::{Report, WorkFile};
use crate::course::{libraries, process};
use crate::{files, shell::root};

const TIMEOUT: Duration = Duration::from_secs(120);

pub struct Runner {
    game: PathBuf,
    scratch: PathBuf,
}

impl Runner {
    /// Builds the whole game, which takes minutes the first time.
    pub fn new(scratch: &Path) -> Result<Self> {
        eprintln!("Running the lessons, part three and the students' own games");
        // The checks of part three are thousands of frames. This profile optimises what runs in them.
        let messages = libraries::cargo_build("--bin tictactoe --profile test")?;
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
        Ok(Self { game, scratch: scratch.to_owned() })
    }

    /// Merges what one student's files show, from the earliest. It also returns notes for the teacher.
    pub fn check(&self, work_files: &[WorkFile]) -> Result<(Option<Report>, Vec<String>)> {
        let mut reports = Vec::new();
        let mut notes = Vec::new();
        for file in work_files.iter().filter(|file| file.has_more_than_exercises()) {
            let folder = tempfile::tempdir_in(&self.scratch)?;
            files::write(&folder.path().join("work.json"), &file.text)?;
            let mut command = Command::new(&self.game);
            command.args(["lessons", "--json", "work.json"]).current_dir(&folder);
            let output = process::run(command, "", TIMEOUT)?;
            for line in output.text.lines() {
                match serde_json::from_str(line) {
                    Ok(report) => reports.push(report),
                    Err(_) => notes.push(line.trim_start_matches("tictactoe: ").to_owned()),
                }
            }
            if !output.is_success() {
                let cause = if output.status.is_none() { "took too long" } else { "failed" };
                notes.push(format!("running the lessons and the game in {} {cause}", file.name));
            }
        }
        Ok((reports.into_iter().reduce(Report::merge), notes))
    }
}
