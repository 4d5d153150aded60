//! Finds the rows of a course system's gradebook that a student in a download could be.

use unicode_normalization::UnicodeNormalization;

use super::table::{Cell, Table};
use crate::course::class::{course_systems::Account, senders::Identity};

/// Every system has the students' names and ids in its first few columns.
const MAX_IDENTITY_COLUMNS: usize = 8;

/// The ways in which a gradebook refers to the student in one row.
pub struct Person {
    /// The index of their row.
    pub row: usize,
    /// Their first few cells, for a note.
    pub description: String,
    canvas_id: Option<String>,
    moodle_id: Option<String>,
    /// User names, student numbers and addresses, in lower case.
    logins: Vec<String>,
    /// The logins that Brightspace has marked as such, with a `#`.
    user_names: Vec<String>,
    /// Their name, in each order that its parts may be written in.
    names: Vec<Name>,
}

/// A name's letters and digits in lower case, so that `Díaz, Ana` equals `díaz_ana`.
struct Name {
    with_accents: String,
    without_accents: String,
}

impl Name {
    fn new(text: &str) -> Self {
        let text = text.to_lowercase();
        let is_kept = |c: &char| c.is_alphanumeric();
        // Composing keeps an accent as part of its letter, and decomposing makes it a mark of its own.
        Self {
            with_accents: text.nfkc().filter(is_kept).collect(),
            without_accents: text.nfkd().filter(is_kept).collect(),
        }
    }
}

/// Reads the students of a gradebook, from the columns that are left of the one for the marks.
pub fn people(table: &Table, mark_column: usize) -> Vec<Person> {
    let Some(headings) = table.rows.first() else { return Vec::new() };
    let mut people = Vec::new();
    for (row, cells) in table.rows.iter().enumerate().skip(1) {
        let cells = &cells[..mark_column.min(MAX_IDENTITY_COLUMNS).min(cells.len())];
        let under = |heading: &str| {
            let column = headings.iter().position(|cell| cell.text == heading)?;
            Some(cells.get(column)?.text.as_str())
        };
        let canvas_id = under("ID").map(str::to_owned);
        // Moodle's grading worksheet has `Participant 12345`.
        let moodle_id = under("Identifier")
            .map(|text| text.trim_start_matches(|c: char| !c.is_ascii_digit()).to_owned());
        let texts = cells.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty());
        let description = texts.take(3).collect::<Vec<_>>().join(", ");
        // Canvas has rows with no id for each column's points, and for how its marks are posted.
        if description.is_empty() || canvas_id.as_deref() == Some("") {
            continue;
        }
        let logins = logins(cells);
        let marked = cells.iter().filter_map(|cell| cell.text.strip_prefix('#'));
        let user_names = marked.map(str::to_lowercase).collect();
        let names = names(cells);
        people.push(Person { row, description, canvas_id, moodle_id, logins, user_names, names });
    }
    people
}

/// The headings are in the teacher's language, so any cell may be a login.
fn logins(cells: &[Cell]) -> Vec<String> {
    let mut logins = Vec::new();
    for cell in cells {
        // Brightspace puts `#` before each.
        let login = cell.text.trim_start_matches('#').to_lowercase();
        logins.extend(login.split_once('@').map(|(mailbox, _)| mailbox.to_owned()));
        logins.push(login);
    }
    logins
}

/// A name is in one cell, with or without a comma between its parts, or in two neighbouring cells.
fn names(cells: &[Cell]) -> Vec<Name> {
    let in_one = cells.iter().map(|cell| cell.text.split_once(',').unwrap_or((&cell.text, "")));
    let in_two = cells.windows(2).map(|pair| (pair[0].text.as_str(), pair[1].text.as_str()));
    let mut names = Vec::new();
    for (first, second) in in_one.chain(in_two) {
        names.push(Name::new(&format!("{first}{second}")));
        names.push(Name::new(&format!("{second}{first}")));
    }
    names.retain(|name| name.with_accents.contains(char::is_alphabetic));
    names
}

/// Returns everyone who fits the student, by the surest test that anyone passes.
pub fn find<'a>(student: &Identity, people: &'a [Person]) -> Vec<&'a Person> {
    let those_who = |fits: &dyn Fn(&Person) -> bool| -> Vec<&'a Person> {
        people.iter().filter(|person| fits(person)).collect()
    };
    // Where both sides have the system's own id, someone with another id is someone else.
    match (&student.account, people.first()) {
        (Account::Anonymous, _) => return Vec::new(),
        (Account::Canvas(id), Some(Person { canvas_id: Some(_), .. })) => {
            return those_who(&|person| person.canvas_id.as_ref() == Some(id));
        }
        (Account::Moodle(id), Some(Person { moodle_id: Some(_), .. })) => {
            return those_who(&|person| person.moodle_id.as_ref() == Some(id));
        }
        _ => {}
    }
    let login = student.name.to_lowercase();
    let Name { with_accents, without_accents } = Name::new(&student.name);
    // A school can have Brightspace put the user name in front, as in `adiaz Ana Díaz`.
    let (first_word, other_words) = login.split_once(' ').unwrap_or_default();
    let other_words = Name::new(other_words).without_accents;
    let tests: [&dyn Fn(&Person) -> bool; 4] = [
        &|person| !login.is_empty() && person.logins.contains(&login),
        &|person| person.names.iter().any(|name| name.with_accents == with_accents),
        &|person| person.names.iter().any(|name| name.without_accents == without_accents),
        &|person| {
            person.user_names.iter().any(|user_name| user_name == first_word)
                && person.names.iter().any(|name| name.without_accents == other_words)
        },
    ];
    tests.into_iter().map(those_who).find(|found| !found.is_empty()).unwrap_or_default()
}
