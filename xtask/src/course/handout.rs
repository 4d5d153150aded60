//! `cargo xtask handout` copies the course, and nothing else that is in the repository's folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::marker::{self, Marker};
use super::{Exercise, verdict::Status};
use crate::{files, shell::root};

/// These files and folders are copied, besides the exercise files. The list says what to take, and not
/// what to leave, because a teacher may keep anything here. The tests stay behind, as they hold answers.
const COURSE: &str = "
    .cargo/config.toml .gitignore Cargo.lock Cargo.toml Trunk.toml clippy.toml rustfmt.toml
    LICENSE-APACHE LICENSE-MIT README.md package.json package-lock.json tsconfig.json
    assets benches docs examples src third_party web
    crates/ecs_lab crates/ecs_script crates/mnk
    exercises/Cargo.toml exercises/README.md exercises/examples exercises/hints exercises/src
    xtask/Cargo.toml xtask/src";
/// Inside those folders, a file with any other extension is the teacher's own.
const EXTENSIONS: &str = "rs toml md ftl cs ttf txt png gif svg html css js ts json";

pub fn run(folder: &Path) -> Result<()> {
    let occupied = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!occupied, "{} is not empty: remove it, or name another folder", folder.display());
    let exercises = Exercise::all()?;
    ensure_unsolved(&exercises)?;

    // The files are listed first, so that a folder inside the repository is not copied into itself.
    let mut paths = Vec::new();
    for path in COURSE.split_whitespace() {
        list(path.into(), &mut paths)?;
    }
    for path in paths {
        files::write(&folder.join(&path), files::read(&root().join(&path))?)?;
        // The scripts among the assets must stay executable.
        fs::set_permissions(folder.join(&path), root().join(&path).metadata()?.permissions())?;
    }
    for exercise in exercises {
        // The teacher may have solved it in place, as the first class does on the projector.
        let path = exercise.path();
        let original = files::read(&exercise.original_path()).or_else(|_| files::read(&path))?;
        let file = exercise.file_name();
        if !files::read(&path).is_ok_and(|current| current == original) {
            println!("exercises/{file} has been changed, so its original is handed out");
        }
        files::write(&folder.join("exercises").join(&file), &original)?;
        files::write(&folder.join("exercises/originals").join(file), &original)?;
    }
    println!("The students' copy is in {}", folder.display());
    Ok(())
}

/// An exercise that has no original is handed out as it stands, so it must not pass its own check.
fn ensure_unsolved(exercises: &[Exercise]) -> Result<()> {
    let without_original = exercises.iter().filter(|exercise| !exercise.original_path().exists());
    let answers: Vec<_> =
        without_original.filter_map(|exercise| exercise.answer_in("exercises")).collect();
    if answers.is_empty() {
        return Ok(());
    }
    let marker = Marker::new(marker::saved_seed()?)?;
    for (answer, verdict) in marker.mark(answers.iter().collect())? {
        let file = answer.exercise.file_name();
        ensure!(
            verdict.status != Status::Passed,
            "exercises/{file} is solved, so nothing was written. \
             Save the file that students should start from as exercises/originals/{file}"
        );
        println!("exercises/{file} has no original, so it is handed out as it stands");
    }
    Ok(())
}

/// Adds the course's files at or under `path` to `paths`.
fn list(path: PathBuf, paths: &mut Vec<PathBuf>) -> Result<()> {
    if root().join(&path).is_file() {
        paths.push(path);
        return Ok(());
    }
    for entry in fs::read_dir(root().join(&path)).into_iter().flatten() {
        let entry = entry?;
        let inner = path.join(entry.file_name());
        let is_known = |extension| EXTENSIONS.split(' ').any(|known| extension == known);
        if inner.extension().is_none_or(is_known) && !entry.file_type()?.is_symlink() {
            list(inner, paths)?;
        } else {
            println!("Left out: {}", inner.display());
        }
    }
    Ok(())
}
