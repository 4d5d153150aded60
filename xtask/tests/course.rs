//! The exercises are themselves checked, through the commands that students and teachers use.
#![allow(clippy::unwrap_used, reason = "that is how a test fails")]

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Mutex,
};

/// Marking builds each check to one place, so two markings cannot run at once.
static MARKING: Mutex<()> = Mutex::new(());

fn xtask(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.arg("xtask").args(arguments).current_dir("..");
    command
}

fn grade(arguments: &[&str]) -> Vec<String> {
    let _alone = MARKING.lock();
    let output =
        String::from_utf8(xtask(&["grade", "--json"]).args(arguments).output().unwrap().stdout)
            .unwrap();
    let verdict = |line| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(line["passed"], line["verdict"] == "passed");
        line["verdict"].as_str().unwrap().to_owned()
    };
    output.lines().map(verdict).collect()
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn each_exercise_compiles_and_fails_as_handed_out() {
    let mut expected = ["not right yet"; 17];
    expected[5] = "panics";
    assert_eq!(grade(&[]), expected);
}

#[test]
fn each_solution_passes() {
    assert_eq!(grade(&["--solutions"]), ["passed"; 17]);
}

#[test]
fn a_broken_exercise_fails_alone() {
    let folder = scratch("a student's files");
    let plugin = |body| format!("pub fn plugin(_: &mut bevy::app::App) {{ {body} }}");
    let solution = |name| fs::read_to_string(format!("../exercises/solutions/{name}")).unwrap();
    for (name, text) in [
        ("05_ordering_bug.rs", plugin("oops")),
        ("06_conflicting_access.rs", plugin("panic!()")),
        ("07_three_loses.rs", plugin("loop { println!(\"again\") }")),
        ("08_gravity.rs", format!("\u{feff}{}", solution("08_gravity.rs").replace('\n', "\r\n"))),
        ("09_three_pieces.rs", plugin("std::process::exit(0)")),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    assert_eq!(
        grade(&["--from", folder.to_str().unwrap()])[4..11],
        [
            "does not compile",
            "panics",
            "file is missing",
            "never finishes",
            "passed",
            "not right yet",
            "file is missing"
        ]
    );
}

#[test]
fn a_student_is_told_what_was_expected_and_given_hints() {
    let _alone = MARKING.lock();
    let mut child = xtask(&["exercise", "gravity"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"h\nq\n").unwrap();
    let lines: Vec<_> =
        BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap).collect();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    for expected in ["after clicking b1", "The board should be", "Hint: Do not move a piece"] {
        assert!(lines.iter().any(|line| line.contains(expected)), "{lines:#?}");
    }
}

#[test]
fn the_handout_has_the_exercises_and_no_solutions() {
    let folder = scratch("handout");
    let write = || xtask(&["handout", folder.to_str().unwrap()]).output().unwrap().status.success();
    assert!(write());
    assert!(
        folder.join("exercises/08_gravity.rs").exists()
            && folder.join(".cargo/config.toml").exists()
    );
    assert!(!folder.join("exercises/solutions").exists() && !folder.join(".git").exists());
    assert!(!write(), "it must not overwrite a folder");
}
