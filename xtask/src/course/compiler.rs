//! Compiles copies of some answers, with their checks, into one program. Its first argument says which
//! check to run. Linking is most of the cost of a small program, so a student's answers share one.

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use serde::Deserialize;
use tempfile::TempDir;

use super::{Answer, libraries::Libraries, process, sandbox::Sandbox};
use crate::shell::root;

const PATIENCE: Duration = Duration::from_secs(180);

pub struct Compiler {
    pub libraries: Libraries,
    pub sandbox: Sandbox,
    /// Compiles with clippy, and takes every warning for an error.
    pub is_strict: bool,
}

pub struct Build {
    pub folder: TempDir,
    /// None if it did not compile.
    pub program: Option<PathBuf>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whatever else the compiler printed, or why it was stopped.
    pub rest: String,
}

/// One of rustc's errors or warnings.
#[derive(Deserialize)]
pub struct Diagnostic {
    pub level: String,
    pub message: String,
    pub code: Option<Code>,
    pub spans: Vec<Span>,
    pub children: Vec<Diagnostic>,
    pub rendered: Option<String>,
}

#[derive(Deserialize)]
pub struct Code {
    pub code: String,
}

#[derive(Deserialize)]
pub struct Span {
    pub file_name: String,
    pub line_start: usize,
    pub line_end: usize,
    pub is_primary: bool,
}

impl Build {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let is_summary = |it: &Diagnostic| it.message.starts_with("aborting due to");
        self.diagnostics.iter().filter(move |it| it.level == "error" && !is_summary(it))
    }

    /// The copy of an answer.
    pub fn path_of(&self, answer: &Answer) -> PathBuf {
        self.folder.path().join("exercises").join(answer.exercise.file())
    }
}

impl Diagnostic {
    /// The places in the student's own file that it points at, the main one first.
    pub fn spans_in(&self, answer: &Answer) -> Vec<&Span> {
        let file = format!("../{}", answer.exercise.file());
        let mut spans: Vec<_> =
            self.spans.iter().filter(|it| it.file_name.ends_with(&file)).collect();
        spans.sort_by_key(|span| !span.is_primary);
        spans
    }
}

impl Compiler {
    pub fn compile(&self, answers: &[&Answer]) -> Result<Build> {
        let folder =
            tempfile::Builder::new().prefix("build").tempdir_in(&self.libraries.scratch)?;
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
        let finished = process::run(rustc, "", PATIENCE)?;

        let program = finished.is_success().then_some(program);
        let mut build = Build { folder, program, diagnostics: Vec::new(), rest: String::new() };
        for line in finished.output.lines() {
            match serde_json::from_str(line) {
                Ok(diagnostic) => build.diagnostics.push(diagnostic),
                Err(_) => build.rest += &format!("{line}\n"),
            }
        }
        build.rest += &match finished.status {
            Some(status) => format!("The compiler ended with {status}."),
            None => format!("The compiler was stopped after {PATIENCE:?}."),
        };
        Ok(build)
    }

    fn write_sources(&self, folder: &Path, answers: &[&Answer]) -> Result<()> {
        fs::create_dir_all(folder.join("exercises/examples"))?;
        fs::copy(root().join("exercises/Cargo.toml"), folder.join("Cargo.toml"))?;
        let (mut modules, mut arms) = (String::new(), String::new());
        for (index, Answer { exercise, code }) in answers.iter().enumerate() {
            let (file, check) =
                (exercise.file(), format!("exercises/examples/{}", exercise.file()));
            fs::write(folder.join("exercises").join(&file), code)?;
            let mut text = exercise.check()?;
            if self.is_strict {
                text = text.replace("#[allow(unused)]", "");
            }
            text += "\npub fn run_main() -> std::process::ExitCode { main() }\n";
            fs::write(folder.join(&check), text)?;
            modules += &format!("#[path = {check:?}] mod check{index};\n");
            arms += &format!("Some({:?}) => check{index}::run_main(),\n", exercise.name);
        }
        let main = format!(
            "{modules}#[allow(clippy::all)] fn main() -> std::process::ExitCode {{
                match std::env::args().nth(1).as_deref() {{ {arms} _ => 2.into() }}
            }}"
        );
        Ok(fs::write(folder.join("check.rs"), main)?)
    }
}
