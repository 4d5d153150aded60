//! A tutorial, as the app describes it.

use ecs_script::{Diagnostic, Message};

/// A lesson in the studio. Each step sets a goal for a whole program, and has checks that run it.
///
/// Its texts are messages. For the name `n` they are `tutorial-n-title` and `tutorial-n-end`. Its second
/// step has `tutorial-n-2-title`, the goal `tutorial-n-2`, and any number of paragraphs and hints from
/// `tutorial-n-2-about-1` and `tutorial-n-2-hint-1` on.
pub struct Tutorial {
    pub(crate) name: &'static str,
    pub(crate) after_lesson: usize,
    pub(crate) steps: Vec<TutorialStep>,
}

impl Tutorial {
    /// In the course, it follows the lesson whose number is `after_lesson`.
    pub fn new(name: &'static str, after_lesson: usize, steps: Vec<TutorialStep>) -> Self {
        Self { name, after_lesson, steps }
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
}

type RunTrial = dyn Fn(&str, usize) -> Result<(), CheckFailure> + Send + Sync;

/// One thing that a step asks of the user's program.
pub struct Check {
    pub(crate) description: Message,
    pub(crate) trials: usize,
    pub(crate) run_trial: Box<RunTrial>,
}

impl Check {
    /// `run_trial` is given the code, and each number from 0 up to `trials`. The lab runs one trial in
    /// each frame, so that the screen stays alive during a long check.
    pub fn new(
        description: Message,
        trials: usize,
        run_trial: impl Fn(&str, usize) -> Result<(), CheckFailure> + Send + Sync + 'static,
    ) -> Self {
        Self { description, trials, run_trial: Box::new(run_trial) }
    }
}

/// Why a [`Check`] has failed.
#[non_exhaustive]
pub struct CheckFailure {
    /// What was wrong.
    pub message: Message,
    /// The line of the program's error, if it has had one.
    pub line: Option<u32>,
    /// The clicks that led to it, for the lab to replay. Each is an index into the controls that the
    /// program had just drawn.
    pub clicks: Vec<usize>,
}

impl From<Message> for CheckFailure {
    fn from(message: Message) -> Self {
        Self { message, line: None, clicks: Vec::new() }
    }
}

impl From<Diagnostic> for CheckFailure {
    fn from(error: Diagnostic) -> Self {
        Self { line: Some(error.line()), ..error.message().into() }
    }
}
