//! Marks the work file that a student saves from the page.
//!
//! Its exercises are compiled and checked like any `.rs` file. The game itself runs the rest again, in the
//! workbench, whose code can reach nothing but a World.

mod report;
mod runner;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

pub use self::{
    report::{OwnGame, Report},
    runner::Runner,
};
use super::{Answer, Exercise};

/// The game's side of this format is in `src/course/lab/work_file.rs`.
pub const FORMAT: &str = "tictactoe lessons";
const VERSION: u64 = 2;
pub const MAX_BYTES: u64 = 4 << 20;

#[derive(Deserialize)]
pub struct WorkFile {
    /// The file's name, for the notes.
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    text: String,
    finished: Vec<String>,
    /// The code that is handed in for each task, by its tutorial's name and its step's number.
    answers: BTreeMap<String, String>,
    #[serde(default)]
    drafts: BTreeMap<String, String>,
}

impl WorkFile {
    pub fn is_work_file(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
    }

    /// Whether `code` is a whole game, and so the student's answer to the assignment.
    pub fn is_game(code: &str) -> bool {
        code.contains("fn main(") && code.contains("egui") && !code.contains("fn plugin(")
    }

    pub fn read(name: String, text: String) -> Result<Self, String> {
        let damaged = |cause| format!("it is damaged: {cause}");
        let json: Value = serde_json::from_str(&text).map_err(damaged)?;
        if let Some(version) = json["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(format!(
                "it has version {version}, and this release reads up to {VERSION}"
            ));
        }
        Ok(Self { name, text, ..serde_json::from_value(json).map_err(damaged)? })
    }

    /// Makes the work file of a student who has handed in only the `.rs` file of their game.
    pub fn of_game(name: String, code: &str) -> Self {
        let answers = BTreeMap::from([("assignment 1".to_owned(), code.replace("\r\n", "\n"))]);
        let text = json!({ "format": FORMAT, "version": 1, "finished": [], "answers": answers });
        Self {
            name,
            text: text.to_string(),
            finished: Vec::new(),
            answers,
            drafts: BTreeMap::new(),
        }
    }

    /// In the page, an exercise is a tutorial of one step.
    pub fn answer(&self, exercise: &Exercise) -> Option<Answer> {
        let code = self.answers.get(&format!("{} 1", exercise.name))?.clone();
        Some(Answer { exercise: exercise.clone(), code })
            .filter(|answer| !answer.code.trim().is_empty())
    }

    /// Whether it has anything for the game to run or to report. Building the game takes minutes.
    pub fn has_more_than_exercises(&self) -> bool {
        let is_exercise = |name: &String| name.starts_with(|first: char| first.is_ascii_digit());
        !self.finished.is_empty()
            || !self.answers.keys().all(is_exercise)
            || self.drafts.values().any(|code| Self::is_game(code))
    }
}
