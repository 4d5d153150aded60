//! Gives verdicts. Each check runs in a process of its own, so nothing it does can harm another.

use std::{collections::BTreeMap, fs, io::Read, path::Path, time::Duration};

use anyhow::{Result, ensure};

use super::{
    Answer,
    compiler::{Build, Compiler},
    explain,
    libraries::{Libraries, Purpose},
    process,
    sandbox::Sandbox,
    text::printable,
    verdict::{Kind, Verdict},
};

/// A check ends itself when a frame hangs. This is for one that is slow in every frame.
const PATIENCE: Duration = Duration::from_secs(60);
const LONGEST_REPORT: u64 = 16 * 1024;

pub struct Marker {
    pub compiler: Compiler,
    pub seed: u64,
}

impl Marker {
    pub fn new(seed: u64) -> Result<Self> {
        let libraries = Libraries::build(Purpose::Check)?;
        Ok(Self {
            compiler: Compiler { libraries, sandbox: Sandbox::None, is_strict: false },
            seed,
        })
    }

    /// For code that others wrote. Returns a line that says whether it will be confined.
    pub fn confine(&mut self) -> Result<String> {
        let Libraries { folder, sysroot, scratch, .. } = &self.compiler.libraries;
        let readable = vec![folder.clone(), sysroot.join("bin"), sysroot.join("lib")];
        let words = match Sandbox::new(readable, scratch.path()) {
            Ok(sandbox) => {
                self.compiler.sandbox = sandbox;
                "Students' code is built and run in bubblewrap, with no network and none of your files.".to_owned()
            }
            Err(cause) => format!(
                "Students' code is NOT sandboxed: it runs with your permissions, because {cause}."
            ),
        };
        // A missing linker must not become a class of zeros.
        let empty = self.compiler.compile(&[])?;
        ensure!(
            empty.program.is_some(),
            "cannot build even an empty program:\n{}",
            explain::compiler_output(&empty)
        );
        Ok(words)
    }

    pub fn mark_one(&self, answer: &Answer) -> Result<Verdict> {
        let build = self.compiler.compile(&[answer])?;
        self.run(&build, answer)
    }

    /// Marks the answers of one student.
    pub fn mark(&self, answers: &[&Answer]) -> Result<BTreeMap<Answer, Verdict>> {
        let (mut verdicts, mut rest) = (BTreeMap::new(), answers.to_vec());
        while !rest.is_empty() {
            let build = self.compiler.compile(&rest)?;
            if build.program.is_some() || rest.len() == 1 {
                for answer in rest {
                    verdicts.insert(answer.clone(), self.run(&build, answer)?);
                }
                break;
            }
            // Only an answer that fails alone is said not to compile. If no error names a file, any may.
            let is_named = |answer: &&Answer| {
                build
                    .errors()
                    .any(|it| it.rendered.iter().any(|it| it.contains(&answer.exercise.file())))
            };
            let is_any_named = rest.iter().any(is_named);
            let (suspects, others) =
                rest.into_iter().partition::<Vec<_>, _>(|it| !is_any_named || is_named(it));
            for answer in suspects {
                verdicts.insert(answer.clone(), self.mark_one(answer)?);
            }
            rest = others;
        }
        Ok(verdicts)
    }

    /// The check's side of this is in `exercises/src/report.rs`.
    fn run(&self, build: &Build, answer: &Answer) -> Result<Verdict> {
        let Some(program) = &build.program else {
            let details =
                explain::compile_error(build, answer, self.compiler.libraries.headless.as_deref());
            return Ok(Verdict { kind: Kind::DoesNotCompile, details: printable(&details) });
        };
        let writable = tempfile::tempdir_in(&build.folder)?;
        let report = writable.path().join(format!("{:x}", fastrand::u128(..)));
        let mut check =
            self.compiler.sandbox.command(program, build.folder.path(), writable.path());
        check.args([&answer.exercise.name, "marking"]).env("RUST_BACKTRACE", "0");
        let finished =
            process::run(check, &format!("{}\n{}\n", self.seed, report.display()), PATIENCE)?;

        let (kind, words) = read_report(&report).unwrap_or_else(|| match finished.status {
            None => (Kind::Hangs, format!("It was still running after {PATIENCE:?}.")),
            Some(status) if matches!(status.code(), Some(0 | 1)) => {
                (Kind::Wrong, "It ended the program before the check was over.".to_owned())
            }
            Some(status) => (Kind::Panics, format!("It crashed, with {status}.")),
        });
        let unused = explain::unused_function(build, answer).filter(|_| kind == Kind::Wrong);
        let parts = [unused, Some(words), explain::printed(&finished.output)];
        let details = parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
        Ok(Verdict { kind, details: printable(details.trim()) })
    }
}

fn read_report(path: &Path) -> Option<(Kind, String)> {
    let mut bytes = Vec::new();
    // Not through a link, which could lead out of the sandbox.
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
    fs::File::open(path).ok()?.take(LONGEST_REPORT).read_to_end(&mut bytes).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let (kind, words) = text.split_once('\n')?;
    Some((Kind::read(kind)?, words.to_owned()))
}
