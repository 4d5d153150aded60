//! The real binary, on its command line.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Returns the exit status, standard output and standard error.
pub fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn replay_prints_the_board_and_the_result() {
    let (status, out, _) = run(&["replay", "b2 a1 c3"], b"");
    assert_eq!(status, 0);
    assert_eq!(out, "   a b c\n 1 O . .\n 2 . X .\n 3 . . X\nPlayer 2's turn\n");
}

#[test]
fn a_refused_game_answers_and_the_rest_still_run() {
    let long = "b2 ".repeat(30_000);
    let input =
        [b"\xef\xbb\xbf\r\nb2 a1 c3\r\n\nb2 b2\n\xff\n", long.as_bytes(), b"\na1 a2 b1 b2 c1"]
            .concat();
    let (status, out, _) = run(&["replay", "--json", "-"], &input);
    assert_eq!(status, 1);
    assert_eq!(
        out.lines().collect::<Vec<_>>(),
        [
            r#"{"board":"2...1...1","turn":2,"result":0}"#,
            r#"{"error":"move 2 (b2): that cell is already taken"}"#,
            r#"{"error":"the line is not UTF-8 text"}"#,
            r#"{"error":"the line is longer than 64 KiB"}"#,
            r#"{"board":"11122....","turn":2,"result":1}"#,
        ]
    );
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let mut child = start(&["replay", "--json", "-"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("b2\n".to_owned(), "....1...."), ("x".repeat(70_000), "64 KiB")] {
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(answer));
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_plain_refusal_goes_to_standard_error_with_its_line() {
    let (status, _, error) = run(&["replay", "-"], b"b2\n\n3x3 d1\n");
    assert_eq!(status, 1);
    assert_eq!(error, "tictactoe: line 3: move 1 (d1): that cell is off the board\n");
}

#[test]
fn it_has_help_and_a_version() {
    assert!(run(&["--help"], b"").1.contains("replay"));
    assert_eq!(run(&["--version"], b"").1, format!("tictactoe {}\n", env!("CARGO_PKG_VERSION")));
}

#[cfg(feature = "ui")]
#[test]
fn an_illegal_game_argument_opens_no_window() {
    let (status, _, error) = run(&["--game", "b2 b2"], b"");
    assert_eq!(status, 1);
    assert_eq!(error, "tictactoe: --game: move 2 (b2): that cell is already taken\n");
}

#[cfg(feature = "lab")]
#[test]
fn a_trace_has_one_step_a_system_a_move() {
    let (_, out, _) = run(&["replay", "--json", "--trace", "-"], b"c3\na1 a2 b1 b2 c1\n");
    let answer: serde_json::Value = serde_json::from_str(out.lines().nth(1).unwrap()).unwrap();
    let steps = answer["steps"].as_array().unwrap();
    let systems: Vec<_> = steps.iter().map(|step| step["system"].as_str().unwrap()).collect();
    assert_eq!(systems, ["input", "placement", "result_check"].repeat(5));
    assert_eq!(answer["board"], "11122....");
    assert_eq!(
        steps[1],
        serde_json::json!({
            "move": "a1", "system": "placement", "reads": ["Cell"], "writes": ["Owner", "PendingMove", "Turn"],
            "changes": ["a1 Owner: Nobody -> Player1", "Turn: Player1 -> Player2", "PendingMove: Some(at: a1, player: Player1) -> None"],
        })
    );

    let (_, out, _) = run(&["replay", "--trace", "a1 a2 b1 b2 c1"], b"");
    let end = "    c1 Winning: added\n    Result: Ongoing -> Player1Won\n   a b c\n";
    assert!(out.contains(end), "{out}");
}

#[test]
fn analyse_gives_only_what_it_has_proven() {
    let (status, out, _) =
        run(&["analyse", "--json", "--time-ms", "0", "-"], b"a1\na1 a2 b1 b2 c1\nb2 b2\n15x15\n");
    assert_eq!(status, 1);
    assert_eq!(
        out.lines().collect::<Vec<_>>(),
        [
            r#"{"move":"b2","value":3,"best":["b2"]}"#,
            r#"{"move":null,"value":1,"best":[]}"#,
            r#"{"error":"move 2 (b2): that cell is already taken"}"#,
            r#"{"move":"h8","value":null,"best":null}"#,
        ]
    );
    let (_, out, _) = run(&["analyse", "first=2 a1 b1 b2 c1"], b"");
    let start = "Move: c3\nWith perfect play: Player 2 wins\nMoves that keep that: a2 ";
    assert!(out.starts_with(start), "{out}");
}

#[test]
fn review_blames_the_last_move_that_had_a_way_out() {
    let games = "5x5k4 a1 c3 e5 b4 a5 c5 e1 c4 a3 c2\n\
        5x5k4 a3 c3 d4 b3 e2 c4 e4 c2 c1 c5\n\
        5x5k4 d3 d4 e5 c3 c5 b2 a1 c4 b1 b4 a4 e4\n\
        a1 b2 b1 c1 a2 c3 a3\n4x4k3 b2 a1 c2 a2 d2\nb2 a1\nb2 b2\n";
    let (status, out, _) = run(&["review", "--json", "--time-ms", "600000", "-"], games.as_bytes());
    assert_eq!(status, 1);
    assert_eq!(
        out.lines().collect::<Vec<_>>(),
        [
            r#"{"move":3,"played":"e5","better":"d2","proven":true}"#,
            r#"{"move":5,"played":"e2","better":"b4","proven":true}"#,
            r#"{"move":5,"played":"c5","better":"c4","proven":true}"#,
            r#"{"move":6,"played":"c3","better":"a3","proven":true}"#,
            r#"{"move":null,"played":null,"better":null,"proven":true}"#,
            r#"{"move":null,"played":null,"better":null,"proven":true}"#,
            r#"{"error":"move 2 (b2): that cell is already taken"}"#,
        ]
    );
}

#[test]
fn on_a_large_board_review_looks_past_delaying_fours_and_claims_no_more_than_it_knows() {
    let game = "15x15k5 g11 j11 g9 g10 f10 e9 e11 d12 i7 h8 f11 h11 d11 c11 f12 f9 i12 f8 d10 e8 d7 g8 d8 i8";
    let (_, out, _) = run(&["review", "--time-ms", "600000", game], b"");
    assert!(out.starts_with("After move 15, f12, Player 1 was proven lost. f8 may hold"), "{out}");

    let (_, out, _) = run(&["review", "--json", "--time-ms", "0", game], b"");
    assert!(out.contains(r#""proven":false"#) && !out.contains("null"), "{out}");
}

#[test]
fn analyse_finds_the_win_on_a_vast_board_with_short_lines() {
    let (_, out, _) = run(&["analyse", "--json", "--time-ms", "600000", "20x20k3"], b"");
    assert!(out.contains(r#""value":1"#), "{out}");
}

#[test]
fn a_closed_standard_error_is_no_panic() {
    let mut child = start(&["replay", "-"]);
    drop(child.stderr.take());
    child.stdin.take().unwrap().write_all(b"b2 b2\nb2\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("Player 2's turn"));
}

#[test]
fn a_move_off_an_assumed_board_says_which_was_assumed() {
    assert!(run(&["replay", "h8"], b"").2.contains("off the board: 3x3 was assumed"));
    assert!(!run(&["replay", "3x3 h8"], b"").2.contains("assumed"));
}

#[test]
fn lessons_runs_a_handed_in_file_again() {
    let (status, out, errors) = run(&["lessons", "tests/lessons/handed-in-version-1.json"], b"");
    assert_eq!((status, errors.as_str()), (0, ""));
    for expected in [
        "entities                finished\ncomponents              not finished",
        "task in step 3: passed\n",
        "task in step 2: passed\n",
        ": fails. ",
        "only the student's word",
    ] {
        assert!(out.contains(expected), "{expected}: {out}");
    }
    let (_, out, _) = run(&["lessons", "tests/lessons/handed-in-version-2.json"], b"");
    assert!(out.contains("part three\n    step 1: fails. ") && !out.contains("own game"), "{out}");
    let (status, _, errors) = run(&["lessons", "tests/saves/version-1.json"], b"");
    assert!(status == 1 && errors.contains("not a file of lessons"), "{errors}");
}
