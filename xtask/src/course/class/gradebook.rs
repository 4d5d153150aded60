//! Writes the tables for a spreadsheet.

use std::path::Path;

use anyhow::Result;

use super::student::Student;
use crate::{course::Exercise, files};

pub fn write_marks(path: &Path, students: &[Student], exercises: &[Exercise]) -> Result<()> {
    let mut headings = vec!["total"];
    headings.extend(exercises.iter().map(|exercise| exercise.name.as_str()));
    write(path, &headings, students, |student| {
        let marks = student.marks.iter().map(|mark| usize::from(mark.is_pass()));
        [student.total()].into_iter().chain(marks).collect()
    })
}

pub fn write_lessons(path: &Path, students: &[Student]) -> Result<()> {
    let headings = [
        "lessons finished (the student's word)",
        "tasks passed (run again)",
        "of those, the same as the answer shown",
    ];
    write(path, &headings, students, |student| {
        let lessons = student.lessons.iter().flat_map(|report| &report.lessons);
        let finished = lessons.clone().filter(|lesson| lesson.finished);
        let passed = lessons.flat_map(|lesson| &lesson.tasks).filter(|task| task.passed);
        let shown = passed.clone().filter(|task| task.shown);
        vec![finished.count(), passed.count(), shown.count()]
    })
}

fn write(
    path: &Path,
    headings: &[&str],
    students: &[Student],
    row: fn(&Student) -> Vec<usize>,
) -> Result<()> {
    // Without the byte-order mark, Excel would misread every name that is not ASCII.
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    table.write_record(["student"].iter().chain(headings))?;
    for student in students {
        table.write_field(as_text(&student.name))?;
        table.write_record(row(student).iter().map(usize::to_string))?;
    }
    files::write(path, table.into_inner()?)
}

/// Puts an apostrophe before a name that a spreadsheet would take for a formula or a date, or would
/// change as a number. Where `;` divides the columns, a formula could also begin after one.
fn as_text(name: &str) -> String {
    let is_formula = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let is_kept_as_number =
        name.len() < 12 && name.parse().is_ok_and(|number: u64| number.to_string() == name);
    let is_number = name.starts_with(|c: char| c.is_ascii_digit())
        && (name.parse::<f64>().is_ok() || !name.contains(char::is_alphabetic));
    let quoted = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    if is_number && !is_kept_as_number && !name.contains(';') {
        format!("'{name}")
    } else {
        name.split(';').map(quoted).collect::<Vec<_>>().join(";")
    }
}
