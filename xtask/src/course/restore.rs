//! `cargo xtask restore`: an exercise as it was handed out.

use std::fs;

use anyhow::{Context, Result};

use super::Exercise;

pub fn run(name: &str) -> Result<()> {
    let exercise = Exercise::find(name)?;
    let (path, file) = (exercise.path(), exercise.file());
    let original = fs::read(exercise.original_path())
        .with_context(|| format!("cannot read exercises/originals/{file}"))?;

    if path.exists() && fs::read(&path)? != original {
        let mut names = (1..).map(|number| format!("{file}.old{number}"));
        let kept = names.find(|name| !path.with_file_name(name).exists()).unwrap_or_default();
        fs::copy(&path, path.with_file_name(&kept))
            .with_context(|| format!("cannot write {kept}"))?;
        println!("Your file is kept as exercises/{kept}");
    }
    fs::write(&path, original).with_context(|| format!("cannot write exercises/{file}"))?;
    println!("exercises/{file} is as it was handed out");
    Ok(())
}
