//! The exercises are themselves checked, through the commands that students and teachers use.
#![allow(clippy::unwrap_used, reason = "that is how a test fails")]

mod class;
mod grading;
mod student;
mod variants;

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, MutexGuard},
};

/// The tests build, and some change an exercise file for a moment, so they take turns.
fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

fn seed() -> String {
    env::var("MARKING_SEED").unwrap_or("1".to_owned())
}

fn xtask(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.arg("xtask").args(arguments).current_dir("..");
    command
}

/// The exit status, and everything that was printed.
fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

/// The verdict and the details of each exercise, by its name.
fn grade(arguments: &[&str]) -> BTreeMap<String, (String, String)> {
    let output = xtask(&["grade", "--json", "--seed", &seed()]).args(arguments).output().unwrap();
    let verdict = |line| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(line["passed"], line["verdict"] == "passed");
        let text = |key: &str| line[key].as_str().unwrap().to_owned();
        (text("name"), (text("verdict"), text("details")))
    };
    let verdicts: BTreeMap<_, _> =
        String::from_utf8(output.stdout).unwrap().lines().map(verdict).collect();
    assert!(!verdicts.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    verdicts
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn write(path: PathBuf, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn solution(name: &str) -> String {
    fs::read_to_string(format!("../exercises/solutions/{name}.rs")).unwrap()
}

fn original(name: &str) -> String {
    fs::read_to_string(format!("../exercises/originals/{name}.rs")).unwrap()
}

fn plugin(body: &str) -> String {
    format!("pub fn plugin(_: &mut bevy::app::App) {{ {body} }}")
}
