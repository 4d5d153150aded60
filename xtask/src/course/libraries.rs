//! The libraries that every check is built on. Cargo builds them once, and from then on rustc is
//! called directly.
//!
//! Cargo would judge by a file's date whether it has changed, builds one thing at a time, and needs the
//! whole repository in view. None of that will do for marking.

use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};
use std::{collections::BTreeMap, env, fs, time::Duration};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use tempfile::TempDir;

use crate::shell::command;

/// An exercise file and its check can name these crates. When playing, they can name `ecs_lab` too.
const EXTERN_CRATES: [&str; 5] = ["bevy", "bevy_egui", "exercises", "fastrand", "tictactoe"];
/// A folder this old was left by a run that was interrupted.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Check,
    Play,
}

pub struct Libraries {
    /// This folder holds everything that this run writes, and is deleted when the run ends.
    pub scratch: TempDir,
    /// This folder holds only hard links to the libraries. A later build does not change them.
    pub folder: PathBuf,
    /// The compiler's own folder.
    pub sysroot: PathBuf,
    /// The arguments that tell rustc about the libraries.
    pub arguments: Vec<String>,
    /// The game's command line, built with no window.
    pub headless_game: Option<PathBuf>,
}

impl Libraries {
    pub fn build(purpose: Purpose) -> Result<Self> {
        let messages = cargo_build(match purpose {
            // A check is some thousands of frames, which take several times as long unoptimised.
            Purpose::Check => {
                "--package exercises --lib --example headless --config profile.dev.opt-level=1"
            }
            Purpose::Play => "--package exercises --lib --features play",
        })?;
        let scratch = new_scratch()?;
        let folder = scratch.path().join("libraries");
        fs::create_dir(&folder)?;

        let mut arguments = vec![format!("-Ldependency={}", folder.display())];
        let mut extern_crates = EXTERN_CRATES.to_vec();
        if purpose == Purpose::Play {
            arguments.push(r#"--cfg=feature="play""#.to_owned());
            extern_crates.push("ecs_lab");
        }
        // Cargo builds a crate twice if a macro uses it too, and rustc takes only one of a name.
        let mut externs = BTreeMap::new();
        for message in &messages {
            if let Message::BuildScriptExecuted(script) = message {
                arguments.extend(script.linked_paths.iter().map(|path| format!("-L{path}")));
            } else if let Message::CompilerArtifact(artifact) = message
                && let target = &artifact.target
                && (target.is_lib() || target.is_rlib() || target.is_proc_macro())
            {
                for file in &artifact.filenames {
                    let link = folder.join(file.file_name().unwrap_or_default());
                    link_or_copy(file.as_ref(), &link)?;
                    if extern_crates.contains(&&*target.name) && file.extension() == Some("rlib") {
                        externs.insert(&target.name, link);
                    }
                }
            }
        }
        for (name, link) in externs {
            arguments.push(format!("--extern={name}={}", link.display()));
        }
        let sysroot = command("rustc --print sysroot").output().context("cannot run rustc")?.stdout;
        let sysroot = String::from_utf8_lossy(&sysroot).trim().into();
        Ok(Self { scratch, folder, sysroot, arguments, headless_game: executable(&messages) })
    }
}

/// Builds with cargo's progress and errors in view, and returns what it says of each thing built.
pub fn cargo_build(arguments: &str) -> Result<Vec<Message>> {
    let mut cargo = command("cargo build --message-format json-render-diagnostics");
    cargo.args(arguments.split(' ')).stdin(Stdio::null()).stderr(Stdio::inherit());
    let Output { status, stdout, .. } = cargo.output().context("cannot run cargo")?;
    ensure!(status.success(), "cargo failed, as it says above. No exercise file is at fault");
    Ok(Message::parse_stream(stdout.as_slice()).collect::<Result<_, _>>()?)
}

/// Finds the program among the things that cargo has built.
pub fn executable(messages: &[Message]) -> Option<PathBuf> {
    messages.iter().find_map(|message| match message {
        Message::CompilerArtifact(artifact) => artifact.executable.clone().map(PathBuf::from),
        _ => None,
    })
}

pub fn link_or_copy(file: &Path, link: &Path) -> Result<()> {
    if !link.exists() && fs::hard_link(file, link).is_err() {
        fs::copy(file, link).with_context(|| format!("cannot copy {}", file.display()))?;
    }
    Ok(())
}

/// Makes a temporary folder beside xtask's own program, which is on the same disk as the libraries.
fn new_scratch() -> Result<TempDir> {
    let parent = env::current_exe()?.with_file_name("marking");
    fs::create_dir_all(&parent).with_context(|| format!("cannot write {}", parent.display()))?;
    for entry in fs::read_dir(&parent)?.flatten() {
        let modified = entry.metadata().and_then(|metadata| metadata.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
    Ok(TempDir::with_prefix_in("run", parent)?)
}
