//! A lesson, as its TOML file gives it. The README describes the format.

use std::ops::Range;

use serde::{Deserialize, de::DeserializeOwned};
use toml::Spanned;

use super::fact::Fact;
use crate::{Sandbox, selection::Part, words::Words};

const VERSION: u32 = 2;
const BACKSLASHES: &str =
    r#"; in "double quotes" a backslash starts an escape, so use 'single' ones"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(skip)]
    pub name: String,
    version: u32,
    pub title: String,
    /// What its sandbox starts from, in the app's own notation. With none, that is the real state.
    game: Option<Spanned<String>>,
    /// Shown when the last step is done.
    pub end: String,
    /// The same idea in Unity's C#, shown with the end.
    pub twin: Option<String>,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

/// A prediction, with `choices`; something to do, with `until`; or code to write, with `check`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub say: String,
    /// The part of the lab to point at.
    pub look: Option<Part>,
    #[serde(default)]
    pub choices: Vec<Choice>,
    #[serde(default)]
    pub until: Vec<Fact>,
    #[serde(default)]
    pub wrong: Vec<WrongTurn>,
    /// The actions that it asks for, in order. Any other leaves the path. With none listed, none does.
    #[serde(rename = "do")]
    pub path: Option<Vec<Expected>>,
    /// The workbench file that the student starts from, and one that passes.
    pub code: Option<String>,
    pub answer: Option<String>,
    #[serde(default, rename = "check")]
    pub trials: Vec<Trial>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub enum Expected {
    /// Any number of steps.
    Steps,
    /// The app starts afresh.
    Reset,
    /// Any other one action, after which this holds.
    Makes(Fact),
}

impl TryFrom<String> for Expected {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.trim() {
            "step" => Ok(Self::Steps),
            "reset" => Ok(Self::Reset),
            _ => text.try_into().map(Self::Makes),
        }
    }
}

/// A game that is played against the student's code.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    /// With none, it is the lesson's.
    pub game: Option<String>,
    /// A word a frame: `wait`, or something that the app knows.
    pub play: String,
    pub expect: Vec<Fact>,
    pub hint: Option<String>,
}

impl Step {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        let made = self
            .path
            .iter()
            .flatten()
            .filter_map(|it| if let Expected::Makes(fact) = it { Some(fact) } else { None });
        self.until.iter().chain(self.wrong.iter().flat_map(|turn| &turn.when)).chain(made)
    }

    fn fault(&self) -> Option<&'static str> {
        let kinds = [self.choices.is_empty(), self.until.is_empty(), self.trials.is_empty()];
        Some(if kinds.iter().filter(|is_empty| !**is_empty).count() != 1 {
            "needs one of `choices`, `until` and `check`, and only one"
        } else if !self.choices.is_empty() && !self.choices.iter().any(|choice| choice.right) {
            "has no choice with `right = true`"
        } else if self.choices.iter().any(|choice| !choice.right && choice.hint.is_none()) {
            "has a wrong choice with no `hint`"
        } else if [&self.code, &self.answer].iter().any(|it| it.is_some() == self.trials.is_empty())
        {
            "needs `code`, `answer` and `check` together"
        } else if !self.trials.is_empty() && (self.path.is_some() || !cfg!(feature = "workbench")) {
            "has `check`, which needs the workbench and takes no `do`"
        } else {
            return None;
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub say: String,
    #[serde(default)]
    pub right: bool,
    pub hint: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrongTurn {
    pub when: Vec<Fact>,
    pub hint: String,
}

impl Lesson {
    /// Reads a lesson, or says what is wrong with it.
    pub fn read(name: &str, text: &str, sandbox: &dyn Sandbox) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct OnlyVersion {
            version: u32,
        }
        // First, because a newer file's keys would otherwise be reported as mistakes.
        let OnlyVersion { version } = parse(text)?;
        if !(1..=VERSION).contains(&version) {
            return Err(format!(
                "it has version = {version}, and this release reads versions 1 to {VERSION}"
            ));
        }

        let mut lesson = Self { name: name.to_owned(), ..parse(text)? };
        if let Some(game) = &lesson.game {
            sandbox.check_game(game.as_ref()).map_err(|cause| at(text, game.span(), &cause))?;
        }
        if lesson.steps.is_empty() {
            return Err("it has no [[step]]".to_owned());
        }
        for (number, step) in (1..).zip(&mut lesson.steps) {
            if let Some(fault) = step.fault() {
                return Err(format!("step {number} {fault}"));
            }
            // A question is about the World as it stands. Version 1 let the student change it meanwhile.
            if !step.choices.is_empty() && lesson.version > 1 {
                step.path.get_or_insert_default();
            }
        }
        Ok(lesson)
    }

    pub fn game(&self) -> Option<String> {
        self.game.clone().map(Spanned::into_inner)
    }

    /// The name of the draft that holds the user's code for a step. Steps count from 1.
    pub fn draft_name(&self, step: usize) -> String {
        format!("{} {step}", self.name)
    }

    /// Its words for `part`: translated, if there is such a message, or else as `written`.
    pub fn words(&self, words: &Words, part: &str, written: &str) -> String {
        words
            .find(&format!("lesson-{}-{part}", self.name), &[])
            .unwrap_or_else(|| written.to_owned())
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text)
        .map_err(|error| at(text, error.span().unwrap_or_default(), error.message()))
}

/// Puts the line's number and its start before a `cause`, unless that is about the whole file.
fn at(text: &str, span: Range<usize>, cause: &str) -> String {
    let Some(before) = text.get(..span.start).filter(|_| span.end > 0) else {
        return cause.to_owned();
    };
    let number = before.split('\n').count();
    let line = text.lines().nth(number - 1).unwrap_or_default().trim();
    let quoted: String = line.chars().filter(|c| !c.is_control()).take(48).collect();
    let advice = if line.contains('"') && line.contains('\\') { BACKSLASHES } else { "" };
    format!("line {number} ({quoted}): {cause}{advice}")
}

#[cfg(test)]
mod tests {
    use super::Lesson;
    use crate::sandbox::ReflectedSandbox;

    #[test]
    fn a_mangled_lesson_is_refused_with_a_cause_or_can_still_be_finished() {
        let lines: Vec<_> = include_str!("../../examples/breakout/lesson.toml").lines().collect();
        let mut read = 0;
        for seed in 0..2_000 {
            let (mut rng, mut lines) = (fastrand::Rng::with_seed(seed), lines.clone());
            let (from, to) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
            lines[to] = if rng.bool() { lines[from] } else { "" };
            let mut bytes = lines.join("\n").into_bytes();
            let at = rng.usize(..bytes.len());
            bytes
                .splice(at..=at, (0..rng.usize(..3)).map(|_| rng.choice(*b"=!\" [\xc3a").unwrap()));

            match Lesson::read("a", &String::from_utf8_lossy(&bytes), &ReflectedSandbox::default())
            {
                Ok(lesson) => {
                    read += 1;
                    let has_way_on = |step: &super::Step| {
                        !step.until.is_empty() || step.choices.iter().any(|it| it.right)
                    };
                    assert!(!lesson.steps.is_empty() && lesson.steps.iter().all(has_way_on));
                }
                Err(cause) => assert!(!cause.is_empty()),
            }
        }
        assert!((20..1_980).contains(&read), "{read}");
    }
}
