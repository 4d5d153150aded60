//! Tests what a student runs, and what a student is given.

use std::time::{Duration, SystemTime};

use super::*;

/// Puts a file of the repository back as it was, or takes a new one away, however the test ends.
struct TemporaryFile {
    path: PathBuf,
    old_contents: Option<Vec<u8>>,
}

impl TemporaryFile {
    fn new(path: &str, text: &str) -> Self {
        let path = Path::new("..").join(path);
        let old_contents = fs::read(&path).ok();
        write(path.clone(), text);
        Self { path, old_contents }
    }
}

impl Drop for TemporaryFile {
    fn drop(&mut self) {
        match &self.old_contents {
            Some(bytes) => fs::write(&self.path, bytes).unwrap(),
            None => fs::remove_file(&self.path).unwrap(),
        }
        // This removes the folder only if it is empty.
        fs::remove_dir(self.path.parent().unwrap()).ok();
    }
}

fn check_once(exercise: &str, status: i32) -> String {
    run(&mut xtask(&["exercise", exercise, "--once"]), status)
}

#[test]
fn a_student_is_told_what_was_expected_and_given_hints() {
    let _turn = take_turn();
    let typed = scratch("hints").join("typed.txt");
    write(typed.clone(), "h\nq\n");
    let printed = run(xtask(&["exercise", "gravity"]).stdin(fs::File::open(typed).unwrap()), 1);
    let expected = ["after clicking", "The board should be", "Hint: Do not move a piece"];
    assert_contains(&printed, &expected);
}

#[test]
fn an_old_file_gets_its_own_verdict_and_restoring_keeps_it() {
    let _turn = take_turn();
    let file = TemporaryFile::new("exercises/08_gravity.rs", &solution("08_gravity"));
    check_once("8", 0);

    fs::write(&file.path, "this is not rust").unwrap();
    let an_hour_ago = SystemTime::now() - Duration::from_secs(3600);
    fs::File::options().write(true).open(&file.path).unwrap().set_modified(an_hour_ago).unwrap();
    assert_contains(&check_once("8", 1), &["does not compile"]);

    let first = TemporaryFile::new("exercises/08_gravity.rs.old1", "an earlier try");
    run(&mut xtask(&["restore", "gravity"]), 0);
    let second = TemporaryFile { path: first.path.with_extension("old2"), old_contents: None };
    let texts = [&file, &first, &second].map(|file| fs::read_to_string(&file.path).unwrap());
    assert_eq!(texts, [&original("08_gravity"), "an earlier try", "this is not rust"]);
}

#[test]
fn a_failure_of_cargo_is_shown_and_is_no_verdict() {
    let _turn = take_turn();
    let broken = "compile_error!(\"broken on purpose\");";
    let _file = TemporaryFile::new("exercises/src/headless.rs", broken);
    let printed = check_once("8", 2);
    assert_contains(&printed, &["broken on purpose"]);
    assert!(!printed.contains("does not compile"), "{printed}");
}

#[test]
fn a_new_exercise_is_two_files() {
    let _turn = take_turn();
    let check = fs::read_to_string("../docs/17_own.rs").unwrap();
    let _check = TemporaryFile::new("exercises/examples/17_own.rs", &check);
    let file = TemporaryFile::new("exercises/17_own.rs", &plugin(""));
    assert_contains(&check_once("17", 1), &["The board should be"]);
    fs::write(&file.path, solution("06_conflicting_access")).unwrap();
    check_once("17", 0);
}

#[test]
fn a_teachers_own_exercise_is_not_handed_out_solved() {
    let _turn = take_turn();
    let check = fs::read_to_string("../exercises/examples/08_gravity.rs").unwrap();
    let check = check.replace("08_gravity", "17_own");
    let _check = TemporaryFile::new("exercises/examples/17_own.rs", &check);
    let file = TemporaryFile::new("exercises/17_own.rs", &solution("08_gravity"));
    let folder = scratch("own handout");
    let printed = run(xtask(&["handout"]).arg(&folder), 2);
    assert_contains(&printed, &["17_own.rs is solved", "exercises/originals/17_own.rs"]);

    fs::write(&file.path, plugin("")).unwrap();
    run(xtask(&["handout"]).arg(&folder), 0);
    let original = fs::read_to_string(folder.join("exercises/originals/17_own.rs")).unwrap();
    assert_eq!(original, plugin(""));
}

#[test]
fn xtask_works_on_the_course_where_it_is_now_and_not_where_it_was_compiled() {
    let _turn = take_turn();
    let folder = scratch("moved");
    run(xtask(&["handout"]).arg(&folder), 0);
    write(folder.join("exercises/hints/08_gravity.md"), "- The moved course's hint.");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../debug/examples/xtask");
    let mut command = Command::new(program);
    command.args(["exercise", "8", "--hints"]).env("CARGO_MANIFEST_DIR", folder.join("xtask"));
    assert_contains(&run(&mut command, 0), &["The moved course's hint."]);
    command.env_remove("CARGO_MANIFEST_DIR").current_dir(folder.join("exercises"));
    assert_contains(&run(&mut command, 0), &["The moved course's hint."]);
}

#[test]
fn the_handout_has_the_course_and_nothing_of_the_teachers() {
    let _turn = take_turn();
    let folder = scratch("handout");
    let private = [
        "submissions/ana.rs",
        "marks of the test.csv",
        "exercises/ana/08_gravity.rs",
        "docs/marks.xlsx",
    ];
    let _files = private.map(|path| TemporaryFile::new(path, "private"));
    let _solved = TemporaryFile::new("exercises/08_gravity.rs", &solution("08_gravity"));
    run(xtask(&["handout"]).arg(&folder), 0);

    for path in private.iter().chain(&["exercises/solutions", ".git", ".marking-seed", "tests"]) {
        assert!(!folder.join(path).exists(), "{path}");
    }
    let handed_out = fs::read_to_string(folder.join("exercises/08_gravity.rs")).unwrap();
    assert_eq!(handed_out, original("08_gravity"));
    let mut cargo = Command::new(env!("CARGO"));
    run(cargo.args(["tree", "--locked", "--workspace", "--depth=0"]).current_dir(&folder), 0);
    // It must not overwrite a folder.
    run(xtask(&["handout"]).arg(&folder), 2);
}
