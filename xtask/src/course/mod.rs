//! Checks, marks and hands out the exercises.

mod class;
mod compiler;
mod explain;
pub mod grade;
pub mod handout;
mod libraries;
mod marker;
mod page;
mod process;
mod sandbox;
mod selection;
pub mod student;
mod text;
mod verdict;
mod work;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{files, shell::root};

/// An exercise is known by its file's name, such as `01_first_query`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exercise {
    name: String,
    /// The source of the exercise's check, from `exercises/examples`.
    check: String,
}

/// The text of someone's file for an exercise.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer {
    exercise: Exercise,
    code: String,
}

impl Exercise {
    /// Returns one exercise for each check, in the order of their numbers.
    fn all() -> Result<Vec<Self>> {
        let folder = root().join("exercises/examples");
        let mut exercises = Vec::new();
        for file in files::list(&folder)? {
            let is_check = !file.starts_with('.') && !file.contains('/');
            if is_check && let Some(name) = file.strip_suffix(".rs") {
                let check = text::decode(&files::read(&folder.join(&file))?);
                exercises.push(Self { name: name.to_owned(), check });
            }
        }
        Ok(exercises)
    }

    /// Finds an exercise by `8`, `gravity`, `08_gravity` or `exercises/08_gravity.rs`.
    fn find(wanted: &str) -> Result<Self> {
        let all = Self::all()?;
        let stem = wanted.rsplit(['/', '\\']).next().unwrap_or(wanted).trim_end_matches(".rs");
        let stem = stem.to_lowercase().replace('-', "_");
        let names: String = all.iter().map(|exercise| format!("\n  {}", exercise.name)).collect();
        let found = all.into_iter().find(|exercise| exercise.is_called(&stem));
        found.with_context(|| format!("there is no exercise {wanted:?}; there are:{names}"))
    }

    /// Returns whether `word` is the exercise's name, its number or its title.
    fn is_called(&self, word: &str) -> bool {
        let (number, title) = self.name.split_once('_').unwrap_or_default();
        !word.is_empty()
            && [&self.name, number, number.trim_start_matches('0'), title].contains(&word)
    }

    /// Returns the `8` of `08_gravity`.
    fn number(&self) -> &str {
        self.name.split('_').next().unwrap_or_default().trim_start_matches('0')
    }

    fn file_name(&self) -> String {
        format!("{}.rs", self.name)
    }

    /// Returns the path of the file that a student edits.
    fn path(&self) -> PathBuf {
        root().join("exercises").join(self.file_name())
    }

    /// Returns the path of the copy that keeps that file as it was handed out.
    fn original_path(&self) -> PathBuf {
        self.teachers_or_built_in("exercises/originals", "rs")
    }

    /// A teacher's file is in `folder`. The course's own is among the assets, since the page has it too.
    fn teachers_or_built_in(&self, folder: &str, extension: &str) -> PathBuf {
        let file = format!("{}.{extension}", self.name);
        let teachers = root().join(folder).join(&file);
        if teachers.exists() { teachers } else { root().join("assets/exercises").join(file) }
    }

    fn original(&self) -> Option<Answer> {
        self.answer_in(self.original_path().parent()?)
    }

    /// The page has only the course's own exercises.
    fn is_in_page(&self) -> bool {
        root().join("assets/exercises").join(self.file_name()).exists()
    }

    /// An exercise is practice if it rewrites one of the game's own systems, which the lab shows.
    fn is_practice(&self) -> bool {
        self.check.starts_with("//! Practice") || self.check.contains(".replacing(")
    }

    fn hints(&self) -> Vec<String> {
        let file = self.teachers_or_built_in("exercises/hints", "md");
        let text = std::fs::read_to_string(file).unwrap_or_default();
        text.lines().filter_map(|line| line.strip_prefix("- ")).map(str::to_owned).collect()
    }

    /// Reads this exercise's file in `folder`, which may be named from the top of the repository.
    fn answer_in(&self, folder: impl AsRef<Path>) -> Option<Answer> {
        let bytes = files::read(&root().join(folder).join(self.file_name())).ok()?;
        Some(Answer { exercise: self.clone(), code: text::decode(&bytes) })
    }
}
