//! Joins each check in `checks` to the exercise file of the same name.
//!
//! The files come from this folder, or from the one that `EXERCISES_FROM` names. So a teacher's
//! checks can mark a student's files, or the solutions, with nothing copied.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=checks");
    println!("cargo::rerun-if-env-changed=EXERCISES_FROM");
    // Marking sets this to the time. Files that were handed in can be older than the last build.
    println!("cargo::rerun-if-env-changed=EXERCISES_MARKED_AT");

    let from = env::var_os("EXERCISES_FROM");
    // An exercise as handed out has things that only its solution will use.
    let lints = if from.is_none() { "#[allow(unused)]" } else { "" };
    let folder = std::path::absolute(from.unwrap_or(".".into()))?;
    let out = PathBuf::from(env::var("OUT_DIR")?);

    for check in fs::read_dir("checks")? {
        let name = check?.file_name();
        let file = folder.join(&name);
        let module = format!("{lints} #[path = {file:?}] mod exercise;");
        fs::write(
            out.join(name),
            format!("{module} #[allow(dead_code)] const SOURCE: &str = include_str!({file:?});"),
        )?;
    }
    Ok(())
}
