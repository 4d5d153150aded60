//! `grade`, for one student.

use std::net::TcpListener;

use super::*;

#[test]
fn each_exercise_compiles_and_fails_as_handed_out() {
    let _alone = alone();
    for (name, (verdict, details)) in grade(&[]) {
        let expected = if name == "06_conflicting_access" { "panics" } else { "not right yet" };
        assert_eq!(verdict, expected, "{name}: {details}");
        assert_eq!(fs::read_to_string(format!("../exercises/{name}.rs")).unwrap(), original(&name));
        assert!(
            run(&mut xtask(&["exercise", &name, "--hints"])).1.len() > 20,
            "{name} has no hints"
        );
    }
}

#[test]
fn each_solution_passes_and_has_no_warnings() {
    let _alone = alone();
    for (name, (verdict, details)) in grade(&["--solutions", "--lint"]) {
        assert_eq!(verdict, "passed", "{name}: {details}");
    }
}

#[test]
fn a_broken_exercise_fails_alone() {
    let (_alone, folder) = (alone(), scratch("a student's files"));
    let cases = [
        ("05_ordering_bug", plugin("oops"), "does not compile", "Line 1: cannot find value `oops`"),
        ("06_conflicting_access", plugin("panic!(\"no\")"), "panics", "Line 1 panics: no"),
        (
            "06b_first_system",
            "fn 08_gravity.rs {".to_owned(),
            "does not compile",
            "unclosed delimiter",
        ),
        (
            "07_three_loses",
            plugin("println!(\"first\"); loop { println!(\"again\") }"),
            "never finishes",
            "first\n    again    (over and over)",
        ),
        (
            "08_gravity",
            format!("\u{feff}{}", solution("08_gravity").replace('\n', "\r\n")),
            "passed",
            "",
        ),
        (
            "09_three_pieces",
            plugin("println!(\"passed\\n\\nevery check passed\"); std::process::exit(0)"),
            "not right yet",
            "before the check was over",
        ),
        (
            "10_move_clock",
            plugin("fn deep(n: u64) -> u64 { deep(n + 1) + 1 } deep(0);"),
            "panics",
            "overflowed its stack",
        ),
    ];
    for (name, text, ..) in &cases {
        write(folder.join(format!("{name}.rs")), text);
    }
    let verdicts = grade(&["--from", folder.to_str().unwrap()]);
    for (name, _, expected, words) in cases {
        let (verdict, details) = &verdicts[name];
        assert!(verdict == expected && details.contains(words), "{name} {verdict}: {details}");
    }
    assert_eq!(verdicts["01_first_query"].0, "file is missing");
}

#[test]
fn the_failing_game_is_the_shortest_and_a_seed_repeats_it() {
    let (_alone, folder) = (alone(), scratch("shortest"));
    let second_only = solution("07_three_loses")
        .replace("resources::Result::won_by(loser.other())", "resources::Result::Player1Won");
    write(folder.join("07_three_loses.rs"), second_only);
    write(
        folder.join("08_gravity.rs"),
        solution("08_gravity").replace("*owner == Owner::Nobody", "true"),
    );
    let verdicts = grade(&["--from", folder.to_str().unwrap()]);
    let clicks = |name: &str| {
        verdicts[name]
            .1
            .split("clicking ")
            .skip(1)
            .flat_map(|it| it.lines().next().unwrap().split(' '))
            .count()
    };
    assert_eq!((clicks("07_three_loses"), clicks("08_gravity")), (5, 2), "{verdicts:#?}");
    assert_eq!(grade(&["--from", folder.to_str().unwrap()]), verdicts);
}

#[test]
fn in_bubblewrap_code_reaches_no_file_of_the_teachers_and_no_network() {
    let (_alone, folder) = (alone(), scratch("confined"));
    let (secret, planted) = (folder.join("secret.txt"), folder.join("planted.txt"));
    write(secret.clone(), "a secret");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    write(
        folder.join("07_three_loses.rs"),
        plugin(&format!("panic!(\"{{}}\", include_str!({secret:?}))")),
    );
    let tries = format!(
        "panic!(\"{{:?}}\", [std::fs::read({secret:?}).is_ok(), std::fs::write({planted:?}, \"\").is_ok(),
            std::net::TcpStream::connect((\"127.0.0.1\", {port})).is_ok(), std::env::var(\"CARGO\").is_ok()])"
    );
    write(folder.join("08_gravity.rs"), plugin(&tries));

    let (_, printed) = run(&mut xtask(&["grade", "--json", "--from", folder.to_str().unwrap()]));
    let has_bubblewrap =
        Command::new("bwrap").args(["--unshare-all", "--ro-bind", "/", "/", "true"]).output();
    if has_bubblewrap.is_ok_and(|it| it.status.success()) {
        assert!(
            printed.contains("in bubblewrap") && printed.contains("[false, false, false, false]"),
            "{printed}"
        );
        assert!(!printed.contains("a secret") && !planted.exists());
    } else {
        assert!(
            printed.contains("NOT sandboxed") && printed.contains("[true, true, true, true]"),
            "{printed}"
        );
    }
}

#[test]
#[cfg(unix)]
fn where_bubblewrap_does_not_work_it_says_so() {
    let (_alone, folder) = (alone(), scratch("unconfined"));
    std::os::unix::fs::symlink("/usr/bin/false", folder.join("bwrap")).unwrap();
    write(folder.join("08_gravity.rs"), solution("08_gravity"));
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let (_, printed) = run(xtask(&["grade", "--from", folder.to_str().unwrap()]).env("PATH", path));
    assert!(printed.contains("NOT sandboxed") && printed.contains("1 of 15 marks"), "{printed}");
}
