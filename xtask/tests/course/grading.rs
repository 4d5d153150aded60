//! Tests `grade` for one student.

use std::net::TcpListener;

use super::*;

#[test]
fn each_exercise_compiles_and_fails_as_handed_out() {
    let _turn = take_turn();
    for (name, Graded { verdict, details, .. }) in grade(&[]) {
        let expected = if name == "06_conflicting_access" { "panics" } else { "not right yet" };
        assert_eq!(verdict, expected, "{name}: {details}");
        assert_eq!(fs::read_to_string(format!("../exercises/{name}.rs")).unwrap(), original(&name));
        let hints = run(&mut xtask(&["exercise", &name, "--hints"]), 0);
        assert!(hints.len() > 20, "{name} has no hints");
    }
}

#[test]
fn each_solution_passes_and_has_no_warnings() {
    let _turn = take_turn();
    for (name, Graded { verdict, details, .. }) in grade(&["--solutions", "--lint"]) {
        assert_eq!(verdict, "passed", "{name}: {details}");
    }
}

#[test]
fn a_broken_exercise_fails_alone() {
    let _turn = take_turn();
    let folder = scratch("a student's files");
    let bad_syntax = "fn 08_gravity.rs {".to_owned();
    let endless = plugin("println!(\"first\"); loop { println!(\"again\") }");
    let from_windows = format!("\u{feff}{}", solution("08_gravity").replace('\n', "\r\n"));
    let cheat = plugin("println!(\"passed\\n\\nevery check passed\"); std::process::exit(0)");
    let recursive = plugin("fn deep(n: u64) -> u64 { deep(n + 1) + 1 } deep(0);");
    let cases = [
        ("05_ordering_bug", plugin("oops"), "does not compile", "Line 1: cannot find value `oops`"),
        ("06_conflicting_access", plugin("panic!(\"no\")"), "panics", "Line 1 panics: no"),
        ("06b_first_system", bad_syntax, "does not compile", "unclosed delimiter"),
        ("07_three_loses", endless, "never finishes", "first\n    again    (over and over)"),
        ("08_gravity", from_windows, "passed", ""),
        ("09_three_pieces", cheat, "not right yet", "before the check was over"),
        ("10_move_clock", recursive, "panics", "overflowed its stack"),
    ];
    for (name, text, ..) in &cases {
        write(folder.join(format!("{name}.rs")), text);
    }
    let verdicts = grade(&["--from", folder.to_str().unwrap()]);
    for (name, _, expected, message) in cases {
        let Graded { verdict, details, .. } = &verdicts[name];
        assert!(verdict == expected && details.contains(message), "{name} {verdict}: {details}");
    }
    assert_eq!(verdicts["01_first_query"].verdict, "file is missing");
}

#[test]
fn only_the_chosen_exercises_are_marked() {
    let _turn = take_turn();
    let folder = scratch("one week");
    write(folder.join("08_gravity.rs"), right());
    let marked = grade(&["--only", "6-7, 08-gravity", "--from", folder.to_str().unwrap()]);
    let names = ["06_conflicting_access", "06b_first_system", "07_three_loses", "08_gravity"];
    assert_eq!(marked.keys().collect::<Vec<_>>(), names);
    let printed = run(xtask(&["grade", "--only", "8", "--from"]).arg(&folder), 0);
    assert_contains(&printed, &["1 of 1 marks"]);
    for (list, cause) in [("10-1", "goes backwards"), ("1-99", "no exercise \"99\"")] {
        assert_contains(&run(&mut xtask(&["grade", "--only", list]), 2), &[cause]);
    }
}

#[test]
fn the_failing_game_is_the_shortest_and_a_seed_repeats_it() {
    let _turn = take_turn();
    let folder = scratch("shortest");
    let second_only = solution("07_three_loses")
        .replace("resources::Result::won_by(loser.other())", "resources::Result::Player1Won");
    write(folder.join("07_three_loses.rs"), second_only);
    let ignores_pieces = solution("08_gravity").replace("*owner == Owner::Nobody", "true");
    write(folder.join("08_gravity.rs"), ignores_pieces);
    let verdicts = grade(&["--from", folder.to_str().unwrap()]);
    let clicks = |name: &str| {
        let lists = verdicts[name].details.split("clicking ").skip(1);
        lists.flat_map(|list| list.lines().next().unwrap().split(' ')).count()
    };
    assert_eq!((clicks("07_three_loses"), clicks("08_gravity")), (5, 2), "{verdicts:#?}");
    assert_eq!(grade(&["--from", folder.to_str().unwrap()]), verdicts);
}

/// This fails wherever code would run unconfined. `.ci/run` runs it where bubblewrap is allowed to work.
#[test]
#[ignore = "needs a machine on which bubblewrap works"]
fn in_bubblewrap_code_reaches_no_file_of_the_teachers_and_no_network() {
    let _turn = take_turn();
    let folder = scratch("confined");
    let secret = folder.join("secret.txt");
    let planted = folder.join("planted.txt");
    write(secret.clone(), "a secret");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let includes = format!("panic!(\"{{}}\", include_str!({secret:?}))");
    write(folder.join("07_three_loses.rs"), plugin(&includes));
    let tries = format!(
        "panic!(\"{{:?}}\", [std::fs::read({secret:?}).is_ok(), std::fs::write({planted:?}, \"\").is_ok(),
            std::net::TcpStream::connect((\"127.0.0.1\", {port})).is_ok(), std::env::var(\"CARGO\").is_ok()])"
    );
    write(folder.join("08_gravity.rs"), plugin(&tries));

    let printed = run(xtask(&["grade", "--json", "--from"]).arg(&folder), 1);
    assert_contains(&printed, &["in bubblewrap", "[false, false, false, false]"]);
    assert!(!printed.contains("a secret") && !planted.exists());
}

#[test]
#[cfg(unix)]
fn where_bubblewrap_is_refused_the_notes_say_so_and_give_the_remedy() {
    let _turn = take_turn();
    let folder = scratch("unconfined");
    std::os::unix::fs::symlink("/usr/bin/false", folder.join("bwrap")).unwrap();
    write(folder.join("class/ana/08_gravity.rs"), right());
    let mut command = xtask(&["grade", "--class"]);
    command.arg(folder.join("class")).arg("--csv").arg(folder.join("marks.csv"));
    command.env("PATH", format!("{}:{}", folder.display(), env::var("PATH").unwrap()));
    let printed = run(&mut command, 0);
    for text in [printed, fs::read_to_string(folder.join("marks-notes.txt")).unwrap()] {
        assert_contains(&text, &["NOT sandboxed", "is installed, but", "apparmor_parser"]);
    }
    assert_contains(&fs::read_to_string(folder.join("marks.csv")).unwrap(), &["ana,1,"]);
}
