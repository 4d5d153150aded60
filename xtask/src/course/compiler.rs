//! Compiles copies of some answers, with their checks, into one program. Its first argument says which
//! check to run. Linking is most of the cost of a small program, so a student's answers share one.

use std::path::{Path, PathBuf};
use std::{env::consts::EXE_SUFFIX, time::Duration};

use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use tempfile::TempDir;

use super::{Answer, libraries::Libraries, process, sandbox::Sandbox};
use crate::{files, shell::root};

const TIMEOUT: Duration = Duration::from_secs(180);

pub struct Compiler {
    pub libraries: Libraries,
    pub sandbox: Sandbox,
    /// Whether to compile with clippy, and take every warning for an error.
    pub is_strict: bool,
}

pub struct Build {
    pub folder: TempDir,
    /// There is no program if the code did not compile.
    pub program: Option<PathBuf>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whatever else the compiler printed, and how it ended.
    pub other_output: String,
}

impl Build {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| {
            diagnostic.level == DiagnosticLevel::Error
                && !diagnostic.message.starts_with("aborting due to")
        })
    }
}

impl Compiler {
    pub fn new(libraries: Libraries) -> Self {
        Self { libraries, sandbox: Sandbox::None, is_strict: false }
    }

    pub fn compile(&self, answers: &[&Answer]) -> Result<Build> {
        let folder = TempDir::with_prefix_in("build", &self.libraries.scratch)?;
        let path = folder.path();
        self.write_sources(path, answers)?;

        let compiler = if self.is_strict { "bin/clippy-driver" } else { "bin/rustc" };
        let program = path.join(format!("check{EXE_SUFFIX}"));
        let mut rustc = self.sandbox.command(&self.libraries.sysroot.join(compiler), path, path);
        rustc.args(["check.rs", "--edition=2024", "--error-format=json", "-Cstrip=debuginfo"]);
        rustc.args(["--forbid=unsafe_code", "--force-warn=dead_code"]);
        rustc.args(self.is_strict.then_some("--deny=warnings"));
        rustc.args(&self.libraries.arguments).arg("-o").arg(&program);
        // Bevy's derive macros look in a manifest for Bevy's name.
        rustc.env("CARGO_MANIFEST_DIR", path);
        let output = process::run(rustc, "", TIMEOUT)?;

        let mut diagnostics = Vec::new();
        let mut other_output = String::new();
        for line in output.text.lines() {
            match serde_json::from_str(line) {
                Ok(diagnostic) => diagnostics.push(diagnostic),
                Err(_) => other_output += &format!("{line}\n"),
            }
        }
        other_output += &match output.status {
            Some(status) => format!("The compiler ended with {status}."),
            None => format!("The compiler was stopped after {TIMEOUT:?}."),
        };
        let program = output.is_success().then_some(program);
        Ok(Build { folder, program, diagnostics, other_output })
    }

    fn write_sources(&self, folder: &Path, answers: &[&Answer]) -> Result<()> {
        let manifest = files::read(&root().join("exercises/Cargo.toml"))?;
        files::write(&folder.join("Cargo.toml"), manifest)?;
        let mut modules = String::new();
        let mut match_arms = String::new();
        for (index, Answer { exercise, code }) in answers.iter().enumerate() {
            files::write(&folder.join("exercises").join(exercise.file_name()), code)?;
            let mut check = exercise.check.clone();
            if self.is_strict {
                check = check.replace("#[allow(unused)]", "");
            }
            check += "\npub fn run_main() -> std::process::ExitCode { main() }\n";
            let check_path = format!("exercises/examples/{}", exercise.file_name());
            files::write(&folder.join(&check_path), check)?;
            modules += &format!("#[path = {check_path:?}] mod check{index};\n");
            match_arms += &format!("Some({:?}) => check{index}::run_main(),\n", exercise.name);
        }
        let main = format!(
            "{modules}#[allow(clippy::all)] fn main() -> std::process::ExitCode {{
                match std::env::args().nth(1).as_deref() {{ {match_arms} _ => 2.into() }}
            }}"
        );
        files::write(&folder.join("check.rs"), main)
    }
}
