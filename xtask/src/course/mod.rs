//! The exercises: checking, marking and handing out.

pub mod grade;
pub mod handout;
mod verdict;
pub mod watch;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::shell::{self, command, root};

/// An exercise, known by its file's name, such as `01_first_query`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exercise {
    name: String,
}

impl Exercise {
    /// There is one for each check.
    fn all() -> Result<Vec<Self>> {
        let checks = fs::read_dir(root().join("exercises/checks"))?.flatten();
        let name =
            |check: fs::DirEntry| Some(check.file_name().to_str()?.strip_suffix(".rs")?.to_owned());
        let mut all: Vec<_> = checks.filter_map(name).map(|name| Self { name }).collect();
        all.sort();
        Ok(all)
    }

    /// Takes `8`, `gravity`, `08_gravity` or `exercises/08_gravity.rs`.
    fn find(wanted: &str) -> Result<Self> {
        let all = Self::all()?;
        let stem = wanted.rsplit(['/', '\\']).next().unwrap_or(wanted).trim_end_matches(".rs");
        let stem = stem.to_lowercase().replace('-', "_");
        let found = all.iter().find(|it| {
            let (number, title) = it.name.split_once('_').unwrap_or_default();
            [&it.name, number, number.trim_start_matches('0'), title].contains(&stem.as_str())
        });
        let names: Vec<_> = all.iter().map(|it| it.name.as_str()).collect();
        found.cloned().with_context(|| {
            format!("there is no exercise {wanted:?}; there are:\n  {}", names.join("\n  "))
        })
    }

    fn file(&self) -> PathBuf {
        format!("{}.rs", self.name).into()
    }

    /// Whether it rewrites one of the game's own systems, whose source the lab shows.
    fn is_practice(&self) -> bool {
        let check = fs::read_to_string(root().join("exercises/checks").join(self.file()));
        check.is_ok_and(|check| check.contains("replaces: Some("))
    }

    fn hints(&self) -> Result<Vec<String>> {
        let all = fs::read_to_string(root().join("exercises/HINTS.md"))?;
        let own =
            all.split("## ").find(|section| section.starts_with(&self.name)).unwrap_or_default();
        Ok(own.lines().filter_map(|line| line.strip_prefix("- ")).map(str::to_owned).collect())
    }
}

/// Opens the game with an exercise in it.
pub fn play(name: &str) -> Result<()> {
    let name = Exercise::find(name)?.name;
    shell::run(
        command("cargo run --package exercises --features play --example").args([&name, "play"]),
    )
}
