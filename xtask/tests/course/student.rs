//! What a student runs, and what a student is given.

use std::{
    io::Write,
    process::Stdio,
    time::{Duration, SystemTime},
};

use super::*;

/// Puts a file of the repository back as it was, or takes a new one away, however the test ends.
struct Borrowed(PathBuf, Option<Vec<u8>>);

impl Borrowed {
    fn new(path: &str, text: &str) -> Self {
        let path = Path::new("..").join(path);
        let borrowed = Self(path.clone(), fs::read(&path).ok());
        write(path, text);
        borrowed
    }
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        match &self.1 {
            Some(bytes) => fs::write(&self.0, bytes).unwrap(),
            None => fs::remove_file(&self.0).unwrap(),
        }
        // Only if it is empty.
        fs::remove_dir(self.0.parent().unwrap()).ok();
    }
}

#[test]
fn a_student_is_told_what_was_expected_and_given_hints() {
    let _alone = alone();
    let mut child = xtask(&["exercise", "gravity"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"h\nq\n").unwrap();
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    for expected in ["after clicking", "The board should be", "Hint: Do not move a piece"] {
        assert!(printed.contains(expected), "{printed}");
    }
}

#[test]
fn an_old_file_gets_its_own_verdict_and_restoring_keeps_it() {
    let _alone = alone();
    let file = Borrowed::new("exercises/08_gravity.rs", &solution("08_gravity"));
    let check = || run(&mut xtask(&["exercise", "8", "--once"]));
    assert_eq!(check().0, 0);

    fs::write(&file.0, "this is not rust").unwrap();
    let an_hour_ago = SystemTime::now() - Duration::from_secs(3600);
    fs::File::options().write(true).open(&file.0).unwrap().set_modified(an_hour_ago).unwrap();
    let (status, printed) = check();
    assert!(status == 1 && printed.contains("does not compile"), "{printed}");

    let first = Borrowed::new("exercises/08_gravity.rs.old1", "an earlier try");
    assert_eq!(run(&mut xtask(&["restore", "gravity"])).0, 0);
    let second = Borrowed(first.0.with_extension("old2"), None);
    let texts = [&file, &first, &second].map(|it| fs::read_to_string(&it.0).unwrap());
    assert_eq!(texts, [&original("08_gravity"), "an earlier try", "this is not rust"]);
}

#[test]
fn a_failure_of_cargo_is_shown_and_is_no_verdict() {
    let _alone = alone();
    let _check =
        Borrowed::new("exercises/src/headless.rs", "compile_error!(\"broken on purpose\");");
    let (status, printed) = run(&mut xtask(&["exercise", "8", "--once"]));
    assert!(
        status == 2
            && printed.contains("broken on purpose")
            && !printed.contains("does not compile"),
        "{printed}"
    );
}

#[test]
fn a_new_exercise_is_two_files() {
    let _alone = alone();
    let check = fs::read_to_string("../exercises/examples/06_conflicting_access.rs").unwrap();
    let _check = Borrowed::new(
        "exercises/examples/17_own.rs",
        &check.replace("06_conflicting_access", "17_own"),
    );
    let file = Borrowed::new("exercises/17_own.rs", &plugin(""));
    let check = || run(&mut xtask(&["exercise", "17", "--once"]));
    assert!(check().1.contains("The board should be"));
    fs::write(&file.0, solution("06_conflicting_access")).unwrap();
    assert_eq!(check().0, 0);
}

#[test]
fn the_handout_has_the_course_and_nothing_of_the_teachers() {
    let (_alone, folder) = (alone(), scratch("handout"));
    let private = [
        "submissions/ana.rs",
        "marks of the test.csv",
        "exercises/ana/08_gravity.rs",
        "docs/marks.xlsx",
    ];
    let _files = private.map(|path| Borrowed::new(path, "private"));
    let _solved = Borrowed::new("exercises/08_gravity.rs", &solution("08_gravity"));
    let write = || run(&mut xtask(&["handout", folder.to_str().unwrap()])).0;
    assert_eq!(write(), 0);

    for path in private.into_iter().chain(["exercises/solutions", ".git", ".marking-seed", "tests"])
    {
        assert!(!folder.join(path).exists(), "{path}");
    }
    assert_eq!(
        fs::read_to_string(folder.join("exercises/08_gravity.rs")).unwrap(),
        original("08_gravity")
    );
    let mut cargo = Command::new(env!("CARGO"));
    let (status, printed) =
        run(cargo.args(["tree", "--locked", "--workspace", "--depth=0"]).current_dir(&folder));
    assert_eq!(status, 0, "{printed}");
    assert_eq!(write(), 2, "it must not overwrite a folder");
}
