//! The commands for a teacher. They need the whole game, with its lessons.
#![cfg(all(feature = "screen", feature = "lab"))]

mod check_lesson;
mod lessons;
mod own_game;

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::data_file;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Report the lessons, part three and the game in a student's work file, and run their code again
    Lessons {
        /// Answer with one line of JSON
        #[arg(long)]
        json: bool,
        /// The file that the student wrote with Save my work
        file: PathBuf,
    },
    /// Play a teacher's lessons along their own paths, with no display, and name each fault
    CheckLesson {
        /// The lessons' TOML files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

pub fn run(command: &Command) -> AppExit {
    match command {
        Command::Lessons { json, file } => lessons::run(file, *json),
        Command::CheckLesson { files } => check_lesson::run(files),
    }
}

fn read_text(file: &Path) -> Result<String, String> {
    let bytes = data_file::read_bytes(file, data_file::MAX_BYTES);
    data_file::decode(&bytes.map_err(|error| error.to_string())?)
}
