//! `cargo xtask handout`: the repository without its solutions, and without the history that has them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::shell::root;

const LEFT_OUT: [&str; 7] =
    [".git", "target", "dist", "node_modules", "handout", ".ci/fuzz/target", "exercises/solutions"];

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
    list(Path::new(""), &mut files)?;
    for file in files {
        let copy = folder.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(folder))
            .and_then(|()| fs::copy(root().join(&file), &copy))
            .with_context(|| format!("cannot write {}", copy.display()))?;
    }
    println!("The students' copy is in {}", folder.display());
    Ok(())
}

fn list(folder: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(root().join(folder))? {
        let entry = entry?;
        let path = folder.join(entry.file_name());
        if LEFT_OUT.iter().any(|left_out| path == Path::new(left_out)) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            list(&path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
