//! `tictactoe run`: its steps, its two forms of answer, and its errors.

use std::fs;

use super::{file, program};
use crate::{cli, support::scratch};

const EXAMPLE: &str = include_str!("../../../assets/workbench/whole_program.rs");

/// Runs `command` with `text` as the file `a.rs`, whose path takes the place of the word `FILE`.
fn with_file(name: &str, text: &str, command: &[&str], input: &str) -> (i32, String, String) {
    let path = scratch(name).join("a.rs");
    fs::write(&path, text).unwrap();
    let path = path.to_str().unwrap();
    let arguments: Vec<_> =
        command.iter().map(|&word| if word == "FILE" { path } else { word }).collect();
    let (status, out, err) = cli::run(&arguments, input.as_bytes());
    let in_json = serde_json::to_string(path).unwrap();
    (status, out.replace(in_json.trim_matches('"'), "a.rs"), err.replace(path, "a.rs"))
}

fn run_json(name: &str, text: &str, steps: &[&str]) -> (i32, String, String) {
    let mut command = vec!["run", "--json", "FILE"];
    command.extend(steps.iter().flat_map(|step| ["--do", step]));
    with_file(name, text, &command, "")
}

fn error_of(name: &str, text: &str, steps: &[&str]) -> String {
    let (status, out, _) = run_json(name, text, steps);
    assert_eq!(status, 1, "{out}");
    let answer: serde_json::Value = serde_json::from_str(&out).unwrap();
    answer["error"].as_str().unwrap().to_owned()
}

#[test]
fn the_example_is_played_by_number_and_by_label() {
    let win = ["click #1", "click #4", "click #2", "click #5", "click #3"];
    let (status, out, err) = run_json("run_example", EXAMPLE, &win);
    assert!(status == 0 && out.contains(r#""X wins""#) && err.is_empty(), "{out}{err}");

    let command = ["run", "--do", "click #5", "--do", "click Reset", "FILE"];
    let (_, out, _) = with_file("run_example", EXAMPLE, &command, "");
    assert!(out.starts_with("X takes cell 4\nOn the screen:\n"), "{out}");
    assert!(out.contains("\n  X to move\n"), "{out}");
}

#[test]
fn a_key_is_down_for_one_frame_and_three_frames_follow_each_step() {
    let text = program(
        r#"fn system(keys: Res<ButtonInput<KeyCode>>, mut frame: Local<u32>) {
            *frame += 1;
            if keys.pressed(KeyCode::Space) { println!("{}", *frame); }
        }"#,
    );
    let (_, out, err) = run_json("run_keys", &text, &["key Space", "wait 10", "key Space"]);
    assert_eq!(out.trim(), r#"{"printed":["4","21"],"screen":[]}"#, "{err}");
}

#[test]
fn a_step_that_cannot_be_done_says_what_could() {
    for (step, advice) in [
        ("click Quit", r#"#10 "Reset""#),
        ("click #11", r#"#10 "Reset""#),
        ("click #0", "no button #0"),
        ("key space", "such as Space"),
        ("key Unidentified", "such as Space"),
        ("wait -1", "from 0 to 216000"),
        ("wait 216001", "from 0 to 216000"),
        ("jump", "`wait N`"),
    ] {
        let error = error_of("run_steps", EXAMPLE, &[step]);
        assert!(error.contains(advice), "{step}: {error}");
    }
}

#[test]
fn a_fault_in_the_file_is_named_with_its_place() {
    let error = error_of("run_faults", &program("fn system() {\n    missing();\n}"), &[]);
    assert!(error.starts_with("a.rs:2:5: "), "{error}");

    let panics = program("fn system() { println!(\"before\");\n    assert!(1 > 2);\n}");
    let (status, out, err) = with_file("run_faults", &panics, &["run", "FILE"], "");
    assert_eq!((status, out.as_str()), (1, "before\n"));
    assert!(err.starts_with("tictactoe: a.rs:2:5: "), "{err}");

    let (status, out, _) = cli::run(&["run", "--json", "missing.rs"], b"");
    assert!(status == 1 && out.starts_with(r#"{"error":"missing.rs: "#), "{out}");
}

#[test]
fn a_plugin_is_told_that_it_is_no_whole_program() {
    let error = error_of("run_plugin", &file("fn system(cells: Query<&Cell>) {}"), &[]);
    assert!(error.starts_with("a.rs:1:1: ") && error.contains("fn main"), "{error}");
}

#[test]
fn a_warning_is_given_once_and_stops_nothing() {
    let despawns_twice = program(
        "fn system(mut commands: Commands) {
            let entity = commands.spawn_empty().id();
            commands.entity(entity).despawn(); commands.entity(entity).despawn();
        }",
    );
    let (status, _, err) = run_json("run_warnings", &despawns_twice, &[]);
    assert!(status == 0 && err.starts_with("a.rs:3:") && err.contains(": warning: "), "{err}");

    let uses_after_move = file("fn system() { let list = vec![1]; drop(list);\nlist.len(); }");
    let command = ["replay", "--script", "FILE", "-"];
    let (status, _, err) = with_file("run_warnings", &uses_after_move, &command, "a1 a2\nb2\n");
    assert_eq!((status, err.matches(": warning: ").count()), (0, 1), "{err}");
}
