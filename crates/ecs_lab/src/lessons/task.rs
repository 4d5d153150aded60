//! Checks a student's code by playing games against it, each in an app of its own.

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
};

use super::{Lesson, Step, format::Trial};
use crate::{
    EcsLab, Fault, Sandbox, Script, TracePlugin,
    schedule::Stepper,
    words::Notice,
    workbench::{self, Workbench},
    world::{Scope, View},
};

/// Why code did not pass.
pub struct Failure {
    /// The place of the trial in its step.
    pub trial: usize,
    pub notice: Notice,
}

/// The outer error is the lesson's own.
pub fn check(
    world: &World,
    sandbox: &dyn Sandbox,
    task: (&Lesson, &Step),
    code: &str,
) -> Result<Option<Failure>, String> {
    play_all((world.resource(), world.resource::<Stepper>().schedule), sandbox, task, code)
}

fn play_all(
    watched: (&EcsLab, InternedScheduleLabel),
    sandbox: &dyn Sandbox,
    (lesson, step): (&Lesson, &Step),
    code: &str,
) -> Result<Option<Failure>, String> {
    for (index, trial) in step.trials.iter().enumerate() {
        let app = sandbox.trial(trial.game.clone().or(lesson.game()).as_deref())?;
        let mut app = app.ok_or("this app's lessons cannot have code")?;
        if let Some(notice) = play(watched, sandbox, &mut app, trial, code)? {
            return Ok(Some(Failure { trial: index, notice }));
        }
    }
    Ok(None)
}

fn play(
    (lab, schedule): (&EcsLab, InternedScheduleLabel),
    sandbox: &dyn Sandbox,
    app: &mut App,
    trial: &Trial,
    code: &str,
) -> Result<Option<Notice>, String> {
    let stopped = |fault: Fault| {
        let (line, cause) = (fault.at.line.to_string(), lab.words.notice(&fault.notice));
        Ok(Some(Notice::new(
            "lesson-stopped",
            &[("play", &trial.play), ("line", &line), ("cause", &cause)],
        )))
    };
    app.add_plugins(TracePlugin::new(schedule));
    if let Err(fault) =
        Script::new(app.world_mut(), schedule, code).and_then(|it| it.start(app.world_mut()))
    {
        return stopped(fault);
    }
    // As on the screen, the code has a frame before the first click.
    for word in ["wait"].into_iter().chain(trial.play.split_whitespace()) {
        if word != "wait" {
            sandbox.play(app, word)?;
        }
        app.update();
        workbench::begin_frame(app.world_mut());
        if let Some(fault) = app.world().resource::<Workbench>().with_output(|it| it.fault.clone())
        {
            return stopped(fault);
        }
    }

    let scope = Scope::new(app.world(), &app.world().resource::<Stepper>().info);
    let view = View { world: app.world(), scope: &scope, snapshot: None };
    let mut found = trial.expect.iter().map(|fact| (fact, fact.found(lab, view)));
    Ok(found.find(|(fact, found)| !fact.accepts(found)).map(|(fact, found)| {
        let found: String = found.chars().filter(|&c| c != '`').take(80).collect();
        Notice::new(
            "lesson-not-yet",
            &[("play", &trial.play), ("fact", &fact.text), ("found", &found)],
        )
    }))
}

/// A task whose own answer fails could never be finished.
pub fn check_answers(world: &World, sandbox: &dyn Sandbox, lesson: &Lesson) -> Result<(), String> {
    for (number, step) in (1..).zip(&lesson.steps) {
        let Some(answer) = &step.answer else { continue };
        let failure = check(world, sandbox, (lesson, step), answer)
            .map_err(|cause| format!("step {number}: {cause}"))?;
        if let Some(Failure { notice, .. }) = failure {
            let cause = world.resource::<EcsLab>().words.notice(&notice).replace('`', "");
            return Err(format!("the answer to step {number} does not pass. {cause}"));
        }
    }
    Ok(())
}

/// How the user's own code for a lesson's task does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TaskVerdict {
    /// They have written none.
    Missing,
    /// With the reason.
    Fails(String),
    /// It passes every game.
    Passes,
    /// It passes, and is the answer that the lesson shows on request.
    PassesAsShown,
}

impl EcsLab {
    /// Plays a lesson's tasks against the [`drafts`](Self::drafts), and gives each task's step number and
    /// verdict. It needs no app and no window, only a sandbox that can make trials of `schedule`.
    pub fn check_tasks(
        &self,
        schedule: impl ScheduleLabel,
        name: &str,
        toml: &str,
    ) -> Result<Vec<(usize, TaskVerdict)>, String> {
        let sandbox = self.sandbox.as_deref().ok_or("the lab has no sandbox")?;
        let lesson = Lesson::read(name, toml, sandbox)?;
        let squeezed = |code: &str| code.split_whitespace().collect::<String>();
        let mut verdicts = Vec::new();
        for (number, step) in (1..).zip(&lesson.steps) {
            let Some(answer) = &step.answer else { continue };
            let draft = self.drafts.texts.get(&lesson.draft_name(number));
            let Some(code) = draft.filter(|code| !code.trim().is_empty()) else {
                verdicts.push((number, TaskVerdict::Missing));
                continue;
            };
            let failure = play_all((self, schedule.intern()), sandbox, (&lesson, step), code)?;
            verdicts.push((
                number,
                match failure {
                    Some(failure) => TaskVerdict::Fails(self.words.notice(&failure.notice)),
                    None if squeezed(code) == squeezed(answer) => TaskVerdict::PassesAsShown,
                    None => TaskVerdict::Passes,
                },
            ));
        }
        Ok(verdicts)
    }
}
