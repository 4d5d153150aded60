//! Tests `grade --class --roster`, with each course system's download and gradebook.

use super::*;

/// Marks exercise 8 in `download`, and returns the new gradebook and everything that was printed.
fn fill_in(test: &str, download: Files, roster: &[u8], column: &str) -> (Vec<u8>, String) {
    let _turn = take_turn();
    let folder = scratch(test);
    write(folder.join("download.zip"), zipped(download));
    write(folder.join("exported.csv"), roster);
    let printed = run(&mut command(&folder, column), 0);
    let table = fs::read_to_string(folder.join("marks-exercises.csv")).unwrap();
    assert!(table.starts_with("\u{feff}student,total,08_gravity\n"), "{table}");
    (fs::read(folder.join("marks.csv")).unwrap(), printed)
}

fn command(folder: &Path, column: &str) -> Command {
    let mut command = xtask(&["grade", "--seed", &seed(), "--only", "8", "--column", column]);
    command.arg("--class").arg(folder.join("download.zip"));
    command.arg("--roster").arg(folder.join("exported.csv"));
    command.arg("--csv").arg(folder.join("marks.csv"));
    command
}

/// In `roster`, `{0}` and `{1}` stand for an empty cell that must get that mark.
fn assert_filled(test: &str, download: Files, roster: &str, column: &str, notes: &[&str]) {
    let exported = roster.replace("{0}", "").replace("{1}", "");
    let (written, printed) = fill_in(test, download, exported.as_bytes(), column);
    let expected = roster.replace("{0}", "0").replace("{1}", "1");
    assert_eq!(String::from_utf8(written).unwrap(), expected, "{printed}");
    assert_contains(&printed, notes);
}

#[test]
fn canvas_students_are_matched_by_id_and_nobody_gets_a_zero_by_default() {
    let download = vec![
        ("diazana_3150_207001_08_gravity.rs", right()),
        ("leebo_77_100_08_gravity.rs", wrong()),
        ("leebo_79_101_08_gravity.rs", right()),
        ("wumei_6_700_essay.pdf", b"%PDF".into()),
        ("wumei_7_701_homework.zip", b"PK not really".into()),
        ("anon_Xk3fQ_800_08_gravity.rs", wrong()),
        ("LATE_anon_Xk3fQ_801_08_gravity-1.rs", right()),
    ];
    let roster = "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (2730),Week 10 (2731),Current Score\r\n\
        ,,,,,Manual Posting,,\r\n    Points Possible,,,,,1.00,5.00,(read only)\r\n\
        \"Díaz, Ana\",3150,007,adiaz,\"ECS, \"\"A\"\"\",{1},4.50,90.00\r\n\
        \"Lee, Bo\",77,008,blee,ECS,{0},,\r\n\
        \"Lee, Bo\",78,009,blee2,ECS,,,\r\n\
        \"Wu, Mei\",6,010,mwu,ECS,,EX,\r\n\
        \"Wu, Mei\",7,011,mwu2,ECS,EX,,\r\n";
    let notes = [
        "Lee, Bo, 78, 009: the mark is left empty, because the download has nothing of theirs",
        "leebo (79): no mark was written, because nobody in the roster",
        "Wu, Mei, 6, 010: the mark is left empty, because no answer was found",
        "Wu, Mei, 7, 011: the mark is left as \"EX\"",
        "anon_Xk3fQ: no mark was written, because Canvas hides their name",
        "anon_Xk3fQ: skipped anon_Xk3fQ_800_08_gravity.rs",
    ];
    assert_filled("canvas roster", download, roster, "Week 1", &notes);
}

#[test]
fn moodles_worksheet_tells_namesakes_apart_and_its_gradebook_says_that_it_cannot() {
    let download = || {
        vec![
            ("Ana Di\u{301}az_11_assignsubmission_file/08_gravity.rs", right()),
            ("Ana Diaz_12_assignsubmission_file/08_gravity.rs", wrong()),
            ("Bo Lee_13_assignsubmission_file/08_gravity.rs", right()),
            ("Bo Lee_14_assignsubmission_file/08_gravity.rs", wrong()),
            ("李明_15_assignsubmission_file/08_gravity.rs", right()),
        ]
    };
    let worksheet = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Feedback comments\"\n\
        \"Participant 14\",\"Bo Lee\",Submitted,{0},1.00,\"Two\nlines\"\n\
        \"Participant 13\",\"Bo Lee\",Submitted,{1},1.00,\n";
    assert_filled("moodle worksheet", download(), worksheet, "Grade", &[]);

    let gradebook = "Vorname;Nachname;ID-Nummer;E-Mail-Adresse;\"Assignment: Week 1 (Real)\"\n\
        Ana;Diaz;;a1@example.org;{0}\nAna;Díaz;;a2@example.org;{1}\n\
        Bo;Lee;;b1@example.org;-\nBo;Lee;;b2@example.org;-\n明;李;;m@example.org;{1}";
    let note =
        "b1@example.org: the mark is left empty, because they could be Bo Lee (13) or Bo Lee (14)";
    assert_filled("moodle gradebook", download(), gradebook, "week 1", &[note]);
}

