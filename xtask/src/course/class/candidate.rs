//! Decides which exercise a file answers. Its name and its contents each suggest some. If they disagree,
//! the file is marked against each in turn, and it answers the one whose check it passes.

use std::cmp::Reverse;

use super::file_contents::CourseFiles;
use super::file_names::{self, WholeName};
use super::senders::Upload;
use crate::course::verdict::{Status, Verdicts};
use crate::course::{Answer, Exercise};

/// A file that may be the answer to an exercise.
pub struct Candidate<'a> {
    pub upload: &'a Upload,
    code: String,
    /// Whether the file only came along with the rest of a repository.
    pub is_untouched: bool,
    pub is_in_work_file: bool,
    whole_name: Option<WholeName<'a>>,
    /// The exercise that the file is taken for, unless it passes the check of one of the `others`.
    likeliest: &'a Exercise,
    others: Vec<&'a Exercise>,
    /// Whether the file's name or its title line points to an exercise, and not only its words.
    is_labelled: bool,
}

impl<'a> Candidate<'a> {
    /// Returns nothing for a file that neither is named nor looks like any exercise.
    pub fn new(
        upload: &'a Upload,
        code: String,
        exercises: &'a [Exercise],
        course: &CourseFiles<'a>,
    ) -> Option<Self> {
        let whole_name = file_names::whole_name(&upload.own_name, exercises);
        let titled = course.by_title(&code);
        let most_similar = if titled.is_some() { None } else { course.most_similar(&code) };
        let partly_named = match whole_name {
            Some(_) => Vec::new(),
            None => file_names::partly_named(&upload.own_name, exercises),
        };
        let is_labelled = titled.is_some() || whole_name.is_some() || !partly_named.is_empty();

        // The strongest evidence comes first. A number alone is the weakest, as it may be the week's.
        let evidence = [titled, whole_name.map(|name| name.exercise), most_similar];
        let mut guesses = Vec::new();
        for exercise in evidence.into_iter().flatten().chain(partly_named) {
            if !guesses.contains(&exercise) {
                guesses.push(exercise);
            }
        }
        let (&likeliest, others) = guesses.split_first()?;
        let others = others.to_vec();
        Some(Self { whole_name, others, is_labelled, ..Self::plain(upload, code, likeliest) })
    }

    /// A student's work files are merged, so each answer in them is marked, and one that passes counts.
    pub fn in_work_file(upload: &'a Upload, code: String, exercise: &'a Exercise) -> Self {
        Self { is_in_work_file: true, ..Self::plain(upload, code, exercise) }
    }

    fn plain(upload: &'a Upload, code: String, likeliest: &'a Exercise) -> Self {
        Self {
            upload,
            code,
            is_untouched: false,
            is_in_work_file: false,
            whole_name: None,
            likeliest,
            others: Vec::new(),
            is_labelled: false,
        }
    }

    /// The instructions are not compared, because an earlier handout may have them in other words.
    pub fn is_as_handed_out(&self) -> bool {
        let original = self.whole_name.and_then(|name| name.exercise.original());
        let is_work = |line: &&str| !line.starts_with("//!");
        let work = self.code.lines().filter(is_work);
        original.is_some_and(|original| work.eq(original.code.lines().filter(is_work)))
    }

    /// Returns the answer whose verdict is needed next, while it is not known what the file answers.
    pub fn next_to_mark(&self, verdicts: &Verdicts) -> Option<Answer> {
        let is_evident = self.is_labelled && self.others.is_empty();
        if is_evident || self.passed_exercise(verdicts).is_some() {
            return None;
        }
        let mut answers = self.guesses().map(|exercise| self.as_answer_to(exercise));
        answers.find(|answer| !verdicts.contains_key(answer))
    }

    pub fn exercise(&self, verdicts: &Verdicts) -> &'a Exercise {
        self.passed_exercise(verdicts).unwrap_or(self.likeliest)
    }

    /// Of the candidates for one exercise, the one with the highest rank counts.
    pub fn rank(&self, verdicts: &Verdicts) -> impl Ord + use<'a> {
        // A file that may have been meant for something else does not displace one that was not.
        let is_misnamed =
            self.whole_name.is_some_and(|name| name.exercise != self.exercise(verdicts));
        let has_passed = self.passed_exercise(verdicts).is_some();
        let is_certain = has_passed || self.is_in_work_file || (self.is_labelled && !is_misnamed);
        let Upload { arrival, entry, .. } = self.upload;
        let copy = self.whole_name.filter(|_| !is_misnamed).map(|name| name.copy);
        (
            self.is_in_work_file && has_passed,
            !self.is_untouched,
            is_certain,
            arrival,
            copy,
            Reverse(entry.path.len()),
        )
    }

    pub fn as_answer_to(&self, exercise: &Exercise) -> Answer {
        Answer { exercise: exercise.clone(), code: self.code.clone() }
    }

    fn guesses(&self) -> impl Iterator<Item = &'a Exercise> {
        [self.likeliest].into_iter().chain(self.others.iter().copied())
    }

    fn passed_exercise(&self, verdicts: &Verdicts) -> Option<&'a Exercise> {
        self.guesses().find(|exercise| {
            let verdict = verdicts.get(&self.as_answer_to(exercise));
            verdict.is_some_and(|verdict| verdict.status == Status::Passed)
        })
    }
}
