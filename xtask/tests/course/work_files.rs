//! Tests the marking of work files, and the teacher's page.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::json;

use super::*;

const PAGE: &str = "https://school.example/ecs/";

fn work(answers: &[(&str, &str)]) -> Vec<u8> {
    let answers = BTreeMap::from_iter(answers.iter().copied());
    let file = json!({ "format": "tictactoe lessons", "version": 2, "finished": [], "answers": answers, "drafts": answers });
    file.to_string().into()
}

fn asset(name: &str) -> String {
    fs::read_to_string(format!("../assets/{name}.rs")).unwrap()
}

/// Marks `files` as a class, and returns a function that reads the results.
fn mark(test: &str, files: Files) -> impl Fn(&str) -> String {
    let _turn = take_turn();
    let folder = scratch(test);
    for (name, bytes) in files {
        write(folder.join("class").join(name), bytes);
    }
    let mut command = xtask(&["grade", "--seed", &seed(), "--page", PAGE, "--class"]);
    run(command.arg(folder.join("class")).arg("--csv").arg(folder.join("marks.csv")), 0);
    move |file| fs::read_to_string(folder.join(file)).unwrap()
}

/// Returns the text in the first link that has `option`.
fn unpack(text: &str, option: &str) -> String {
    let (_, rest) = text.split_once(&format!("{option}=1-")).unwrap();
    let packed = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
    let bytes = decompress_to_vec_zlib(&BASE32_DNSSEC.decode(packed.as_bytes()).unwrap());
    String::from_utf8(bytes.unwrap()).unwrap()
}

#[test]
fn a_work_file_is_taken_wherever_rust_files_are_and_two_are_merged() {
    let [gravity, clock] = ["08_gravity", "10_move_clock"].map(solution);
    let in_class = work(&[("08_gravity 1", &gravity), ("10_move_clock 1", "fn {")]);
    let at_home = work(&[("08_gravity 1", "// Begun again"), ("10_move_clock 1", &clock)]);
    let padding = " ".repeat(300 << 10);
    let read = mark(
        "work files",
        vec![
            ("ana_31_2001_work.json", in_class.clone()),
            ("ana_31_2002_work-1.json", at_home),
            (
                "Bo_2_assignsubmission_file_/all.zip",
                zipped(vec![("work (1).json", in_class.clone())]),
            ),
            ("cy/work.json", work(&[("08_gravity 1", &gravity), ("07_three_loses 1", &padding)])),
            ("cy/08_gravity.rs", wrong()),
            ("cy/10_move_clock.rs", clock.into()),
            ("di_work.json", in_class.clone()),
            ("ed/work.json", in_class[..in_class.len() - 9].into()),
            ("fay_32_20030_my_work_2026-09-03-09-14-05_copy.json", in_class.clone()),
        ],
    );
    let table = read("marks.csv");
    assert_contains(&table, &["ana,2,", "Bo,1,", "cy,2,", "di,1,", "ed,0,", "fay,1,"]);
    assert_contains(&read("marks-notes.txt"), &["skipped ed/work.json: it is damaged"]);

    let _turn = take_turn();
    let folder = scratch("one work file");
    write(folder.join("work.json"), in_class);
    for from in [folder.join("work.json"), folder] {
        let verdicts = grade(&["--only", "8-10", "--from", from.to_str().unwrap()]);
        let verdicts: Vec<_> = verdicts.values().map(|graded| &graded.verdict).collect();
        assert_eq!(verdicts, ["passed", "file is missing", "does not compile"]);
    }
}

