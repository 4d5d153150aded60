//! Runs other programs from the top of the repository.

use std::path::{Path, PathBuf};
use std::{env, process::Command, sync::LazyLock};

use anyhow::{Context, Result, ensure};

/// Returns the top folder of the repository. It is found when xtask runs, because cargo does not
/// compile xtask again after the folder has been moved.
pub fn root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        // `cargo xtask` sets this variable. Without cargo, the search starts in the current folder.
        let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let start = package.or_else(|| env::current_dir().ok()).unwrap_or_default();
        let root = start.ancestors().find(|folder| folder.join("xtask/Cargo.toml").is_file());
        root.unwrap_or(&start).to_owned()
    });
    &ROOT
}

/// Makes a command from a line whose words need no quoting. Add paths to it with `arg`.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(root());
    // Cargo tells xtask about xtask's own package. Some build scripts watch these variables, and
    // would be run again each time a build switches between having and lacking them.
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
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

pub fn run_line(line: &str) -> Result<()> {
    run(&mut command(line))
}
