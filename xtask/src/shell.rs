//! Running other programs from the top of the repository.

use std::{path::Path, process::Command};

use anyhow::{Context, Result, ensure};

/// The top of the repository.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// A command from its words, which must not need quoting. Add paths with `arg`.
pub fn command(words: &str) -> Command {
    let mut words = words.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(root());
    // Cargo tells xtask about xtask's own package. Some build scripts watch these variables, and
    // would be run again each time a build switches between having and lacking them.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

/// Runs `command` to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status =
        command.status().with_context(|| format!("cannot run {program}: is it installed?"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
