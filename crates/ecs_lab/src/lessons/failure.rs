//! Why a student's code does not pass a task, in plain words.

use super::{
    Step,
    fact::{Fact, NONE, Subject, YES},
    format::Trial,
};
use crate::translations::{Notice, Translations};

/// How much of a value that was found is quoted.
const MAX_CHARS: usize = 80;

pub struct Failure {
    /// The index of the trial in its step.
    pub trial: usize,
    pub cause: Cause,
}

pub enum Cause {
    /// The code was stopped at this line.
    Stopped { line: String, notice: Notice },
    /// The fact with this index in the trial's `expect` does not hold.
    Unexpected { fact: usize, found: String },
}

impl Failure {
    pub fn describe(&self, step: &Step, translations: &Translations) -> String {
        let trial = &step.trials[self.trial];
        let play = describe_play(trial, translations);
        match &self.cause {
            Cause::Stopped { line, notice } => translations.with(
                "lesson-stopped",
                &[("play", &play), ("line", line), ("cause", &translations.notice(notice))],
            ),
            Cause::Unexpected { fact, found } => {
                let cause = describe_fact(&trial.expect[*fact], found, translations);
                translations.with("lesson-not-yet", &[("play", &play), ("cause", &cause)])
            }
        }
    }
}

/// For `left jump reset wait wait`: the inputs `left` and `jump`, then Reset, then two frames with no input.
fn describe_play(trial: &Trial, translations: &Translations) -> String {
    let played: Vec<_> = trial.play.split_whitespace().collect();
    let is_action = |word: &str| word != "wait" && word != "reset";
    let runs = played.chunk_by(|first, second| {
        (*first == "wait" && first == second) || (is_action(first) && is_action(second))
    });
    let describe_run = |run: &[&str]| {
        let quoted: Vec<_> = run.iter().map(|word| format!("`{word}`")).collect();
        match (run, &quoted[..]) {
            (["reset"], _) => translations.get("lesson-play-reset"),
            (["wait"], _) => translations.get("lesson-play-wait"),
            (["wait", ..], _) => {
                translations.with("lesson-play-waits", &[("count", &run.len().to_string())])
            }
            (_, [others @ .., last]) if !others.is_empty() => translations
                .with("lesson-play-actions", &[("actions", &others.join(", ")), ("last", last)]),
            _ => translations.with("lesson-play-action", &[("action", &quoted.concat())]),
        }
    };
    let start =
        trial.game.iter().map(|game| translations.with("lesson-play-game", &[("game", game)]));
    let join = |first: String, next: String| {
        translations.with("lesson-play-then", &[("first", &first), ("next", &next)])
    };
    start
        .chain(runs.map(describe_run))
        .reduce(join)
        .unwrap_or_else(|| translations.get("lesson-play-wait"))
}

fn describe_fact(fact: &Fact, found: &str, translations: &Translations) -> String {
    let subject = match &fact.subject {
        Subject::Parallel([first, second]) => {
            let id = if found == YES { "lesson-fact-parallel" } else { "lesson-fact-not-parallel" };
            return translations.with(id, &[("first", first), ("second", second)]);
        }
        Subject::Component { entity, kind } => {
            translations.with("lesson-fact-component", &[("entity", entity), ("kind", kind)])
        }
        Subject::Count(kind) => translations.with("lesson-fact-count", &[("kind", kind)]),
        Subject::Printed => translations.get("lesson-fact-printed"),
        _ => format!("`{}`", fact.text.split(['!', '=']).next().unwrap_or_default().trim()),
    };
    let describe_value = |value: &str| match (value, &fact.subject) {
        (NONE, Subject::Printed) => translations.get("lesson-value-empty"),
        (NONE, _) => translations.get("lesson-value-missing"),
        (YES, _) => translations.get("lesson-value-present"),
        _ => {
            let shown: String =
                value.chars().filter(|&letter| letter != '`').take(MAX_CHARS).collect();
            format!("`{shown}`")
        }
    };
    let expected = describe_value(&fact.value);
    let found = describe_value(found);
    let id = if fact.equal { "lesson-should-be" } else { "lesson-should-not-be" };
    translations.with(id, &[("subject", &subject), ("expected", &expected), ("found", &found)])
}
