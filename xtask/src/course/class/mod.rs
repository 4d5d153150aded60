//! `cargo xtask grade --class` turns a download of students' files into a gradebook.
//!
//! | Step | In |
//! |---|---|
//! | read folders and archives into memory | [`download`] |
//! | find whose each file is | [`course_systems`], [`senders`] |
//! | find which exercise it answers | [`file_names`], [`file_contents`], [`candidate`] |
//! | choose the files that count, and mark them | [`student`], [`marking`] |
//! | write the marks and the feedback | [`gradebook`], [`roster`], [`feedback`], [`overview`] |

mod candidate;
mod course_systems;
mod download;
mod feedback;
mod file_contents;
mod file_names;
mod gradebook;
mod marking;
mod overview;
mod roster;
mod senders;
mod student;

use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

pub use self::roster::Roster;
use self::{file_contents::CourseFiles, student::Student};
use super::{Exercise, marker::Marker, page::Page, text::one_line};
use crate::files;

pub struct Options<'a> {
    /// The folder or the archive of the students' files.
    pub download: &'a Path,
    /// The file to write the marks to. The other results go beside it.
    pub gradebook: &'a Path,
    /// A course system's own gradebook, which is written there with the marks in it.
    pub roster: Option<Roster>,
    /// The exercises to mark.
    pub exercises: &'a [Exercise],
    pub seed: u64,
    pub page: &'a Page,
}

pub fn run(options: Options) -> Result<()> {
    let Options { download, gradebook, roster, exercises, seed, page } = options;
    let gradebook = path::absolute(gradebook).context("--csv needs a file")?;
    let stem = gradebook.file_stem().unwrap_or_default().display();
    let exercise_table = gradebook.with_file_name(format!("{stem}-exercises.csv"));
    let lesson_table = gradebook.with_file_name(format!("{stem}-lessons.csv"));
    let assignment_table = gradebook.with_file_name(format!("{stem}-assignment.csv"));
    let overview = gradebook.with_file_name(format!("{stem}-overview.html"));
    let feedback = gradebook.with_file_name(format!("{stem}-feedback"));
    let notes_file = gradebook.with_file_name(format!("{stem}-notes.txt"));

    // A file is recognised as any of the course's exercises, even one that is not to be marked.
    let all_exercises = Exercise::all()?;
    let results = [
        &gradebook,
        &exercise_table,
        &lesson_table,
        &assignment_table,
        &overview,
        &feedback,
        &notes_file,
    ];
    let entries = download::read(download, &results)?;
    let mut notes = Vec::new();
    let submissions = senders::group(entries, &all_exercises, &mut notes);
    ensure!(
        !submissions.is_empty(),
        "there are no students in {}. For one student's files, use --from{}",
        download.display(),
        notes.iter().map(|note| format!("\n  {}", one_line(note))).collect::<String>()
    );
    let course = CourseFiles::read(&all_exercises);
    let new_student = |submission| Student::new(submission, &all_exercises, exercises, &course);
    let mut students: Vec<_> = submissions.iter().map(new_student).collect();

    // A spreadsheet program may have the gradebook locked, so try it before any marking.
    let locked = || format!("cannot write {}: is it open in another program?", gradebook.display());
    fs::create_dir_all(&feedback).with_context(locked)?;
    fs::File::options().append(true).create(true).open(&gradebook).with_context(locked)?;

    let mut marker = Marker::new(seed)?;
    let confinement = marker.confine()?;
    eprintln!("{confinement}");
    marking::mark_all(&marker, &mut students, exercises)?;
    marking::run_work_files(&mut students, marker.compiler.libraries.scratch.path())?;
    for student in &students {
        notes.extend(student.notes.iter().map(|note| format!("{}: {note}", student.name)));
    }

    if let Some(roster) = &roster {
        files::write(&gradebook, roster.with_marks(&students, &mut notes))?;
        gradebook::write_marks(&exercise_table, &students, exercises)?;
    } else {
        gradebook::write_marks(&gradebook, &students, exercises)?;
    }
    feedback::write_all(&feedback, &students, page)?;
    overview::write(&overview, &students, exercises, page)?;
    let notes: String = notes.iter().map(|note| one_line(note) + "\n").collect();
    let heading = format!("{confinement}\nTo repeat this marking: --seed {seed}\n");
    files::write(&notes_file, format!("\u{feff}{heading}\n{notes}"))?;

    if !notes.is_empty() {
        println!("\nGuessed or skipped:\n{notes}");
    }
    let out_of = exercises.iter().filter(|exercise| !exercise.is_practice()).count();
    println!("{heading}The totals are out of {out_of}.\n\nGradebook: {}", gradebook.display());
    if roster.is_some() {
        println!("Exercises: {}", exercise_table.display());
    }
    if students.iter().any(|student| student.report.is_some()) {
        gradebook::write_lessons(&lesson_table, &students)?;
        gradebook::write_assignment(&assignment_table, &students, page)?;
        println!(
            "Lessons:   {}\nGames:     {}",
            lesson_table.display(),
            assignment_table.display()
        );
    }
    println!("Overview:  {}", overview.display());
    println!("Feedback:  {}\nNotes:     {}", feedback.display(), notes_file.display());
    Ok(())
}
