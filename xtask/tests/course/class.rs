//! Tests `grade --class` on downloads as they come.

use super::*;

struct Marked {
    folder: PathBuf,
    printed: String,
}

impl Marked {
    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.join(file)).unwrap()
    }

    /// Checks the name and the total in each row of the gradebook.
    fn assert_totals(&self, expected: &[(&str, u32)]) {
        let table = self.read("marks.csv");
        let rows: Vec<_> = csv::Reader::from_reader(table.as_bytes()).records().flatten().collect();
        let totals: Vec<_> = rows.iter().map(|row| (&row[0], row[1].parse().unwrap())).collect();
        assert_eq!(totals, expected, "{}", self.printed);
    }

    fn assert_notes(&self, expected: &[&str]) {
        assert_contains(&self.printed, expected);
        assert_contains(&self.read("marks-notes.txt"), expected);
    }

    fn assert_feedback(&self, student: &str, expected: &str) {
        assert_contains(&self.read(&format!("marks-feedback/{student}.txt")), &[expected]);
    }
}

/// Marks `download`, which is one of `files` or a folder of them.
fn mark(test: &str, files: Files, download: &str) -> Marked {
    let _turn = take_turn();
    let folder = scratch(test);
    for (name, bytes) in files {
        write(folder.join(name), bytes);
    }
    let marked = Marked { printed: grade_class(&folder, download), folder };
    let headings = "\u{feff}student,total,01_first_query,02_own_component,";
    assert!(marked.read("marks.csv").starts_with(headings));
    marked
}

#[test]
fn canvas_names_are_read_and_the_latest_resubmission_counts() {
    let clock = || Vec::from(solution("10_move_clock"));
    let homework = zipped(vec![("hw/ex8.rs", right()), ("hw/mine.rs", clock())]);
    let download = zipped(vec![
        ("diazana_3150_207001_08_gravity.rs", wrong()),
        ("diazana_LATE_3150_207824_08_gravity-1.rs", right()),
        ("diazana_3150_207002_10_move_clock (1).rs", clock()),
        ("leebo_77_100_08_gravity-9.rs", right()),
        ("leebo_77_1000_08_gravity-10.rs", wrong()),
        ("leebo_78_900_08_Gravity.rs.txt", right()),
        ("van_der_berg_5_600_homework.zip", homework),
        ("wu_6_700_essay.pdf", b"%PDF".into()),
        ("08_gravity.rs", right()),
    ]);
    let marked = mark("canvas", vec![("submissions.zip", download)], "submissions.zip");
    marked.assert_totals(&[
        ("diazana", 2),
        ("leebo (77)", 0),
        ("leebo (78)", 1),
        ("van_der_berg", 2),
        ("wu", 0),
    ]);
    marked.assert_notes(&[
        "diazana: Canvas says that something was late",
        "skipped diazana_3150_207001_08_gravity.rs: diazana_LATE_3150_207824_08_gravity-1.rs counts",
        "hw/ex8.rs for 08_gravity.rs",
        "hw/mine.rs for 10_move_clock.rs",
        "wu: skipped wu_6_700_essay.pdf",
        "skipped 08_gravity.rs: its name does not say whose it is",
    ]);
    assert!(marked.printed.contains("[5/5]"));
    marked.assert_feedback("leebo (77)", "The board should be");
}

#[test]
fn moodle_folders_repositories_and_old_encodings_are_read() {
    let commented = |comment: &str| format!("// {comment}\n{}", solution("08_gravity"));
    let russian = format!("\u{feff}{}", commented("падает"));
    let utf16_le = russian.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf16_be = russian.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin = encoding_rs::WINDOWS_1252.encode(&commented("caída de la última ficha")).0.into();
    let gbk = encoding_rs::GBK.encode(&commented("棋子落到这一列最下面的空格里")).0.into();
    let repository = zipped(vec![
        ("ttt/Cargo.toml", vec![]),
        ("ttt/exercises/08_gravity.rs", wrong()),
        ("ttt/exercises/07_three_loses.rs", solution("07_three_loses").into()),
        ("ttt/exercises/solutions/10_move_clock.rs", solution("10_move_clock").into()),
        ("ttt/exercises/examples/08_gravity.rs", b"a check".into()),
        ("ttt/src/systems/placement.rs", solution("03_placement").into()),
        ("__MACOSX/ttt/exercises/._08_gravity.rs", vec![0, 5]),
    ]);
    let files = vec![
        ("all/ECS/Ana García_1_assignsubmission_file_/08_gravity.rs", latin),
        ("all/ECS/Bo_2_assignsubmission_file/08_gravity.rs", utf16_le),
        ("all/ECS/Cy_3_assignsubmission_file_/08_gravity.rs", utf16_be),
        ("all/ECS/Di_4_assignsubmission_file_/ttt.zip", repository),
        ("all/ECS/Di_4_assignsubmission_file_/more/08_gravity.rs", right()),
        ("all/ECS/Ed_5_assignsubmission_file_/08_gravity.rs", b"fn {".into()),
        ("all/ECS/李明_6_assignsubmission_file_/08_gravity.rs", gbk),
    ];
    let marked = mark("moodle", files, "all");
    marked.assert_totals(&[
        ("Ana García", 1),
        ("Bo", 1),
        ("Cy", 1),
        ("Di", 2),
        ("Ed", 0),
        ("李明", 1),
    ]);
    marked.assert_notes(&[
        "1_assignsubmission_file_/08_gravity.rs as UTF-8, which garbled",
        "6_assignsubmission_file_/08_gravity.rs as UTF-8, which garbled",
    ]);
    marked.assert_notes(&["as UTF-16LE", "as UTF-16BE", "ttt is a repository"]);
    marked.assert_feedback("Di", "03_placement            file is missing");
    marked.assert_feedback("Ed", "error: this file contains an unclosed delimiter");
}

