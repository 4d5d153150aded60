//! The tables for a spreadsheet.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use super::{Verdicts, lessons::Task, student::Student};
use crate::course::{Exercise, verdict::Verdict};

pub fn verdict_of(student: &Student, exercise: &Exercise, verdicts: &Verdicts) -> Verdict {
    student.answer(exercise).and_then(|it| verdicts.get(it)).cloned().unwrap_or(Verdict::MISSING)
}

/// Practice has its columns, and is no part of the total.
pub fn total(student: &Student, exercises: &[Exercise], verdicts: &Verdicts) -> usize {
    exercises
        .iter()
        .filter(|it| !it.is_practice() && verdict_of(student, it, verdicts).is_pass())
        .count()
}

pub fn write_marks(
    path: &Path,
    students: &[Student],
    exercises: &[Exercise],
    verdicts: &Verdicts,
) -> Result<()> {
    let names = exercises.iter().map(|it| it.name.as_str());
    let row = |student: &Student| {
        let marks =
            exercises.iter().map(|it| usize::from(verdict_of(student, it, verdicts).is_pass()));
        [total(student, exercises, verdicts)].into_iter().chain(marks).collect()
    };
    write(path, ["total"].into_iter().chain(names), students, row)
}

pub fn write_lessons(path: &Path, students: &[Student]) -> Result<()> {
    let headings = [
        "lessons finished (the student's word)",
        "tasks passed (run again)",
        "of those, the same as the answer shown",
    ];
    let row = |student: &Student| {
        let lessons = || student.lessons.iter().flat_map(|report| &report.lessons);
        let passed: Vec<&Task> =
            lessons().flat_map(|it| &it.tasks).filter(|it| it.passed).collect();
        let shown = passed.iter().filter(|it| it.shown).count();
        vec![lessons().filter(|it| it.finished).count(), passed.len(), shown]
    };
    write(path, headings.into_iter(), students, row)
}

/// Without the BOM, Excel would misread every name that is not ASCII.
fn write<'a>(
    path: &Path,
    headings: impl Iterator<Item = &'a str>,
    students: &[Student],
    row: impl Fn(&Student) -> Vec<usize>,
) -> Result<()> {
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    table.write_record(["student"].into_iter().chain(headings))?;
    for student in students {
        let numbers = row(student).into_iter().map(|number| number.to_string());
        table.write_record([as_text(&student.name)].into_iter().chain(numbers))?;
    }
    fs::write(path, table.into_inner()?).with_context(|| format!("cannot write {}", path.display()))
}

/// Puts an apostrophe before a name that a spreadsheet would take for a formula or a date, or would
/// change as a number. Where `;` divides the columns, a formula could also begin after one.
fn as_text(name: &str) -> String {
    let is_formula = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let is_kept_as_number =
        name.len() < 12 && name.parse().is_ok_and(|it: u64| it.to_string() == name);
    let is_number = name.starts_with(|c: char| c.is_ascii_digit())
        && (name.parse::<f64>().is_ok() || !name.contains(char::is_alphabetic));
    let quoted = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    if is_number && !is_kept_as_number && !name.contains(';') {
        format!("'{name}")
    } else {
        name.split(';').map(quoted).collect::<Vec<_>>().join(";")
    }
}
