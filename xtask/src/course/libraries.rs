//! What every check is built on. Cargo builds it once, and from then on rustc is called directly.
//!
//! Cargo would judge by a file's date whether it has changed, builds one thing at a time, and needs the
//! whole repository in view. None of that will do for marking.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

use crate::shell::command;

/// The crates that an exercise file and its check can name.
const DIRECT: [&str; 6] = ["bevy", "bevy_egui", "ecs_lab", "exercises", "fastrand", "tictactoe"];
/// A folder this old was left by a run that was interrupted.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Check,
    Play,
}

pub struct Libraries {
    /// Everything that this run writes. It goes when the run ends.
    pub scratch: TempDir,
    /// Links to the libraries, and nothing else. A later build does not change them.
    pub folder: PathBuf,
    /// The compiler's own folder.
    pub sysroot: PathBuf,
    /// What tells rustc about the libraries.
    pub arguments: Vec<OsString>,
    /// The game's command line, with no window.
    pub headless: Option<PathBuf>,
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

        let mut arguments: Vec<OsString> = vec!["-L".into(), joined("dependency=", &folder)];
        if purpose == Purpose::Play {
            arguments.extend(["--cfg".into(), r#"feature="play""#.into()]);
        }
        // Cargo builds a crate twice if a macro uses it too, and rustc takes only one of a name.
        let mut direct = BTreeMap::new();
        for message in &messages {
            for path in strings(&message["linked_paths"]) {
                arguments.extend(["-L".into(), path.into()]);
            }
            let name = message["target"]["name"].as_str().unwrap_or_default();
            let is_library = |kind| ["lib", "rlib", "proc-macro"].contains(&kind);
            if !strings(&message["target"]["kind"]).any(is_library) {
                continue;
            }
            for file in strings(&message["filenames"]).map(Path::new) {
                let link = folder.join(file.file_name().unwrap_or_default());
                link_or_copy(file, &link)?;
                let is_needed = purpose == Purpose::Play || name != "ecs_lab";
                if DIRECT.contains(&name) && is_needed && file.extension() == Some("rlib".as_ref())
                {
                    direct.insert(name, link);
                }
            }
        }
        for (name, link) in direct {
            arguments.extend(["--extern".into(), joined(&format!("{name}="), &link)]);
        }
        Ok(Self { scratch, folder, sysroot: sysroot()?, arguments, headless: program(&messages) })
    }
}

/// Builds with cargo's progress and errors in view, and returns what it says of each thing built.
pub fn cargo_build(what: &str) -> Result<Vec<Value>> {
    let mut cargo =
        command(&format!("cargo build {what} --message-format json-render-diagnostics"));
    let output =
        cargo.stdin(Stdio::null()).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "cargo failed, as it says above. No exercise file is at fault"
    );
    let lines = output.stdout.split(|&byte| byte == b'\n');
    Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}

/// The program among the things that cargo has built.
pub fn program(messages: &[Value]) -> Option<PathBuf> {
    messages.iter().find_map(|message| message["executable"].as_str()).map(PathBuf::from)
}

pub fn link_or_copy(file: &Path, link: &Path) -> Result<()> {
    if link.exists() || fs::hard_link(file, link).is_ok() {
        return Ok(());
    }
    fs::copy(file, link).map(drop).with_context(|| format!("cannot copy {}", file.display()))
}

/// In the folder of xtask's own program, which is on the same disk as the libraries.
fn new_scratch() -> Result<TempDir> {
    let parent = env::current_exe()?.with_file_name("marking");
    fs::create_dir_all(&parent).with_context(|| format!("cannot write {}", parent.display()))?;
    for entry in fs::read_dir(&parent)?.flatten() {
        let age = entry.metadata().ok().and_then(|it| it.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > ABANDONED_AFTER) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
    Ok(tempfile::Builder::new().prefix("run").tempdir_in(parent)?)
}

fn sysroot() -> Result<PathBuf> {
    let output = command("rustc --print sysroot").output().context("cannot run rustc")?;
    Ok(String::from_utf8_lossy(&output.stdout).trim().into())
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn joined(start: &str, path: &Path) -> OsString {
    let mut joined = OsString::from(start);
    joined.push(path);
    joined
}
