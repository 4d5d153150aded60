//! Writes the tables for a spreadsheet.

use std::path::Path;

use anyhow::Result;

use super::student::Student;
use crate::course::{Exercise, page::Page, work::Report};
use crate::files;

pub fn write_marks(path: &Path, students: &[Student], exercises: &[Exercise]) -> Result<()> {
    let mut headings = vec!["total"];
    headings.extend(exercises.iter().map(|exercise| exercise.name.as_str()));
    write(path, &headings, students, |student| {
        let marks = student.marks.iter().map(|mark| usize::from(mark.is_pass()));
        [student.total()].into_iter().chain(marks).map(|number| number.to_string()).collect()
    })
}

pub fn write_lessons(path: &Path, students: &[Student]) -> Result<()> {
    // The last column is always empty. It is there for spreadsheets that were made when it had a count.
    let headings = [
        "lessons finished (the student's word)",
        "tasks passed (run again)",
        "of those, the same as the answer shown",
    ];
    write(path, &headings, students, |student| {
        let count =
            |count: fn(&Report) -> usize| student.report.as_ref().map_or(0, count).to_string();
        vec![count(Report::lessons_finished), count(Report::tasks_passed), String::new()]
    })
}

/// A student who has handed in no part three, or no game, has empty cells for it.
pub fn write_assignment(path: &Path, students: &[Student], page: &Page) -> Result<()> {
    let headings = ["part three: steps passed", "own game runs", "own game has its parts", "link"];
    write(path, &headings, students, |student| {
        let report = student.report.as_ref();
        let part_three = report.filter(|report| report.has_part_three());
        let game = report.and_then(|report| report.game.as_ref());
        let cells = [
            part_three.map(|report| report.part_three_passed().to_string()),
            game.map(|game| u8::from(game.runs).to_string()),
            game.and(report).map(|report| u8::from(report.game_has_its_parts()).to_string()),
            game.and_then(|game| game.link(page)),
        ];
        cells.map(Option::unwrap_or_default).into()
    })
}

fn write(
    path: &Path,
    headings: &[&str],
    students: &[Student],
    row: impl Fn(&Student) -> Vec<String>,
) -> Result<()> {
    // Without the byte-order mark, Excel would misread every name that is not ASCII.
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    table.write_record(["student"].iter().chain(headings))?;
    for student in students {
        table.write_field(as_text(&student.name))?;
        table.write_record(row(student))?;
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
