//! A lesson, as its TOML file gives it. The README describes the format.

use std::ops::Range;

use serde::{Deserialize, de::DeserializeOwned};
use toml::Spanned;

use super::fact::{Fact, Subject};
use crate::{sandbox::Sandbox, translations::Translations, workbench};

const VERSION: u32 = 3;
const BACKSLASHES: &str =
    r#"; in "double quotes" a backslash starts an escape, so use 'single' ones"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(skip)]
    pub name: String,
    /// Why no student could finish it, if the check has found a reason.
    #[serde(skip)]
    pub error: Option<String>,
    version: u32,
    pub title: String,
    /// What its sandbox starts from, in the app's own notation. With none, that is the real state.
    game: Option<Spanned<String>>,
    /// The text that is shown when the last step is done.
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
    /// The actions that it asks for, in order. Any other action leaves the path. With no list, anything goes.
    #[serde(rename = "do")]
    pub path: Option<Vec<Expected>>,
    /// The workbench file that the student starts from, and one that passes.
    pub code: Option<String>,
    pub answer: Option<String>,
    /// The student asks for these one at a time, in a task.
    #[serde(default)]
    pub hints: Vec<String>,
    #[serde(default, rename = "check")]
    pub trials: Vec<Trial>,
}

/// A part of the lab, as a step's `look` names it.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Pipeline,
    Steps,
    Source,
    Entities,
    Resources,
    Archetypes,
    Parallel,
    Experiments,
    Lessons,
    Query,
    Workbench,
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
    /// With no game of its own, it starts from the lesson's.
    pub game: Option<String>,
    /// One word for each frame: `wait`, or something that the app knows.
    pub play: String,
    pub expect: Vec<Fact>,
    pub hint: Option<String>,
}

impl Step {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        let made = self.path.iter().flatten().filter_map(|action| match action {
            Expected::Makes(fact) => Some(fact),
            Expected::Steps | Expected::Reset => None,
        });
        self.until.iter().chain(self.wrong.iter().flat_map(|turn| &turn.when)).chain(made)
    }

    fn error(&self) -> Option<&'static str> {
        let is_task = !self.trials.is_empty();
        let kinds = [!self.choices.is_empty(), !self.until.is_empty(), is_task];
        Some(if kinds.into_iter().filter(|&is_kind| is_kind).count() != 1 {
            "needs one of `choices`, `until` and `check`, and only one"
        } else if !self.choices.is_empty() && !self.choices.iter().any(|choice| choice.right) {
            "has no choice with `right = true`"
        } else if self.choices.iter().any(|choice| !choice.right && choice.hint.is_none()) {
            "has a wrong choice with no `hint`"
        } else if self.code.is_some() != is_task || self.answer.is_some() != is_task {
            "needs `code`, `answer` and `check` together"
        } else if !is_task && !self.hints.is_empty() {
            "has `hints`, which are only for a step with `check`"
        } else if is_task && (self.path.is_some() || !workbench::IS_ENABLED) {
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

impl WrongTurn {
    /// Whether it is about what has been selected or typed as a query.
    pub fn is_about_looking(&self) -> bool {
        self.when.iter().any(|fact| matches!(fact.subject, Subject::Selected | Subject::Matched))
    }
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
            if let Some(error) = step.error() {
                return Err(format!("step {number} {error}"));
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

    /// Its text for `part`: translated, if there is such a message, or else as `written`.
    pub fn text(&self, translations: &Translations, part: &str, written: &str) -> String {
        let id = format!("lesson-{}-{part}", self.name);
        translations.find(&id, &[]).unwrap_or_else(|| written.to_owned())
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
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut lines = lines.clone();
            let [from, to] = [(); 2].map(|()| rng.usize(..lines.len()));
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
                        !step.until.is_empty() || step.choices.iter().any(|choice| choice.right)
                    };
                    assert!(!lesson.steps.is_empty() && lesson.steps.iter().all(has_way_on));
                }
                Err(cause) => assert!(!cause.is_empty()),
            }
        }
        assert!((20..1_980).contains(&read), "{read}");
    }
}
