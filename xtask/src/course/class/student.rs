//! Chooses, from all that a student handed in, the file that counts for each exercise.

use std::{cmp::Reverse, collections::BTreeSet, fs};

use super::{
    file_names::{self, Match},
    lessons::{self, Report},
    senders::{Submission, Upload},
};
use crate::course::{Answer, Exercise, text::decode};

/// The course's own folders in `exercises`, whose files have the exercises' names.
const NOT_ANSWERS: [&str; 5] = ["checks", "examples", "hints", "originals", "solutions"];

pub struct Student {
    pub name: String,
    pub answers: Vec<Answer>,
    /// The text of their file of lessons, and then what running it showed.
    pub lesson_file: Option<String>,
    pub lessons: Option<Report>,
    /// What was guessed or skipped.
    pub notes: Vec<String>,
}

/// A file that may be the answer to an exercise.
struct Candidate<'a> {
    upload: &'a Upload,
    found: Match<'a>,
    code: String,
    encoding: Option<&'static str>,
    /// It only came along with the rest of a repository.
    is_untouched: bool,
}

impl Candidate<'_> {
    /// The highest counts.
    fn rank(&self) -> impl Ord + use<> {
        let depth = Reverse(self.upload.entry.path.len());
        (!self.is_untouched, self.upload.number, self.found.is_whole, self.found.copy, depth)
    }
}

impl Student {
    pub fn new(submission: Submission, exercises: &[Exercise]) -> Self {
        let Submission { name, mut files, notes } = submission;
        let mut student =
            Self { name, answers: Vec::new(), lesson_file: None, lessons: None, notes };
        files.sort_by_key(|upload| upload.number);

        let manifests = files.iter().filter(|it| it.entry.name() == "Cargo.toml");
        let repositories: BTreeSet<_> =
            manifests.filter_map(|it| Some(it.entry.path.split_last()?.1)).collect();
        let (mut candidates, mut lesson_files, mut unread) =
            (Vec::new(), Vec::new(), BTreeSet::new());
        for upload in &files {
            let repository = repositories.iter().find(|it| upload.entry.path.starts_with(it));
            let text = upload.entry.bytes.as_ref().map(|bytes| decode(bytes));
            if let Ok((text, _)) = &text
                && lessons::is_lesson_file(text)
            {
                lesson_files.push((upload, text.clone()));
                continue;
            }
            let is_named = file_names::exercise_of(&upload.own_name, exercises);
            let found = match repository {
                Some(_) => is_named.filter(|it| it.is_whole && !is_the_courses(upload)),
                None => is_named.or_else(|| by_first_line(&text.as_ref().ok()?.0, exercises)),
            };
            match (found, text, repository) {
                (Some(found), Ok((code, encoding)), _) => {
                    let is_untouched = repository.is_some()
                        && original(found.exercise) == Some(code.replace('\r', ""));
                    candidates.push(Candidate { upload, found, code, encoding, is_untouched });
                }
                (None, _, Some(repository)) => drop(unread.insert(repository.join("/"))),
                (_, Err(cause), _) => student.skip(upload, cause),
                (None, Ok(_), None) => student.skip(upload, "it is no exercise that is known"),
            }
        }
        for repository in unread {
            student
                .notes
                .push(format!("{repository} is a repository: only its exercise files were read"));
        }

        candidates.sort_by_key(|candidate| Reverse(candidate.rank()));
        for exercise in exercises {
            student.choose(candidates.iter().filter(|it| it.found.exercise == exercise));
        }
        lesson_files.sort_by_key(|(upload, text)| (upload.number, text.len()));
        student.lesson_file = lesson_files.pop().map(|(_, text)| text);
        for (upload, _) in lesson_files {
            student.skip(upload, "there is a later or longer file of lessons");
        }
        student
    }

    fn choose<'a>(&mut self, mut candidates: impl Iterator<Item = &'a Candidate<'a>>) {
        let Some(best) = candidates.next() else { return };
        let (exercise, shown) = (best.found.exercise, best.upload.entry.shown());
        if best.upload.own_name != exercise.file() {
            self.notes.push(format!("took {shown} for {}", exercise.file()));
        }
        if let Some(encoding) = best.encoding {
            self.notes.push(format!("read {shown} as {encoding}"));
        }
        for other in candidates.filter(|it| !it.is_untouched) {
            self.skip(other.upload, &format!("{shown} counts in its place"));
        }
        self.answers.push(Answer { exercise: exercise.clone(), code: best.code.clone() });
    }

    fn skip(&mut self, upload: &Upload, cause: &str) {
        self.notes.push(format!("skipped {}: {cause}", upload.entry.shown()));
    }

    pub fn answer(&self, exercise: &Exercise) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.exercise == *exercise)
    }
}

fn is_the_courses(upload: &Upload) -> bool {
    let folders = &upload.entry.path[1..upload.entry.path.len().max(2) - 1];
    folders.iter().any(|folder| NOT_ANSWERS.contains(&folder.as_str()))
        || upload.own_name.contains(".rs.old")
}

fn original(exercise: &Exercise) -> Option<String> {
    fs::read_to_string(exercise.original_path()).ok().map(|text| text.replace('\r', ""))
}

/// A file that was renamed still begins with its exercise's title.
fn by_first_line<'a>(code: &str, exercises: &'a [Exercise]) -> Option<Match<'a>> {
    let is_it = |it: &&Exercise| {
        original(it)
            .is_some_and(|it| it.lines().next().is_some_and(|title| code.starts_with(title)))
    };
    Some(Match { exercise: exercises.iter().find(is_it)?, is_whole: false, copy: 0 })
}
