//! Gives verdicts. Each check runs in a process of its own, so nothing it does can harm another.

use std::{collections::BTreeSet, fs, io::Read, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};

use super::compiler::{Build, Compiler};
use super::libraries::{Libraries, Purpose};
use super::verdict::{Status, Verdict, Verdicts};
use super::{Answer, explain, process, sandbox::Sandbox, text};
use crate::{files, shell::root};

/// A check ends itself when a frame hangs. This limit is for a check that is slow in every frame.
const TIMEOUT: Duration = Duration::from_secs(60);
const MAX_REPORT_BYTES: u64 = 16 * 1024;

/// Returns the seed of the random games. Each copy of the course draws its own, so a teacher's is
/// unknown to the class, and keeps it, so marking twice gives the same marks.
pub fn saved_seed() -> Result<u64> {
    let path = root().join(".marking-seed");
    if !path.exists() {
        files::write(&path, format!("{}\n", fastrand::u64(..1_000_000_000_000)))?;
    }
    let seed = text::decode(&files::read(&path)?).trim().parse();
    seed.context(".marking-seed should hold one number; remove it for a new one")
}

pub struct Marker {
    pub compiler: Compiler,
    pub seed: u64,
}

impl Marker {
    pub fn new(seed: u64) -> Result<Self> {
        Ok(Self { compiler: Compiler::new(Libraries::build(Purpose::Check)?), seed })
    }

    /// Prepares for code that others wrote. Returns a line that says whether it will be confined.
    pub fn confine(&mut self) -> Result<String> {
        let Libraries { folder, sysroot, scratch, .. } = &self.compiler.libraries;
        let readable = vec![folder.clone(), sysroot.join("bin"), sysroot.join("lib")];
        let message = match Sandbox::new(readable, scratch.path()) {
            Ok(sandbox) => {
                self.compiler.sandbox = sandbox;
                "Students' code is built and run in bubblewrap, with no network and none of your files.".to_owned()
            }
            Err(cause) => {
                format!("Students' code is NOT sandboxed: it runs with your permissions.\n{cause}")
            }
        };
        // A missing linker must not become a class of zeros.
        let empty = self.compiler.compile(&[])?;
        let output = explain::compiler_output(&empty);
        ensure!(empty.program.is_some(), "cannot build even an empty program:\n{output}");
        Ok(message)
    }

    pub fn mark_one(&self, answer: &Answer) -> Result<Verdict> {
        self.run_check(&self.compiler.compile(&[answer])?, answer)
    }

    /// Marks the answers of one student, in as few builds as it can.
    pub fn mark(&self, mut answers: Vec<&Answer>) -> Result<Verdicts> {
        let mut verdicts = Verdicts::new();
        while !answers.is_empty() {
            // A build has room for one answer to each exercise.
            let mut exercises = BTreeSet::new();
            let batch = answers.extract_if(.., |answer| exercises.insert(&answer.exercise));
            verdicts.extend(self.mark_together(batch.collect())?);
        }
        Ok(verdicts)
    }

    fn mark_together(&self, mut answers: Vec<&Answer>) -> Result<Verdicts> {
        let mut verdicts = Verdicts::new();
        while !answers.is_empty() {
            let build = self.compiler.compile(&answers)?;
            if build.program.is_some() || answers.len() == 1 {
                for answer in answers {
                    verdicts.insert(answer.clone(), self.run_check(&build, answer)?);
                }
                break;
            }
            // Only an answer that fails alone is said not to compile. If no error names a file, any may.
            let is_named = |answer: &&Answer| {
                build.errors().any(|error| explain::mentions(error, &answer.exercise.file_name()))
            };
            let is_any_named = answers.iter().any(is_named);
            for suspect in answers.extract_if(.., |answer| !is_any_named || is_named(answer)) {
                verdicts.insert(suspect.clone(), self.mark_one(suspect)?);
            }
        }
        Ok(verdicts)
    }

    /// The check's side of this exchange is in `exercises/src/report.rs`.
    fn run_check(&self, build: &Build, answer: &Answer) -> Result<Verdict> {
        let Compiler { libraries, sandbox, .. } = &self.compiler;
        let Some(program) = &build.program else {
            let error = explain::compile_error(build, answer, libraries.headless_game.as_deref());
            let details = text::printable(&error);
            let message = details.lines().next().unwrap_or_default().to_owned();
            let status = Status::DoesNotCompile;
            return Ok(Verdict { status, details, message, replay: String::new() });
        };
        let writable = tempfile::tempdir_in(&build.folder)?;
        let report = writable.path().join(format!("{:x}", fastrand::u128(..)));
        let mut check = sandbox.command(program, build.folder.path(), writable.path());
        check.args([&answer.exercise.name, "marking"]).env("RUST_BACKTRACE", "0");
        let input = format!("{}\n{}\n", self.seed, report.display());
        let output = process::run(check, &input, TIMEOUT)?;

        let mut verdict = read_report(&report).unwrap_or_else(|| verdict_without_report(&output));
        let unused =
            explain::unused_function(build, answer).filter(|_| verdict.status == Status::Wrong);
        let parts = [unused, Some(verdict.message.clone()), explain::printed(&output.text)];
        let details = parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
        verdict.details = text::printable(details.trim());
        Ok(verdict)
    }
}

/// Reads the file that a check leaves. It has a line with a status, one with a replay, and then a message.
fn read_report(path: &Path) -> Option<Verdict> {
    let mut bytes = Vec::new();
    // A link is not followed, because it could lead out of the sandbox.
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
    fs::File::open(path).ok()?.take(MAX_REPORT_BYTES).read_to_end(&mut bytes).ok()?;
    let text = text::printable(&String::from_utf8_lossy(&bytes));
    let (label, rest) = text.split_once('\n')?;
    let (replay, message) = rest.split_once('\n')?;
    let statuses = [Status::Passed, Status::Wrong, Status::Panics, Status::Hangs];
    let status = statuses.into_iter().find(|status| status.label() == label)?;
    Some(Verdict { status, message: message.into(), replay: replay.into(), ..Verdict::default() })
}

fn verdict_without_report(output: &process::Output) -> Verdict {
    let (status, message) = match output.status {
        None => (Status::Hangs, format!("It was still running after {TIMEOUT:?}.")),
        Some(exit) if matches!(exit.code(), Some(0 | 1)) => {
            (Status::Wrong, "It ended the program before the check was over.".to_owned())
        }
        Some(exit) => (Status::Panics, format!("It crashed, with {exit}.")),
    };
    Verdict { status, message, ..Verdict::default() }
}
