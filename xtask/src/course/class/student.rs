//! Chooses, from all that a student handed in, the file that counts for each exercise.

use std::{cmp::Reverse, collections::BTreeSet};

use super::candidate::Candidate;
use super::download::is_archive;
use super::file_contents::CourseFiles;
use super::file_names::whole_name;
use super::lessons::{self, Report};
use super::senders::{Identity, Submission, Upload};
use crate::course::text::{decode, unusual_encoding};
use crate::course::verdict::{Mark, Verdicts};
use crate::course::{Answer, Exercise};

/// These are the course's own folders in `exercises`, whose files have the exercises' names.
const COURSE_FOLDERS: [&str; 5] = ["checks", "examples", "hints", "originals", "solutions"];

#[derive(Default)]
pub struct Student<'a> {
    pub name: String,
    pub identity: Identity,
    pub candidates: Vec<Candidate<'a>>,
    /// The candidates that count.
    pub answers: Vec<Answer>,
    /// Once the answers have been marked, there is a mark for every exercise.
    pub marks: Vec<Mark>,
    /// Whether a Rust file or an archive of theirs could not be read.
    has_unread_work: bool,
    /// The text of their file of lessons.
    pub lesson_file: Option<String>,
    /// What the game found when it ran that file.
    pub lessons: Option<Report>,
    /// Each note tells of something that was guessed or skipped.
    pub notes: Vec<String>,
}

impl<'a> Student<'a> {
    /// Sorts a student's files into candidates for the exercises, lessons, and everything else.
    pub fn new(
        submission: &'a Submission,
        exercises: &'a [Exercise],
        course: &CourseFiles<'a>,
    ) -> Self {
        let Submission { name, identity, uploads, notes } = submission;
        let mut student = Self {
            name: name.clone(),
            identity: identity.clone(),
            notes: notes.clone(),
            ..Self::default()
        };

        let manifests = uploads.iter().filter(|upload| upload.entry.name() == "Cargo.toml");
        let repositories: BTreeSet<_> =
            manifests.filter_map(|manifest| Some(manifest.entry.path.split_last()?.1)).collect();
        let mut lesson_files = Vec::new();
        let mut partly_read = BTreeSet::new();
        for upload in uploads {
            let repository = repositories.iter().find(|root| upload.entry.path.starts_with(root));
            match (upload.entry.bytes.as_deref().map(decode), repository) {
                (Ok(text), _) if lessons::is_lesson_file(&text) => {
                    lesson_files.push((upload, text))
                }
                (_, Some(repository)) if !is_exercise_file(upload, exercises) => {
                    partly_read.insert(repository.join("/"));
                }
                (Err(cause), _) => {
                    let name = upload.own_name.to_lowercase();
                    student.has_unread_work |= is_archive(&name) || name.contains(".rs");
                    student.skip(upload, cause);
                }
                (Ok(code), _) => match Candidate::new(upload, code, exercises, course) {
                    Some(mut candidate) => {
                        candidate.is_untouched =
                            repository.is_some() && candidate.is_as_handed_out();
                        student.candidates.push(candidate);
                    }
                    None => student.skip(upload, "it is no exercise that is known"),
                },
            }
        }
        for root in partly_read {
            let note = format!("{root} is a repository: only its exercise files were read");
            student.notes.push(note);
        }

        lesson_files.sort_by_key(|(upload, text)| (&upload.arrival, text.len()));
        student.lesson_file = lesson_files.pop().map(|(_, text)| text);
        for (upload, _) in lesson_files {
            student.skip(upload, "there is a later or longer file of lessons");
        }
        student
    }

    /// Takes the best candidate for each of `exercises` as the answer, and notes the others.
    pub fn choose_answers(&mut self, exercises: &[Exercise], verdicts: &Verdicts) {
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.sort_by_cached_key(|candidate| Reverse(candidate.rank(verdicts)));
        for exercise in exercises {
            let mut rivals = candidates.iter().filter(|file| file.exercise(verdicts) == exercise);
            let Some(best) = rivals.next() else { continue };
            let Upload { entry, own_name, .. } = best.upload;
            let path = entry.display();
            if *own_name != exercise.file_name() {
                self.notes.push(format!("took {path} for {}", exercise.file_name()));
            }
            if let Some(encoding) = entry.bytes.as_deref().ok().and_then(unusual_encoding) {
                self.notes.push(format!("read {path} as {encoding}"));
            }
            for other in rivals.filter(|other| !other.is_untouched) {
                self.skip(other.upload, &format!("{path} counts in its place"));
            }
            self.answers.push(best.as_answer_to(exercise));
        }
    }

    fn skip(&mut self, upload: &Upload, cause: &str) {
        self.notes.push(format!("skipped {}: {cause}", upload.entry.display()));
    }

    /// Counts the exercises that passed. Practice is no part of the total.
    pub fn total(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_pass() && !mark.exercise.is_practice()).count()
    }

    /// Returns the total if it can be trusted, or else the reason why a person must look at the files.
    pub fn certain_total(&self) -> Result<usize, &'static str> {
        if self.answers.is_empty() {
            Err("no answer was found in their files")
        } else if self.has_unread_work && self.marks.iter().any(Mark::is_missing) {
            Err("a file that could not be read may have an answer that is missing")
        } else {
            Ok(self.total())
        }
    }
}

/// In a repository, only the student's own copies of the exercises are answers.
fn is_exercise_file(upload: &Upload, exercises: &[Exercise]) -> bool {
    let folders = &upload.entry.path[1..upload.entry.path.len().max(2) - 1];
    let is_course_file = folders.iter().any(|folder| COURSE_FOLDERS.contains(&folder.as_str()));
    let is_backup = upload.own_name.contains(".rs.old");
    whole_name(&upload.own_name, exercises).is_some() && !is_course_file && !is_backup
}