#[test]
fn part_three_and_a_students_own_game_are_marked() {
    let [first, second] = ["tutorials/part3/1", "tutorials/part3/2"].map(asset);
    let game = asset("workbench/lights_out");
    let project =
        vec![("my_game/Cargo.toml", vec![]), ("my_game/src/main.rs", game.clone().into())];
    let read = mark(
        "assignment",
        vec![
            ("ana/1.json", work(&[("part3 1", &first), ("assignment 1", &game)])),
            ("ana/2.json", work(&[("part3 1", &second), ("assignment 1", "fn main( egui")])),
            ("bo/hw3.rs", game.replace("fn main() {", "fn main() { panic!(\"<no>\");").into()),
            ("cy/my_game.zip", zipped(project)),
            ("di/08_gravity.rs", right()),
        ],
    );
    let table = read("marks-assignment.csv");
    let link = format!("{PAGE}#play=1-");
    assert_contains(&table, &[&format!("ana,2,1,1,{link}"), "bo,,0,0,", "cy,,1,1,", "di,,,,\n"]);
    let feedback = read("marks-feedback/ana.txt");
    assert_contains(&feedback, &["step 2: passed", "step 3: fails. ", "It runs.", "## Components"]);
    assert_eq!(unpack(&feedback, "play"), game);
    assert_contains(&read("marks-overview.html"), &["2/7", "does not run", "&lt;no&gt;", &link]);
}

#[test]
fn the_teachers_page_has_the_commonest_failure_first_and_only_unusual_identical_answers() {
    let gravity = solution("08_gravity");
    let too_far = gravity.replace("*owner == Owner::Nobody", "true");
    let renamed = too_far.replace("fn gravity", "fn sink").replace(", gravity.", ", sink.");
    let unusual = gravity.replace("(cell, owner)", "(square, owner)").replace("cell.", "square.");
    let unusual = unusual.replace("square", "my_cell") + "const TEXT: &str = \"</pre><script>\";";
    let respaced = unusual
        .replace("fn gravity(", "/// Mine.\nfn /* all */ gravity(\n\t")
        .replace("Move>)", "Move>,)");
    let by_the_hints = original("01_first_query").replace(
        "// TODO: set",
        "tally.player1 = 0; tally.player2 = 0; for owner in &owners {
            if *owner == Owner::Player1 { tally.player1 += 1; }
            if *owner == Owner::Player2 { tally.player2 += 1; }
        } //",
    );
    let read = mark(
        "overview",
        vec![
            ("<b>&ana/08_gravity.rs", too_far.clone().into()),
            ("<b>&ana/01_first_query.rs", by_the_hints.clone().into()),
            ("bo/08_gravity.rs", renamed.into()),
            ("bo/01_first_query.rs", by_the_hints.into()),
            ("cy/08_gravity.rs", unusual.into()),
            ("cy/07_three_loses.rs", plugin("oops").into()),
            ("di/08_gravity.rs", respaced.into()),
            ("ed/08_gravity.rs", right()),
            ("fay/08_gravity.rs", right()),
        ],
    );
    let html = read("marks-overview.html");
    assert!(!html.contains("<b>") && !html.contains("<script"), "{html}");
    let (_, rest) = html.split_once("The commonest failures").unwrap();
    let (failures, identical) = rest.split_once("Identical answers").unwrap();
    let [_, first, second] = failures.split("<article>").collect::<Vec<_>>()[..] else {
        panic!("{failures}")
    };
    assert_contains(
        first,
        &["08_gravity", "2 students", "&lt;b&gt;&amp;ana", "The board should be"],
    );
    assert_contains(second, &["07_three_loses: does not compile", "1 student<"]);
    assert_eq!(identical.matches("<article>").count(), 1, "{identical}");
    assert_contains(identical, &["2 students", ">cy<", ">di<", "&lt;/pre&gt;&lt;script&gt;"]);

    let feedback = read("marks-feedback/_b__ana.txt");
    assert_contains(&feedback, &[&format!("Replay it: {PAGE}#exercise=08_gravity&replay=1-")]);
    let linked = unpack(&feedback, "replay");
    let (game, code) = linked.split_once('\n').unwrap();
    assert_eq!((game.split(' ').count(), code), (3, &*too_far), "a seed and two clicks: {game}");
    assert_eq!(unpack(first, "replay"), linked);
}
