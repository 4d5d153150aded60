//! Finds which exercise a file's code looks like, by comparing it with the course's own files.

use std::collections::BTreeSet;

use crate::course::Exercise;

/// A file with a smaller share of words in common with an exercise is taken for something else.
const MIN_SIMILARITY: f32 = 0.4;

type Words = BTreeSet<String>;

pub struct CourseFiles<'a>(Vec<KnownFile<'a>>);

/// An exercise as it is handed out, or its model answer.
struct KnownFile<'a> {
    exercise: &'a Exercise,
    code: String,
    words: Words,
}

impl<'a> CourseFiles<'a> {
    pub fn read(exercises: &'a [Exercise]) -> Self {
        let mut files = Vec::new();
        for exercise in exercises {
            let original = exercise.original().or_else(|| exercise.answer_in("exercises"));
            for answer in original.into_iter().chain(exercise.answer_in("exercises/solutions")) {
                files.push(KnownFile { exercise, words: words(&answer.code), code: answer.code });
            }
        }
        Self(files)
    }

    /// Finds the exercise whose title, which is its first line, is still in `code`.
    pub fn by_title(&self, code: &str) -> Option<&'a Exercise> {
        let mut comments = code.lines().filter(|line| line.starts_with("//!"));
        let is_title = |comment: &str, file: &KnownFile| {
            let title = file.code.lines().next().unwrap_or_default();
            title.starts_with("//! ") && comment.starts_with(title)
        };
        let file = comments.find_map(|comment| self.0.iter().find(|file| is_title(comment, file)));
        Some(file?.exercise)
    }

    /// Finds the exercise that has the largest share of its words in common with `code`.
    pub fn most_similar(&self, code: &str) -> Option<&'a Exercise> {
        let words = words(code);
        let similarity = |file: &KnownFile| {
            let shared = file.words.intersection(&words).count();
            shared as f32 / file.words.union(&words).count() as f32
        };
        let scores = self.0.iter().map(|file| (similarity(file), file.exercise));
        let similar = scores.filter(|&(score, _)| score >= MIN_SIMILARITY);
        let (_, exercise) = similar.max_by(|(first, _), (second, _)| first.total_cmp(second))?;
        Some(exercise)
    }
}

/// Returns the names and keywords in `code`, without those in its line comments.
fn words(code: &str) -> Words {
    let lines = code.lines().map(|line| line.split("//").next().unwrap_or_default());
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| word.starts_with(char::is_alphabetic)).map(str::to_owned).collect()
}
