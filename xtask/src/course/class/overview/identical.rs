//! Finds answers that are the same but for their comments and spacing, and are not simply the obvious one.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::course::{class::student::Student, text::decode};
use crate::{files, shell::root};

/// These folders have the code and the hints that the course gives, and its model answers.
const COURSE_FOLDERS: [&str; 6] = [
    "assets/exercises",
    "assets/tutorials",
    "assets/workbench",
    "exercises/hints",
    "exercises/originals",
    "exercises/solutions",
];
/// A phrase is this many tokens in a row.
const PHRASE_LENGTH: usize = 4;
/// Putting the hints together in the plainest way makes fewer new phrases than this.
const MIN_NEW_PHRASES: usize = 25;
/// A shorter name, such as the `o` of `|o|`, is one that two students may well both choose.
const MIN_NAME_LENGTH: usize = 3;
/// If this many have an answer, and are over half of those who have any, it has been shown in class.
const MIN_MAJORITY: usize = 5;

pub struct IdenticalAnswers<'a> {
    /// The name of the exercise.
    pub title: &'a str,
    /// The first student's file.
    pub code: &'a str,
    pub students: Vec<&'a str>,
}

pub fn find<'a>(students: &'a [Student]) -> Result<Vec<IdenticalAnswers<'a>>> {
    let mut groups = BTreeMap::new();
    let mut answer_counts = BTreeMap::<_, usize>::new();
    for student in students {
        let exercises =
            student.answers.iter().map(|answer| (&*answer.exercise.name, &*answer.code));
        let game = student.report.as_ref().and_then(|report| report.game.as_ref());
        for (title, code) in exercises.chain(game.map(|game| ("Their own game", &*game.code))) {
            *answer_counts.entry(title).or_default() += 1;
            let group = groups.entry((title, tokens(code)));
            let group = group.or_insert(IdenticalAnswers { title, code, students: Vec::new() });
            group.students.push(&student.name);
        }
    }
    let course = CourseCode::read()?;
    groups.retain(|(title, tokens), group| {
        let count = group.students.len();
        let is_majority = count >= MIN_MAJORITY && 2 * count > answer_counts[title];
        count > 1 && !is_majority && !course.leads_to(tokens)
    });
    Ok(groups.into_values().collect())
}

/// The words and the phrases of the course's own files.
#[derive(Default)]
struct CourseCode {
    words: BTreeSet<String>,
    phrases: BTreeSet<Vec<String>>,
}

impl CourseCode {
    fn read() -> Result<Self> {
        let mut course = Self::default();
        for folder in
            COURSE_FOLDERS.map(|folder| root().join(folder)).iter().filter(|path| path.is_dir())
        {
            for file in files::list(folder)?.iter().filter(|file| !file.starts_with("variants")) {
                let text = decode(&files::read(&folder.join(file))?);
                let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                course.words.extend(words.map(str::to_owned));
                // A hint and a comment have their code between backticks.
                for code in text.split('`').skip(1).step_by(2).chain([&*text]) {
                    let tokens = tokens(&code.replace('…', ""));
                    course.phrases.extend(tokens.windows(PHRASE_LENGTH).map(<[_]>::to_vec));
                }
            }
        }
        Ok(course)
    }

    /// Whether an answer has no name of its own, and is put together from the course's phrases.
    fn leads_to(&self, tokens: &[String]) -> bool {
        let is_own_name = |token: &String| {
            token.len() >= MIN_NAME_LENGTH
                && token.starts_with(char::is_alphabetic)
                && !self.words.contains(token)
        };
        let phrases = tokens.windows(PHRASE_LENGTH);
        let new_phrases: BTreeSet<_> =
            phrases.filter(|&phrase| !self.phrases.contains(phrase)).collect();
        !tokens.iter().any(is_own_name) && new_phrases.len() < MIN_NEW_PHRASES
    }
}

/// Lists the tokens of `code`. Comments are left out, and so are commas, since rustfmt adds and removes
/// some as it breaks lines. Text that is not made of Rust's tokens has none.
fn tokens(code: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    // Each entry is the rest of a group, and its closing bracket.
    let mut open_groups = vec![(code.parse::<TokenStream>().unwrap_or_default().into_iter(), "")];
    while let Some((rest, closing)) = open_groups.last_mut() {
        match rest.next() {
            None => {
                tokens.push((*closing).to_owned());
                open_groups.pop();
            }
            // A doc comment arrives as the attribute `#[doc = "…"]` or `#![doc = "…"]`.
            Some(TokenTree::Group(group)) if is_doc(group.stream()) => {
                while tokens.pop_if(|token| token == "#" || token == "!").is_some() {}
            }
            Some(TokenTree::Group(group)) => {
                let (opening, closing) = match group.delimiter() {
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
                };
                tokens.push(opening.to_owned());
                open_groups.push((group.stream().into_iter(), closing));
            }
            Some(token) => tokens.push(token.to_string()),
        }
    }
    tokens.retain(|token| !token.is_empty() && token != ",");
    tokens
}

fn is_doc(attribute: TokenStream) -> bool {
    matches!(attribute.into_iter().next(), Some(TokenTree::Ident(name)) if name == "doc")
}
