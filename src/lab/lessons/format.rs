//! A lesson, as its TOML file gives it. `docs/teaching.md` describes the format.

use serde::Deserialize;

use super::fact::Fact;
use crate::{data_file, lab::selection::Part, rules::Game};

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The file's name, without `.toml`.
    #[serde(skip)]
    pub id: String,
    #[serde(rename = "version")]
    _version: u32,
    pub title: String,
    /// The position that its sandbox starts from. Without one, that is a copy of the player's.
    #[serde(default, deserialize_with = "data_file::parsed")]
    pub game: Option<Game>,
    /// Shown when the last step is done.
    pub end: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

/// Either a prediction, with `choices`, or something to do, with `until`.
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
    pub fn read(id: &str, bytes: &[u8]) -> Result<Self, String> {
        let lesson = Self { id: id.to_owned(), ..data_file::read(bytes, VERSION)? };
        if lesson.steps.is_empty() {
            return Err("it has no [[step]]".to_owned());
        }
        for (number, step) in (1..).zip(&lesson.steps) {
            let fault = if step.choices.is_empty() == step.until.is_empty() {
                "needs either `choices` or `until`, and not both"
            } else if step.until.is_empty() && !step.choices.iter().any(|choice| choice.right) {
                "has no choice with `right = true`"
            } else if step.choices.iter().any(|choice| !choice.right && choice.hint.is_none()) {
                "has a wrong choice with no `hint`"
            } else {
                continue;
            };
            return Err(format!("step {number} {fault}"));
        }
        Ok(lesson)
    }

    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.steps
            .iter()
            .flat_map(|step| step.until.iter().chain(step.wrong.iter().flat_map(|turn| &turn.when)))
    }
}

#[cfg(test)]
mod tests {
    use super::Lesson;

    #[test]
    fn a_mangled_lesson_is_refused_with_a_cause_or_can_still_be_finished() {
        let lines: Vec<_> = include_str!("../../../assets/lessons/order.toml").lines().collect();
        let mut read = 0;
        for seed in 0..2_000 {
            let (mut rng, mut lines) = (fastrand::Rng::with_seed(seed), lines.clone());
            let (from, to) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
            lines[to] = if rng.bool() { lines[from] } else { "" };
            let mut bytes = lines.join("\n").into_bytes();
            let at = rng.usize(..bytes.len());
            bytes
                .splice(at..=at, (0..rng.usize(..3)).map(|_| rng.choice(*b"=!\" [\xc3a").unwrap()));

            match Lesson::read("order", &bytes) {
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
