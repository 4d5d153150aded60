//! `--roster` writes the totals into the gradebook that a course system exports, so that the system
//! can import it again. A total is written only where it is certain what it is, and whose.

mod column;
mod matching;
mod table;

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, ensure};

use self::matching::Person;
use self::table::{CellIndex, Table};
use super::{course_systems::Account, student::Student};
use crate::files;

const MAX_BYTES: u64 = 20 << 20;

pub struct Roster {
    table: Table,
    /// The index of the column for the totals.
    column: usize,
    people: Vec<Person>,
}

impl Roster {
    pub fn read(path: &Path, column_name: &str) -> Result<Self> {
        let is_too_large = path.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES);
        ensure!(!is_too_large, "{} is over {} MB", path.display(), MAX_BYTES >> 20);
        Self::parse(&files::read(path)?, column_name).with_context(|| path.display().to_string())
    }

    fn parse(file: &[u8], column_name: &str) -> Result<Self> {
        let table = Table::parse(file)?;
        let column = column::find(table.rows.first().context("it is empty")?, column_name)?;
        let people = matching::people(&table, column);
        ensure!(!people.is_empty(), "it lists no students");
        Ok(Self { table, column, people })
    }

    /// Returns the file with the students' totals in it. Everyone who gets none adds to the `notes`.
    pub fn with_marks(&self, students: &[Student], notes: &mut Vec<String>) -> Vec<u8> {
        if self.table.is_garbled() {
            notes.push("the roster is not UTF-8, so a name with accents may match nobody".into());
        }
        let mut matches = Vec::new();
        for student in students {
            let people = matching::find(&student.identity, &self.people);
            if people.is_empty() {
                let cause = match student.identity.account {
                    Account::Anonymous => "Canvas hides their name until the marks are posted",
                    _ => "nobody in the roster has that name or id",
                };
                notes.push(format!("{}: no mark was written, because {cause}", student.name));
            }
            matches.push(Match { student, people });
        }

        let mut totals = BTreeMap::new();
        for person in &self.people {
            let index = CellIndex { row: person.row, column: self.column };
            let cell = self.table.cell(index).ok_or("their row is too short".to_owned());
            match cell.clone().and(total_of(person, &matches)) {
                Ok(total) => totals.extend([(index, total)]),
                Err(cause) => {
                    let outcome = match cell.map(|cell| cell.text.as_str()) {
                        // Moodle writes a dash where there is no mark.
                        Ok("" | "-") | Err(_) => "the mark is left empty".to_owned(),
                        Ok(earlier) => format!("the mark is left as {earlier:?}"),
                    };
                    notes.push(format!("{}: {outcome}, because {cause}", person.description));
                }
            }
        }
        self.table.with_numbers(&totals)
    }
}

/// A student in the download, and everyone in the roster who could be that student.
struct Match<'a> {
    student: &'a Student<'a>,
    people: Vec<&'a Person>,
}

/// Returns the person's total, or the reason why they get none.
fn total_of(person: &Person, matches: &[Match]) -> Result<usize, String> {
    let fits = |found: &&Match| found.people.iter().any(|other| other.row == person.row);
    match matches.iter().filter(fits).collect::<Vec<_>>()[..] {
        [] => Err("the download has nothing of theirs".to_owned()),
        [Match { student, people }] if people.len() == 1 => Ok(student.certain_total()?),
        [Match { student, .. }] => Err(format!("{} fits several rows", student.name)),
        ref several => {
            let names: Vec<_> = several.iter().map(|found| found.student.name.as_str()).collect();
            Err(format!("they could be {}", names.join(" or ")))
        }
    }
}
