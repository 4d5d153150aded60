//! `cargo xtask handout`: the course, and nothing else that is in this folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::Exercise;
use crate::shell::root;

/// What is copied, besides the exercise files. It is a list of what to take, and not of what to leave,
/// because a teacher may keep anything here. The tests stay behind, since they have answers in them.
const COURSE: [&str; 28] = [
    ".cargo/config.toml",
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "Trunk.toml",
    "clippy.toml",
    "rustfmt.toml",
    "assets",
    "benches",
    "crates/ecs_lab",
    "docs",
    "examples",
    "src",
    "third_party",
    "web",
    "exercises/Cargo.toml",
    "exercises/README.md",
    "exercises/examples",
    "exercises/hints",
    "exercises/src",
    "xtask/Cargo.toml",
    "xtask/src",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
];
/// Inside those folders, a file of any other kind is the teacher's own.
const KINDS: &str = "rs toml md ftl cs ttf txt png gif svg html css js ts json";

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write it: a folder that is new or empty
    #[arg(default_value = "handout")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: &Arguments) -> Result<()> {
    let occupied = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!occupied, "{} is not empty: remove it, or name another folder", folder.display());

    // Listed first, so that a folder inside the repository is not copied into itself.
    let mut files = Vec::new();
    for path in COURSE {
        list(Path::new(path), &mut files)?;
    }
    let mut copies: Vec<_> = files.into_iter().map(|file| (root().join(&file), file)).collect();
    for exercise in Exercise::all()? {
        // The teacher may have solved it in place, as the first class does on the projector.
        let original = Some(exercise.original_path()).filter(|it| it.exists());
        let original = original.unwrap_or(exercise.path());
        if fs::read(&original).ok() != fs::read(exercise.path()).ok() {
            println!(
                "exercises/{0} has been changed, so exercises/originals/{0} is handed out",
                exercise.file()
            );
        }
        for place in ["exercises", "exercises/originals"] {
            copies.push((original.clone(), Path::new(place).join(exercise.file())));
        }
    }
    for (from, to) in copies {
        let copy = folder.join(to);
        fs::create_dir_all(copy.parent().unwrap_or(folder))
            .and_then(|()| fs::copy(&from, &copy))
            .with_context(|| format!("cannot copy {} to {}", from.display(), copy.display()))?;
    }
    println!("The students' copy is in {}", folder.display());
    Ok(())
}

fn list(path: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    if root().join(path).is_file() {
        files.push(path.to_owned());
        return Ok(());
    }
    for entry in fs::read_dir(root().join(path)).into_iter().flatten() {
        let entry = entry?;
        let inner = path.join(entry.file_name());
        let is_known = inner.extension().is_none_or(|it| KINDS.split(' ').any(|kind| it == kind));
        if is_known && !entry.file_type()?.is_symlink() {
            list(&inner, files)?;
        } else {
            println!("Left out: {}", inner.display());
        }
    }
    Ok(())
}
