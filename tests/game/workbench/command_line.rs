//! `replay --script`.

use std::fs;

use super::{GRAVITY, file};
use crate::{cli::run, support::scratch};

fn replay(name: &str, script: &[u8], arguments: &[&str], input: &str) -> (i32, String, String) {
    let path = scratch(name).join("a.rs");
    fs::write(&path, script).unwrap();
    let path = path.to_str().unwrap();
    let (status, out, err) =
        run(&[&["replay", "--script", path], arguments].concat(), input.as_bytes());
    let in_json = serde_json::to_string(path).unwrap();
    (status, out.replace(in_json.trim_matches('"'), "a.rs"), err.replace(path, "a.rs"))
}

#[test]
fn a_script_changes_the_rules_in_any_encoding_that_notepad_writes() {
    let windows = format!("\u{feff}{}", GRAVITY.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [GRAVITY.as_bytes(), windows.as_bytes(), &utf16] {
        let (status, out, _) = replay("script_rules", bytes, &["--json", "a1 a1 b1"], "");
        assert_eq!((status, out.trim()), (0, r#"{"board":"...2..11.","turn":2,"result":0}"#));
    }
}

#[test]
fn a_trace_has_the_scripts_systems_with_their_access() {
    let (_, out, _) = replay("script_trace", GRAVITY.as_bytes(), &["--trace", "a1"], "");
    assert!(out.contains("a1: gravity reads Cell, Owner; writes PendingMove\n"), "{out}");
}

#[test]
fn each_game_starts_afresh_and_a_error_stops_only_its_own() {
    let script =
        file("fn system(mut n: Local<u8>) { *n += 1; println!(\"{}\", *n);\n  assert!(*n < 3); }");
    let (status, out, err) =
        replay("script_games", script.as_bytes(), &["--json", "-"], "a1 a2\na1 a2 a3 b1\nb2\n");
    let lines: Vec<_> = out.lines().collect();
    assert_eq!((status, lines.len(), err.as_str()), (1, 3, "1\n2\n1\n2\n3\n1\n"));
    assert_eq!(lines[1], r#"{"error":"a.rs:2:3: The code panicked: assert!"}"#);
    assert!(lines[0].contains("1..2.....") && lines[2].contains("....1...."));
}

#[test]
fn a_file_that_cannot_be_run_is_an_error_that_names_it() {
    let (status, out, err) =
        replay("script_fault", file("fn system(a: Query<Cell>) {}").as_bytes(), &["b2"], "");
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(err.starts_with("tictactoe: a.rs:1:14: A query borrows"), "{err}");
    let (_, out, _) = replay("script_fault", &[b' '; 1 << 20], &["--json", "b2"], "");
    assert!(out.starts_with(r#"{"error":"a.rs:1:1: The file is over 64 KiB"#), "{out}");
    let (status, out, _) = run(&["replay", "--json", "--script", "missing.rs", "b2"], b"");
    assert!(status == 1 && out.starts_with(r#"{"error":"missing.rs: "#), "{out}");
}