#[test]
fn what_a_file_contains_decides_which_exercise_it_answers() {
    let untitled = |code: String| -> Vec<u8> {
        code.lines().filter(|line| !line.starts_with("//!")).collect::<Vec<_>>().join("\n").into()
    };
    let title = original("08_gravity").lines().next().unwrap().to_owned();
    let under_that_title = |name| [title.as_bytes(), b"\n", &untitled(solution(name))].concat();
    let own_game = fs::read("../assets/workbench/dodge.rs").unwrap();
    let files = vec![
        ("all/ana/hw1_ex8.rs", right()),
        ("all/bo/hw1_ex8.rs", untitled(solution("08_gravity"))),
        ("all/cy/hw1.rs", untitled(original("08_gravity"))),
        ("all/di/07_three_loses.rs", right()),
        ("all/di/answer.rs", untitled(solution("10_move_clock"))),
        ("all/di/main.rs", own_game),
        // Ed began each later exercise from a copy of the file for exercise 8.
        ("all/ed/08_gravity.rs", right()),
        ("all/ed/09_three_pieces.rs", under_that_title("09_three_pieces")),
        ("all/ed/10_move_clock.rs", wrong()),
    ];
    let marked = mark("contents", files, "all");
    marked.assert_totals(&[("ana", 1), ("bo", 1), ("cy", 0), ("di", 2), ("ed", 2)]);
    marked.assert_notes(&[
        "took cy/hw1.rs for 08_gravity.rs",
        "took di/07_three_loses.rs for 08_gravity.rs",
        "took di/main.rs for their own game",
        "skipped ed/10_move_clock.rs: ed/08_gravity.rs counts",
    ]);
}

#[test]
fn names_stay_text_and_archives_stay_within_their_limits() {
    let nested = (0..7)
        .fold(zipped(vec![("08_gravity.rs", right())]), |inner, _| zipped(vec![("a.zip", inner)]));
    let download = zipped(vec![
        ("=1+1/08_gravity.rs", right()),
        ("007/08_gravity.rs", right()),
        ("CON/08_gravity.rs", right()),
        ("Díaz, \"Ana\"/08_gravity.rs", right()),
        ("damaged.zip", b"PK not really".into()),
        ("deep.zip", nested),
        ("large/08_gravity.rs", vec![b' '; 1 << 20]),
        ("out.zip", zipped(vec![("../../../escaped/08_gravity.rs", right())])),
    ]);
    let marked = mark("limits", vec![("in/all.zip", download)], "in/all.zip");
    marked.assert_totals(&[
        ("'007", 1),
        ("'=1+1", 1),
        ("CON", 1),
        ("damaged", 0),
        ("deep", 0),
        ("Díaz, \"Ana\"", 1),
        ("large", 0),
        ("out", 0),
    ]);
    marked.assert_notes(&[
        "a damaged archive",
        "too many archives",
        "over 256 kB",
        "leads out of its archive",
    ]);
    marked.assert_feedback("CON_", "1 of 15");
    assert!(marked.folder.ancestors().all(|folder| !folder.join("escaped").exists()));
}

#[test]
fn lessons_are_run_again_and_a_claim_is_called_a_claim() {
    let sample = fs::read("../tests/lessons/handed-in-version-1.json").unwrap();
    let files = vec![
        ("class/ana/lessons (1).json", sample),
        ("class/bo/lessons.json", br#"{"format":"tictactoe lessons","version":3}"#.into()),
    ];
    let marked = mark("lessons", files, "class");
    let table = marked.read("marks-lessons.csv");
    assert_contains(&table, &["lessons finished (the student's word)"]);
    assert!(table.ends_with("ana,3,2,\nbo,0,0,\n"), "{table}");
    marked.assert_feedback("ana", ": fails. ");
    marked.assert_notes(&["skipped bo/lessons.json: it has version 3"]);
}

#[test]
fn a_download_that_is_no_class_is_refused_with_the_cause() {
    let _turn = take_turn();
    let folder = scratch("no class");
    write(folder.join("08_gravity.rs"), right());
    for (download, cause) in [
        ("", "use --from"),
        ("08_gravity.rs", "neither a folder nor a zip"),
        ("gone", "cannot read"),
    ] {
        let printed = run(xtask(&["grade", "--class"]).arg(folder.join(download)), 2);
        assert_contains(&printed, &[cause]);
    }
}
