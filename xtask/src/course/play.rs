//! `cargo xtask play`: opens the game with an exercise in it.
//!
//! Each run has a program of its own. Windows cannot replace one that is running, and a student may
//! well check or play again while a window is open.

use std::process::Command;

use anyhow::{Context, Result, bail};

use super::{
    Exercise,
    compiler::Compiler,
    explain,
    libraries::{Libraries, Purpose},
    sandbox::Sandbox,
};
use crate::shell;

pub fn run(name: &str) -> Result<()> {
    let exercise = Exercise::find(name)?;
    let (name, file) = (&exercise.name, exercise.file());
    let missing =
        || format!("exercises/{file} is missing: `cargo xtask restore {name}` brings it back");
    let answer = exercise.read(exercise.path()).with_context(missing)?;

    let libraries = Libraries::build(Purpose::Play)?;
    let compiler = Compiler { libraries, sandbox: Sandbox::None, is_strict: false };
    let build = compiler.compile(&[&answer])?;
    let Some(program) = &build.program else {
        let error = explain::compile_error(&build, &answer, None);
        bail!(
            "exercises/{file} does not compile. `cargo xtask exercise {name}` may say more.\n\n{error}"
        );
    };
    shell::run(Command::new(program).args([name, "play"]))
}
