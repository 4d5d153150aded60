//! A tutorial, as the app describes it.

use std::{pin::Pin, sync::Arc};

use bevy::tasks::futures_lite::future::yield_now;
use ecs_script::{Diagnostic, Message};

use super::Harness;
use crate::{translations::Translations, workbench::Replay};

/// A lesson in the studio. Each step sets a goal for the user's file, and has checks that run it.
///
/// Its texts are messages. For the name `n` they are `tutorial-n-title` and `tutorial-n-end`. Its second
/// step has `tutorial-n-2-title`, the goal `tutorial-n-2`, and any number of paragraphs and hints from
/// `tutorial-n-2-about-1` and `tutorial-n-2-hint-1` on. Only the tutorial's title and each goal are needed.
pub struct Tutorial {
    pub(crate) name: &'static str,
    pub(crate) after_lesson: usize,
    pub(crate) steps: Vec<TutorialStep>,
    pub(crate) is_short: bool,
    pub(crate) harness: Option<Arc<dyn Harness>>,
}

impl Tutorial {
    /// In the course, it follows the lesson whose number is `after_lesson`.
    pub fn new(name: &'static str, after_lesson: usize, steps: Vec<TutorialStep>) -> Self {
        Self { name, after_lesson, steps, is_short: false, harness: None }
    }

    /// Lets it share a row of the list with the short tutorials next to it.
    pub fn short(self) -> Self {
        Self { is_short: true, ..self }
    }

    /// Has `harness` run and draw the user's file, which is otherwise a whole program.
    pub fn with_harness(self, harness: impl Harness) -> Self {
        Self { harness: Some(Arc::new(harness)), ..self }
    }

    /// The index of the step that began the file which the step with this index works on.
    pub(crate) fn first_step_of_file(&self, step_index: usize) -> usize {
        let mut steps = self.steps.iter().take(step_index + 1);
        steps.rposition(|step| step.starter.is_some()).unwrap_or(0)
    }

    /// The id of the message for `part`, such as `title`.
    pub(crate) fn message_id(&self, part: &str) -> String {
        format!("tutorial-{}-{part}", self.name)
    }

    /// The name under which the drafts keep what belongs to the step with this index.
    pub(crate) fn draft_name(&self, step_index: usize) -> String {
        format!("{} {}", self.name, step_index + 1)
    }
}

/// One step of a [`Tutorial`].
#[derive(Default)]
pub struct TutorialStep {
    pub(crate) checks: Vec<Check>,
    pub(crate) starter: Option<&'static str>,
    pub(crate) answer: Option<&'static str>,
    pub(crate) twin: Option<&'static str>,
    pub(crate) note: Option<&'static str>,
    pub(crate) hints: Vec<&'static str>,
}

impl TutorialStep {
    /// Makes a step that carries on with the file of the step before. A first step has an empty file.
    pub fn new(checks: Vec<Check>) -> Self {
        Self { checks, ..Self::default() }
    }

    /// Gives the step a file of its own, which starts as `code`.
    pub fn with_starter(self, code: &'static str) -> Self {
        Self { starter: Some(code), ..self }
    }

    /// Offers `code` once the user has seen every hint.
    pub fn with_answer(self, code: &'static str) -> Self {
        Self { answer: Some(code), ..self }
    }

    /// Shows `code` as the same job in another engine.
    pub fn with_twin(self, code: &'static str) -> Self {
        Self { twin: Some(code), ..self }
    }

    /// Adds a last paragraph, for which several steps share the message `id`.
    pub fn with_note(self, id: &'static str) -> Self {
        Self { note: Some(id), ..self }
    }

    /// Adds hints that are texts, and so are the same in every language.
    pub fn with_hints(self, hints: impl IntoIterator<Item = &'static str>) -> Self {
        Self { hints: hints.into_iter().collect(), ..self }
    }
}

pub type CheckFuture = Pin<Box<dyn Future<Output = Result<(), CheckFailure>> + Send>>;

/// One thing that a step asks of the user's code. The lab runs a little of it in each frame, so that the
/// screen stays alive during a long check.
pub struct Check {
    pub(crate) description: Message,
    pub(crate) begin: Box<dyn Fn(String) -> CheckFuture + Send + Sync>,
}

impl Check {
    /// `run_trial` is given the code, and each number from 0 up to `count`. The screen can be drawn
    /// between two trials.
    pub fn new(
        description: Message,
        count: usize,
        run_trial: impl Fn(&str, usize) -> Result<(), CheckFailure> + Send + Sync + 'static,
    ) -> Self {
        let run_trial = Arc::new(run_trial);
        Self::from_future(description, move |code| {
            let run_trial = run_trial.clone();
            async move {
                for number in 0..count {
                    yield_now().await;
                    run_trial(&code, number)?;
                }
                Ok(())
            }
        })
    }

    /// `begin` is given the code. The screen can be drawn whenever its future yields.
    pub fn from_future<F>(
        description: Message,
        begin: impl Fn(String) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<(), CheckFailure>> + Send + 'static,
    {
        Self { description, begin: Box::new(move |code| Box::pin(begin(code))) }
    }
}

/// Why a [`Check`] has failed.
#[non_exhaustive]
pub struct CheckFailure {
    /// What was wrong.
    pub message: Message,
    /// The line of the program's error, if it has had one.
    pub line: Option<u32>,
    /// More about it, which is shown as it is, in the typeface of code.
    pub details: String,
    /// How to make it happen again on the screen.
    pub replay: Option<Replay>,
}

impl CheckFailure {
    pub(crate) fn reason(&self, translations: &Translations) -> String {
        let cause = translations.notice(&self.message);
        let Some(line) = self.line else { return cause };
        translations.with("workbench-fault", &[("line", &line.to_string()), ("cause", &cause)])
    }
}

impl From<Message> for CheckFailure {
    fn from(message: Message) -> Self {
        Self { message, line: None, details: String::new(), replay: None }
    }
}

impl From<Diagnostic> for CheckFailure {
    fn from(error: Diagnostic) -> Self {
        Self { line: Some(error.line()), ..error.message().into() }
    }
}