#[test]
fn of_brightspaces_folders_the_latest_counts() {
    let download = vec![
        ("1234-5678 - Ana Díaz - Sep 3, 2026 1214 AM/08_gravity.rs", wrong()),
        ("1234-5678 - Ana Díaz - Sep 3, 2026 914 AM/08_gravity.rs", right()),
        ("1235-5678 - Bo Lee - Sep 30, 2026 1159 PM - 08_gravity.rs", right()),
        ("1235-5678 - Bo Lee - Oct 1, 2026 105 AM - 08_gravity.rs", wrong()),
        ("1236-5678 - Cy Ng-Ito - 3 September 2026 1114 AM/08_gravity.rs", wrong()),
        ("1236-5678 - Cy Ng-Ito - 3 September 2026 114 PM/08_gravity.rs", right()),
        ("1237-5678 - eli Ed Li - Sep 3, 2026 914 AM/08_gravity.rs", right()),
        ("1238-5678 - Di Lee - Sep 3, 2026 914 AM/08_gravity.rs", right()),
        ("index.html", b"<html>".into()),
    ];
    let roster = "OrgDefinedId,Username,Last Name,First Name,\
        Week 1 Points Grade <Numeric MaxPoints:1 Weight:10>,End-of-Line Indicator\r\n\
        #01,#adiaz,Diaz,Ana,{1},#\r\n#02,#blee,Lee,Bo,{0},#\r\n#03,#cng,Ng-Ito,Cy,{1},#\r\n\
        #04,#dwu,Wu,Di,,#\r\n#05,#eli,Li,Ed,{1},#\r\n";
    assert_filled("brightspace", download, roster, "Week 1", &["[5/5]", "#04, #dwu, Wu: the mark"]);
}

#[test]
fn of_blackboards_attempts_the_latest_counts_and_the_gradebook_keeps_its_encoding() {
    let download = || {
        vec![
            ("Week_1_s_01_attempt_2026-09-03-09-14-05.txt", "Name: Ana Díaz (s_01)\r\n".into()),
            ("Week_1_s_01_attempt_2026-09-03-09-14-05_08_gravity.rs", wrong()),
            ("Week_1_s_01_attempt_2026-09-10-08-00-00_ex8.rs", right()),
            ("Week_1_s_02_attempt_2026-09-03-10-00-00.txt", "Name: Bo Lee (s_02)\r\n".into()),
            ("Week_1_s_02_attempt_2026-09-03-10-00-00_08_gravity.rs", wrong()),
        ]
    };
    let roster = |ana: &str, bo: &str| {
        format!(
            "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Week 1 [Total Pts: 1 Score] |2730\"\r\n\
             \"Díaz\"\t\"Ana\"\t\"s_01\"\t\"{ana}\"\r\n\"Lee\"\t\"Bo\"\t\"s_02\"\t\"{bo}\"\r\n"
        )
    };
    let utf16 = |text: String| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let latin = |text: String| encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
    for encode in [utf16, latin] {
        let exported = encode(roster("Needs Grading", ""));
        let (written, printed) = fill_in("blackboard", download(), &exported, "Week 1");
        assert_eq!(written, encode(roster("1", "0")), "{printed}");
        assert!(!printed.contains(".txt:"), "a receipt needs no note: {printed}");
    }
}

#[test]
fn a_roster_that_cannot_be_filled_in_is_refused_before_any_marking() {
    let _turn = take_turn();
    let folder = scratch("bad roster");
    let cases: [(&[u8], &str); 5] = [
        (b"Student,ID,Week 2 (7)\nAna,1,\n", "one of these:\n  ID\n  Week 2 (7)"),
        (b"Student,ID,Week 1 (7),Week 1 (8)\nAna,1,,\n", "could mean any of these columns"),
        (b"Student,ID,Week 1 (7)\n", "it lists no students"),
        (b"PK\x03\x04\x14\x00", "it is not a CSV file"),
        (b"", "it is empty"),
    ];
    for (roster, cause) in cases {
        write(folder.join("exported.csv"), roster);
        assert_contains(&run(&mut command(&folder, "Week 1"), 2), &["exported.csv", cause]);
        assert!(!folder.join("marks.csv").exists());
    }
}
