//! A file for each student. It has nothing of any other student's, and not the seed.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result};

use super::{Verdicts, gradebook, lessons::Report, student::Student};
use crate::course::{Exercise, text::printable};

pub fn write_all(
    folder: &Path,
    students: &[Student],
    exercises: &[Exercise],
    verdicts: &Verdicts,
) -> Result<()> {
    let mut taken = BTreeSet::new();
    for student in students {
        let path = folder.join(file_name(&student.name, &mut taken));
        let text = printable(&feedback(student, exercises, verdicts));
        fs::write(&path, format!("\u{feff}{text}"))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// A name that every system allows, and that differs from those `taken` by more than case.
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

fn feedback(student: &Student, exercises: &[Exercise], verdicts: &Verdicts) -> String {
    let out_of = exercises.iter().filter(|it| !it.is_practice()).count();
    let total = gradebook::total(student, exercises, verdicts);
    let (mut table, mut details) = (String::new(), String::new());
    for exercise in exercises {
        let verdict = gradebook::verdict_of(student, exercise, verdicts);
        let practice = if exercise.is_practice() { " (practice)" } else { "" };
        table += &format!("{:24}{}{practice}\n", exercise.name, verdict.kind.words());
        if !verdict.is_pass() && !verdict.details.is_empty() {
            details += &format!(
                "\n== {}: {}\n\n{}\n",
                exercise.file(),
                verdict.kind.words(),
                verdict.details
            );
        }
    }
    let mut text = format!("{}: {total} of {out_of} marks\n\n{table}{details}", student.name);
    text.extend(student.lessons.as_ref().map(lessons));
    if !student.notes.is_empty() {
        text += &format!("\n== Your files\n\n{}\n", student.notes.join("\n"));
    }
    text
}

fn lessons(report: &Report) -> String {
    let mut text = "\n== Lessons\n\nThat a lesson is finished is your own word. The code of each task was run again.\n\n".to_owned();
    for lesson in &report.lessons {
        text += &format!(
            "{:24}{}\n",
            lesson.name,
            if lesson.finished { "finished" } else { "not finished" }
        );
        for task in &lesson.tasks {
            text += &format!("    task in step {}: {}\n", task.step, task.verdict);
        }
    }
    text
}
