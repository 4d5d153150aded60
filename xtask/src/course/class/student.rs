//! Chooses, from all that a student handed in, the file that counts for each exercise.

use std::{cmp::Reverse, collections::BTreeSet};

use super::candidate::Candidate;
use super::download::is_archive;
use super::file_contents::CourseFiles;
use super::file_names::whole_name;
use super::senders::{Identity, Submission, Upload};
use crate::course::text::{decode, unusual_encoding};
use crate::course::verdict::{Mark, Verdicts};
use crate::course::work::{Report, WorkFile};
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
    /// Whether a Rust file, a work file or an archive of theirs could not be read.
    has_unread_work: bool,
    /// Their work files, the earliest first.
    pub work_files: Vec<WorkFile>,
    /// What the game found when it ran those files.
    pub report: Option<Report>,
    /// Each note tells of something that was guessed or skipped.
    pub notes: Vec<String>,
}

impl<'a> Student<'a> {
    /// Sorts a student's files into candidates for the exercises, work files, and everything else. Of a
    /// work file's answers, only those to the `marked` exercises are taken.
    pub fn new(
        submission: &'a Submission,
        exercises: &'a [Exercise],
        marked: &'a [Exercise],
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
        let mut work_files = Vec::new();
        let mut partly_read = BTreeSet::new();
        for upload in uploads {
            let repository = repositories.iter().find(|root| upload.entry.path.starts_with(root));
            match (upload.entry.bytes.as_deref().map(decode), repository) {
                (Ok(text), _) if WorkFile::is_work_file(&text) => {
                    let file = student.read_work_file(upload, text, marked);
                    work_files.extend(file.map(|file| (&upload.arrival, false, file)));
                }
                (Ok(code), _) if WorkFile::is_game(&code) && may_be_game(upload, repository) => {
                    let file = WorkFile::of_game(upload.entry.display(), &code);
                    student.notes.push(format!("took {} for their own game", file.name));
                    work_files.push((&upload.arrival, true, file));
                }
                (_, Some(repository)) if !is_exercise_file(upload, exercises) => {
                    partly_read.insert(repository.join("/"));
                }
                (Err(cause), _) => {
                    let name = upload.own_name.to_lowercase();
                    student.has_unread_work |=
                        is_archive(&name) || name.contains(".rs") || name.contains(".json");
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

        // A game in a file of its own counts as later than a work file that came with it.
        work_files.sort_by_key(|&(arrival, is_game, _)| (arrival, is_game));
        student.work_files = work_files.into_iter().map(|(.., file)| file).collect();
        student
    }

    /// Adds the file's answers to the candidates, or notes why it cannot be read.
    fn read_work_file(
        &mut self,
        upload: &'a Upload,
        text: String,
        marked: &'a [Exercise],
    ) -> Option<WorkFile> {
        let file = WorkFile::read(upload.entry.display(), text);
        self.has_unread_work |= file.is_err();
        let file = file.map_err(|cause| self.skip(upload, &cause)).ok()?;
        for exercise in marked {
            let candidate = |answer: Answer| Candidate::in_work_file(upload, answer.code, exercise);
            self.candidates.extend(file.answer(exercise).map(candidate));
        }
        Some(file)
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
            if *own_name != exercise.file_name() && !best.is_in_work_file {
                self.notes.push(format!("took {path} for {}", exercise.file_name()));
            }
            let encoding = entry.bytes.as_deref().ok().and_then(unusual_encoding);
            if let Some(encoding) = encoding.filter(|_| !best.is_in_work_file) {
                self.notes.push(format!("read {path} as {encoding}"));
            }
            for other in rivals.filter(|other| !other.is_untouched && !other.is_in_work_file) {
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

/// A repository may be the project that the studio saves, which has the game in `src/main.rs`.
fn may_be_game(upload: &Upload, repository: Option<&&[String]>) -> bool {
    repository.is_none_or(|root| upload.entry.path[root.len()..] == ["src", "main.rs"])
}

/// In a repository, only the student's own copies of the exercises are answers.
fn is_exercise_file(upload: &Upload, exercises: &[Exercise]) -> bool {
    let folders = &upload.entry.path[1..upload.entry.path.len().max(2) - 1];
    let is_course_file = folders.iter().any(|folder| COURSE_FOLDERS.contains(&folder.as_str()));
    let is_backup = upload.own_name.contains(".rs.old");
    whole_name(&upload.own_name, exercises).is_some() && !is_course_file && !is_backup
}
