//! Finds a lesson's errors before a student does: it reads the lesson, validates its facts, plays its
//! path in a trial, and runs the answers of its tasks.

use bevy::prelude::*;

use super::{
    Lesson, PendingLesson,
    autoplay::{Autoplay, Status},
    fact::all_hold,
    task::Examiner,
    validate::validate,
};
use crate::{
    resources::{LabAccess, LabHome, LabResources},
    sandbox::{self, Sandbox, SandboxControl},
    schedule::{self, SteppedSchedules},
    stepping::{self, SteppingPlugin},
};

/// A lesson that could be read, and what is wrong with it.
pub struct Checked {
    pub lesson: Lesson,
    /// The errors that would leave a student unable to go on.
    pub errors: Vec<String>,
    /// The mistakes that a student can get past.
    pub warnings: Vec<String>,
}

/// Says what is wrong with a lesson, as the list of lessons would: each error with its step.
///
/// `world` is that of an app with the `EcsLabPlugin`, after its first frames. It is not changed: the
/// lesson is played in an app from [`Sandbox::trial`], and with no trial only its names are checked.
pub fn check_lesson(world: &World, name: &str, toml: &str) -> Vec<String> {
    let has_lab =
        world.contains_resource::<LabHome>() && world.contains_resource::<SteppingPlugin>();
    if !has_lab || sandbox::get(world.lab()).is_err() {
        return vec!["the app has no lab".to_owned()];
    }
    let toml = Ok(toml.to_owned());
    match read(world, &PendingLesson { name: name.to_owned(), toml, needs_check: true }) {
        Ok(Checked { errors, warnings, .. }) => [errors, warnings].concat(),
        Err(causes) => causes,
    }
}

/// Reads a lesson, and checks it if it needs that. An `Err` has the reasons why it cannot be read at all.
pub fn read(world: &World, pending: &PendingLesson) -> Result<Checked, Vec<String>> {
    let toml = pending.toml.as_ref().map_err(|cause| vec![cause.clone()])?;
    let sandbox = sandbox::get(world.lab()).map_err(|cause| vec![cause.to_owned()])?;
    let lesson = Lesson::read(&pending.name, toml, sandbox).map_err(|cause| vec![cause])?;
    let mut checked = Checked { lesson, errors: Vec::new(), warnings: Vec::new() };
    if !pending.needs_check {
        return Ok(checked);
    }
    let invalid_facts = validate(&checked.lesson, world, sandbox).map_err(|cause| vec![cause])?;
    if !invalid_facts.is_empty() {
        return Err(invalid_facts);
    }
    if let Ok(Some(trial)) = sandbox.trial(checked.lesson.game().as_deref()) {
        checked.play_path(&mut with_lab(trial, world), sandbox);
    }
    checked.errors.extend(Examiner::new(world, &checked.lesson).check_answers());
    Ok(checked)
}

/// Gives a trial an open lab like the real one, so that it can be paused, stepped and edited.
fn with_lab(mut trial: App, real: &World) -> App {
    // The real app's own systems give the lab its turns. In a trial the lab has to take them.
    let stepping = SteppingPlugin { is_run_by_hand: false, after_pass: None, ..*real.resource() };
    let mut lab = LabResources::default();
    stepping::init_resources(&mut lab);
    lab.init::<SandboxControl>();
    stepping::open(&mut lab);
    trial.insert_resource(lab).add_plugins((stepping, sandbox::plugin));
    for schedule in real.resource::<SteppedSchedules>().labels() {
        schedule::also_step(&mut trial, schedule);
    }
    // In the first frame Bevy builds the schedule, and in the second the lab borrows its systems.
    trial.update();
    trial.update();
    trial
}

impl Checked {
    fn play_path(&mut self, trial: &mut App, sandbox: &dyn Sandbox) {
        // Being stuck is an error only in a World that every student has. A lesson with no `game` starts from
        // the student's own.
        let mut is_certain = self.lesson.game().is_some();
        for (number, step) in (1..).zip(&self.lesson.steps) {
            let held_before = all_hold(trial.world_mut(), &step.until);
            let mut autoplay = Autoplay::default();
            let status = loop {
                match autoplay.advance(trial.world_mut(), sandbox, step) {
                    Status::Playing => trial.update(),
                    status => break status,
                }
            };
            is_certain &= !autoplay.has_guessed;
            // A refused click may be the point of the step, and then it changes what the step waits for.
            let refusal = autoplay.refusal.filter(|_| is_certain);
            let in_step = |cause: String| format!("step {number}, {cause}");
            let is_finished = matches!(status, Status::Finished);
            match status {
                Status::Impossible(cause) => self.errors.push(in_step(cause)),
                Status::Stuck(cause) if is_certain => {
                    self.errors.push(in_step(refusal.unwrap_or(cause)))
                }
                Status::Finished if held_before => self.warnings.extend(refusal.map(in_step)),
                Status::Finished | Status::Stuck(_) | Status::Playing => {}
            }
            is_certain &= is_finished;
        }
    }
}
