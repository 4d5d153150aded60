//! Checks a student's code by playing games against it, each in an app of its own.

use bevy::{ecs::schedule::InternedScheduleLabel, prelude::*};
use ecs_script::{Diagnostic, Interpreter, Script};

use super::{
    Lesson, Step,
    failure::{Cause, Failure},
    format::Trial,
};
use crate::{
    resources::{LabAccess, LabResources},
    sandbox,
    schedule::Stepper,
    trace::TracePlugin,
    workbench::Drafts,
    world::{Scope, View},
};

/// Checks code against the tasks of one lesson.
pub struct Examiner<'a> {
    lab: &'a LabResources,
    schedule: InternedScheduleLabel,
    lesson: &'a Lesson,
}

impl<'a> Examiner<'a> {
    pub fn new(world: &'a World, lesson: &'a Lesson) -> Self {
        Self { lab: world.lab(), schedule: world.resource::<Stepper>().schedule, lesson }
    }

    /// Returns the first failure of `code`, if it has one. An `Err` is a mistake in the lesson itself.
    pub fn check(&self, step: &Step, code: &str) -> Result<Option<Failure>, String> {
        for (index, trial) in step.trials.iter().enumerate() {
            if let Some(cause) = self.play(trial, code)? {
                return Ok(Some(Failure { trial: index, cause }));
            }
        }
        Ok(None)
    }

    fn play(&self, trial: &Trial, code: &str) -> Result<Option<Cause>, String> {
        let stopped = |error: Diagnostic| {
            Ok(Some(Cause::Stopped { line: error.line().to_string(), notice: error.message() }))
        };
        let sandbox = sandbox::get(self.lab)?;
        let app = sandbox.trial(trial.game.clone().or(self.lesson.game()).as_deref())?;
        let mut app = app.ok_or("this app's lessons cannot have code")?;
        app.add_plugins(TracePlugin::new(self.schedule));
        let script = Script::new(app.world_mut(), self.schedule, code);
        if let Err(error) = script.and_then(|script| script.start(app.world_mut())) {
            return stopped(error);
        }
        // As on the screen, the code has a frame before the first input.
        for word in ["wait"].into_iter().chain(trial.play.split_whitespace()) {
            if word != "wait" {
                sandbox.play(&mut app, word)?;
            }
            app.update();
            ecs_script::begin_frame(app.world_mut());
            if let Some(error) = app.world().resource::<Interpreter>().error() {
                return stopped(error);
            }
        }

        let scope = Scope::new(app.world(), &app.world().resource::<Stepper>().info);
        let view = View { world: app.world(), scope: &scope, snapshot: None };
        for (index, fact) in trial.expect.iter().enumerate() {
            let found = fact.found(self.lab, view);
            if !fact.accepts(&found) {
                return Ok(Some(Cause::Unexpected { fact: index, found }));
            }
        }
        Ok(None)
    }

    /// Returns what is wrong with each task whose own answer fails, since it might never be finished.
    pub fn check_answers(&self) -> Vec<String> {
        let mut errors = Vec::new();
        for (number, step) in (1..).zip(&self.lesson.steps) {
            let Some(answer) = &step.answer else { continue };
            match self.check(step, answer) {
                Ok(None) => {}
                Ok(Some(failure)) => {
                    let cause = failure.describe(step, self.lab.get()).replace('`', "");
                    errors.push(format!("the answer to step {number} does not pass. {cause}"));
                }
                Err(cause) => errors.push(format!("step {number}: {cause}")),
            }
        }
        errors
    }
}

/// How the user's own code for a lesson's task does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TaskVerdict {
    /// They have written none.
    Missing,
    /// It fails, for this reason.
    Fails(String),
    /// It passes every game.
    Passes,
    /// It passes, and is the answer that the lesson shows on request.
    PassesAsShown,
}

/// Removes the spacing, and the argument's name from a closure such as `|owner| owner.player()`. A
/// copy of an answer is then still known as one after the lesson has renamed that argument.
fn normalise(code: &str) -> String {
    let code: String = code.split_whitespace().collect();
    let mut parts: Vec<_> = code.split('|').collect();
    for index in 1..parts.len() {
        if let Some(rest) = parts[index].strip_prefix(parts[index - 1]) {
            parts[index - 1] = "";
            parts[index] = rest;
        }
    }
    parts.join("|")
}

/// Gives the step number of each of a lesson's tasks, and the verdict on the user's draft for it.
pub fn check_drafts(
    lab: &LabResources,
    schedule: InternedScheduleLabel,
    name: &str,
    toml: &str,
) -> Result<Vec<(usize, TaskVerdict)>, String> {
    let lesson = Lesson::read(name, toml, sandbox::get(lab)?)?;
    let examiner = Examiner { lab, schedule, lesson: &lesson };
    let mut verdicts = Vec::new();
    for (number, step) in (1..).zip(&lesson.steps) {
        let Some(answer) = &step.answer else { continue };
        let code = lab.get::<Drafts>().handed_in(&lesson.draft_name(number)).unwrap_or_default();
        let verdict = if code.trim().is_empty() {
            TaskVerdict::Missing
        } else if let Some(failure) = examiner.check(step, code)? {
            TaskVerdict::Fails(failure.describe(step, lab.get()))
        } else if normalise(code) == normalise(answer) {
            TaskVerdict::PassesAsShown
        } else {
            TaskVerdict::Passes
        };
        verdicts.push((number, verdict));
    }
    Ok(verdicts)
}
