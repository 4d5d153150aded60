//! The exercises are themselves checked, through the commands that students and teachers use.
#![allow(clippy::unwrap_used, clippy::panic, reason = "that is how a test fails")]

mod class;
mod grading;
mod roster;
mod student;
mod variants;
mod work_files;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::{collections::BTreeMap, env, fs, process::Command};

use zip::{ZipWriter, write::SimpleFileOptions};

/// The tests build, and some change an exercise file for a moment, so they take turns.
fn take_turn() -> MutexGuard<'static, ()> {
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

/// Runs a command that must end with `status`, and returns everything that it printed.
#[track_caller]
fn run(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
}

#[track_caller]
fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// One line of `grade --json`.
#[derive(Debug, PartialEq, serde::Deserialize)]
struct Graded {
    name: String,
    passed: bool,
    verdict: String,
    details: String,
}

/// Returns the result of each exercise, by its name.
fn grade(arguments: &[&str]) -> BTreeMap<String, Graded> {
    let output = xtask(&["grade", "--json", "--seed", &seed()]).args(arguments).output().unwrap();
    let mut results = BTreeMap::new();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let graded: Graded = serde_json::from_str(line).unwrap();
        assert_eq!(graded.passed, graded.verdict == "passed");
        results.insert(graded.name.clone(), graded);
    }
    assert!(!results.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    results
}

/// Marks the class in `download` into `marks.csv` in `folder`, and returns what was printed.
fn grade_class(folder: &Path, download: &str) -> String {
    let mut command = xtask(&["grade", "--seed", &seed(), "--class"]);
    run(command.arg(folder.join(download)).arg("--csv").arg(folder.join("marks.csv")), 0)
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
    fs::read_to_string(format!("../assets/exercises/{name}.rs")).unwrap()
}

fn plugin(body: &str) -> String {
    format!("pub fn plugin(_: &mut bevy::app::App) {{ {body} }}")
}

type Files = Vec<(&'static str, Vec<u8>)>;

fn zipped(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Returns a right answer to exercise 8.
fn right() -> Vec<u8> {
    solution("08_gravity").into()
}

/// Returns a wrong answer to exercise 8.
fn wrong() -> Vec<u8> {
    original("08_gravity").into()
}
