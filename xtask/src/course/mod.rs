//! The exercises: checking, marking and handing out.

mod class;
mod compiler;
mod explain;
pub mod grade;
pub mod handout;
mod libraries;
mod marker;
pub mod play;
mod process;
pub mod restore;
mod sandbox;
mod seed;
mod text;
mod verdict;
pub mod watch;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::shell::root;

/// An exercise, known by its file's name, such as `01_first_query`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exercise {
    name: String,
}

/// The text of someone's file for an exercise.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer {
    exercise: Exercise,
    code: String,
}

impl Exercise {
    /// There is one for each check, in the order of their numbers.
    fn all() -> Result<Vec<Self>> {
        let checks = fs::read_dir(root().join("exercises/examples"))?.flatten();
        let name =
            |check: fs::DirEntry| Some(check.file_name().to_str()?.strip_suffix(".rs")?.to_owned());
        let names = checks.filter_map(name).filter(|name| !name.starts_with('.'));
        let mut all: Vec<_> = names.map(|name| Self { name }).collect();
        all.sort();
        Ok(all)
    }

    /// Takes `8`, `gravity`, `08_gravity` or `exercises/08_gravity.rs`.
    fn find(wanted: &str) -> Result<Self> {
        let all = Self::all()?;
        let stem = wanted.rsplit(['/', '\\']).next().unwrap_or(wanted).trim_end_matches(".rs");
        let stem = stem.to_lowercase().replace('-', "_");
        let found = all.iter().find(|it| it.is_called(&stem));
        let names: Vec<_> = all.iter().map(|it| it.name.as_str()).collect();
        found.cloned().with_context(|| {
            format!("there is no exercise {wanted:?}; there are:\n  {}", names.join("\n  "))
        })
    }

    /// Whether `word` is its name, its number or its title.
    fn is_called(&self, word: &str) -> bool {
        let (number, title) = self.name.split_once('_').unwrap_or_default();
        !word.is_empty()
            && [&self.name, number, number.trim_start_matches('0'), title].contains(&word)
    }

    fn file(&self) -> String {
        format!("{}.rs", self.name)
    }

    /// The file that a student edits.
    fn path(&self) -> PathBuf {
        root().join("exercises").join(self.file())
    }

    /// That file as it is handed out.
    fn original_path(&self) -> PathBuf {
        root().join("exercises/originals").join(self.file())
    }

    fn check(&self) -> Result<String> {
        let path = root().join("exercises/examples").join(self.file());
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Whether it rewrites one of the game's own systems, whose source the lab shows.
    fn is_practice(&self) -> bool {
        self.check().is_ok_and(|check| check.contains(".replacing("))
    }

    fn hints(&self) -> Vec<String> {
        let file = root().join(format!("exercises/hints/{}.md", self.name));
        let text = fs::read_to_string(file).unwrap_or_default();
        text.lines().filter_map(|line| line.strip_prefix("- ")).map(str::to_owned).collect()
    }

    /// The answer in the file at `path`, if there is one.
    fn read(&self, path: PathBuf) -> Option<Answer> {
        Some(Answer { exercise: self.clone(), code: text::decode(&fs::read(path).ok()?).0 })
    }
}
