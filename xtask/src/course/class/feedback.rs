//! Writes a file of feedback for each student. It has nothing of any other student's, and not the seed.

use std::{collections::BTreeSet, path::Path};

use anyhow::Result;

use super::student::Student;
use crate::course::{page::Page, text::printable, verdict::Mark};
use crate::files;

pub fn write_all(folder: &Path, students: &[Student], page: &Page) -> Result<()> {
    let mut taken = BTreeSet::new();
    for student in students {
        let path = folder.join(file_name(&student.name, &mut taken));
        files::write(&path, format!("\u{feff}{}", printable(&feedback(student, page))))?;
    }
    Ok(())
}

/// Returns a name that every system allows, and that differs from those `taken` by more than case.
fn file_name(student: &str, taken: &mut BTreeSet<String>) -> String {
    let allowed = |c: char| if c.is_alphanumeric() || " -()".contains(c) { c } else { '_' };
    let mut stem: String = student.chars().map(allowed).take(50).collect();
    let letters = stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_lowercase();
    if stem.is_empty() || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&letters.as_str()) {
        stem.push('_');
    }
    let numbered = (2..).map(|number| format!("{stem} {number}.txt"));
    let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}

fn feedback(student: &Student, page: &Page) -> String {
    let out_of = student.marks.iter().filter(|mark| !mark.exercise.is_practice()).count();
    let mut text = format!("{}: {} of {out_of} marks\n\n", student.name, student.total());
    text.extend(student.marks.iter().map(|mark| format!("{mark}\n")));
    for mark @ Mark { exercise, verdict, .. } in &student.marks {
        if !mark.is_pass() && !verdict.details.is_empty() {
            let status = verdict.status.label();
            text += &format!("\n== {}: {status}\n\n{}\n", exercise.file_name(), verdict.details);
            let action = if verdict.replay.is_empty() { "Open it" } else { "Replay it" };
            text.extend(page.link_to_failure(mark).map(|link| format!("\n{action}: {link}\n")));
        }
    }
    text.extend(student.report.as_ref().map(|report| report.feedback(page)));
    if !student.notes.is_empty() {
        text += &format!("\n== Your files\n\n{}\n", student.notes.join("\n"));
    }
    text
}
