//! `grade --class`, on downloads as they come.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

type Files = Vec<(&'static str, Vec<u8>)>;

fn zipped(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn right() -> Vec<u8> {
    solution("08_gravity").into()
}

fn wrong() -> Vec<u8> {
    original("08_gravity").into()
}

struct Marked {
    folder: PathBuf,
    /// Each row's name and total.
    totals: Vec<(String, u32)>,
    printed: String,
}

impl Marked {
    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.join(file)).unwrap()
    }

    fn assert_totals(&self, expected: &[(&str, u32)]) {
        let totals: Vec<_> =
            self.totals.iter().map(|(name, total)| (name.as_str(), *total)).collect();
        assert_eq!(totals, expected, "{}", self.printed);
    }

    fn assert_notes(&self, expected: &[&str]) {
        for note in expected {
            assert!(
                self.printed.contains(note) && self.read("marks-notes.txt").contains(note),
                "{note}: {}",
                self.printed
            );
        }
    }
}

/// Marks `download`, which is one of `files` or a folder of them.
fn mark(test: &str, files: Files, download: &str) -> Marked {
    let (_alone, folder) = (alone(), scratch(test));
    for (name, bytes) in files {
        write(folder.join(name), bytes);
    }
    let mut command = xtask(&["grade", "--class"]);
    let (status, printed) =
        run(command.arg(folder.join(download)).arg("--csv").arg(folder.join("marks.csv")));
    assert_eq!(status, 0, "{printed}");

    let table = fs::read_to_string(folder.join("marks.csv")).unwrap();
    assert!(table.starts_with("\u{feff}student,total,01_first_query,02_own_component,"));
    let row = |row: csv::Result<csv::StringRecord>| {
        row.map(|it| (it[0].to_owned(), it[1].parse().unwrap())).unwrap()
    };
    let totals = csv::Reader::from_reader(table.as_bytes()).records().map(row).collect();
    Marked { folder, totals, printed }
}

#[test]
fn canvas_names_are_read_and_the_latest_resubmission_counts() {
    let clock = || Vec::from(solution("10_move_clock"));
    let download = zipped(vec![
        ("diazana_3150_207001_08_gravity.rs", wrong()),
        ("diazana_LATE_3150_207824_08_gravity-1.rs", right()),
        ("diazana_3150_207002_10_move_clock (1).rs", clock()),
        ("leebo_77_100_08_gravity-9.rs", right()),
        ("leebo_77_1000_08_gravity-10.rs", wrong()),
        ("leebo_78_900_08_Gravity.rs.txt", right()),
        (
            "van_der_berg_5_600_homework.zip",
            zipped(vec![("hw/ex8.rs", right()), ("hw/mine.rs", clock())]),
        ),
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
    assert!(marked.read("marks-feedback/leebo (77).txt").contains("The board should be"));
}

#[test]
fn moodle_folders_repositories_and_old_encodings_are_read() {
    let commented = |comment: &str| format!("// {comment}\n{}", solution("08_gravity"));
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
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
        (
            "all/ECS/Ana García_1_assignsubmission_file_/08_gravity.rs",
            encoding_rs::WINDOWS_1252.encode(&commented("caída de la última ficha")).0.into(),
        ),
        (
            "all/ECS/Bo_2_assignsubmission_file/08_gravity.rs",
            utf16(format!("\u{feff}{}", commented("падает"))),
        ),
        (
            "all/ECS/Cy_3_assignsubmission_file_/08_gravity.rs",
            utf16(commented("no mark at the start")),
        ),
        ("all/ECS/Di_4_assignsubmission_file_/ttt.zip", repository),
        ("all/ECS/Di_4_assignsubmission_file_/more/08_gravity.rs", right()),
        ("all/ECS/Ed_5_assignsubmission_file_/08_gravity.rs", b"fn {".into()),
        (
            "all/ECS/李明_6_assignsubmission_file_/08_gravity.rs",
            encoding_rs::GBK.encode(&commented("棋子落到这一列最下面的空格里")).0.into(),
        ),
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
    marked.assert_notes(&["as windows-1252", "as UTF-16LE", "as GBK", "ttt is a repository"]);
    assert!(
        marked.read("marks-feedback/Di.txt").contains("03_placement            file is missing")
    );
    assert!(
        marked
            .read("marks-feedback/Ed.txt")
            .contains("error: this file contains an unclosed delimiter")
    );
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
    assert!(marked.read("marks-feedback/CON_.txt").contains("1 of 15"));
    assert!(marked.folder.ancestors().all(|folder| !folder.join("escaped").exists()));
}

#[test]
fn lessons_are_run_again_and_a_claim_is_called_a_claim() {
    let sample = fs::read("../tests/lessons/handed-in-version-1.json").unwrap();
    let files = vec![
        ("class/ana/lessons (1).json", sample),
        ("class/bo/lessons.json", br#"{"format":"tictactoe lessons","version":2}"#.into()),
    ];
    let marked = mark("lessons", files, "class");
    let table = marked.read("marks-lessons.csv");
    assert!(
        table.contains("lessons finished (the student's word)")
            && table.ends_with("ana,3,2,1\nbo,0,0,0\n"),
        "{table}"
    );
    assert!(marked.read("marks-feedback/ana.txt").contains(": fails. "));
    marked.assert_notes(&["bo: lessons.json: it has version 2"]);
}

#[test]
fn a_download_that_is_no_class_is_refused_with_the_cause() {
    let (_alone, folder) = (alone(), scratch("no class"));
    write(folder.join("08_gravity.rs"), right());
    for (download, cause) in [
        ("", "use --from"),
        ("08_gravity.rs", "neither a folder nor a zip"),
        ("gone", "cannot read"),
    ] {
        let (status, printed) = run(xtask(&["grade", "--class"]).arg(folder.join(download)));
        assert!(status == 2 && printed.contains(cause), "{printed}");
    }
}
