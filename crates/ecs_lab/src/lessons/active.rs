//! The lesson under way.
//!
//! A step starts from a [`Checkpoint`], and lists the actions that it asks for. Any other action takes
//! the student off the path, and the only way on from there is back to the checkpoint. So whatever a
//! step says is said of a World that the lesson's author has seen.

use std::{mem, sync::Arc};

use bevy::prelude::*;

use super::{Lesson, Look, Step, fact::Fact, format::Expected};
use crate::{
    EcsLab, Pace, driver::Checkpoint, recorder::Recorder, schedule::Stepper, words::Notice,
    world::View,
};

pub struct Active {
    /// From 1.
    pub number: usize,
    pub lesson: Arc<Lesson>,
    pub opened_as: String,
    /// One past the last once the lesson is done.
    pub step_index: usize,
    pub progress: Progress,
    /// The choice last made, the wrong turn that the student is on, or the trial that their code fails.
    pub answer: Option<usize>,
    /// How their code fails it.
    pub failure: Option<Notice>,
    /// The editor has the task's answer, in place of the student's own code.
    pub shows_answer: bool,
    pub request: Option<Request>,
    /// What has happened since this was last updated.
    pub(super) actions: Vec<Action>,
    /// The start of the step or, once it is finished, of the next. With none, the lesson is starting.
    checkpoint: Option<Arc<Checkpoint>>,
    pace: Pace,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// With how many of the step's actions have been done.
    OnPath(usize),
    OffPath,
    /// With whether the student has done anything since.
    Finished(bool),
}

/// What the student does that can change the World.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Step,
    StartOver,
    Other,
}

/// What a button of the card asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Choose(usize),
    Continue,
    Restart,
    ShowWhere,
    ShowAnswer(bool),
}

impl Active {
    pub(super) fn new(number: usize, lesson: Arc<Lesson>, opened_as: String) -> Self {
        let (step_index, answer, failure, shows_answer, request, actions, checkpoint, pace) =
            default();
        Self {
            number,
            lesson,
            opened_as,
            step_index,
            progress: Progress::OnPath(0),
            answer,
            failure,
            shows_answer,
            request,
            actions,
            checkpoint,
            pace,
        }
    }

    pub fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.step_index)
    }

    pub fn has_work(&self) -> bool {
        self.checkpoint.is_none() || self.request.is_some() || !self.actions.is_empty()
    }

    /// For a task, the name of the draft that the editor is to have, and what that starts as.
    pub fn draft(&self) -> Option<(String, String)> {
        let (step, name) = (self.step()?, self.lesson.draft_name(self.step_index + 1));
        match self.shows_answer {
            true => Some((format!("{name} answer"), step.answer.clone()?)),
            false => Some((name, step.code.clone()?)),
        }
    }

    fn start_step(&mut self, world: &mut World) {
        (self.progress, self.answer, self.failure) = (Progress::OnPath(0), None, None);
        self.pace = world.resource::<EcsLab>().pace;
        self.actions.clear();
        self.show_where(world);
    }

    fn show_where(&self, world: &mut World) {
        let look = with_view(world, |lab, view| Look::of(self, lab, view));
        let mut lab = world.resource_mut::<EcsLab>();
        lab.panel.is_lesson_folded = false;
        lab.log.go_to_present();
        if let Some(look) = look {
            look.show(&mut lab);
        }
    }

    fn rewind(&mut self, world: &mut World) {
        if let Some(checkpoint) = self.checkpoint.clone() {
            checkpoint.restore(world);
        }
        self.pace = world.resource::<EcsLab>().pace;
        match self.progress {
            Progress::Finished(_) => self.progress = Progress::Finished(false),
            _ => self.start_step(world),
        }
    }

    fn finish(&mut self, world: &mut World) {
        // A task's code is no part of the next step, which starts where the task did.
        let is_task = self.step().is_some_and(|step| step.code.is_some());
        if !is_task {
            self.checkpoint = Some(Arc::new(Checkpoint::new(world)));
        }
        (self.progress, self.failure) = (Progress::Finished(is_task), None);
        let mut lab = world.resource_mut::<EcsLab>();
        lab.panel.is_lesson_folded = false;
        if self.step_index + 1 == self.lesson.steps.len() {
            lab.course.finished.insert(self.lesson.name.clone());
        }
    }

    fn carry_out(&mut self, world: &mut World, request: Request, step: &Step) {
        match (request, self.progress) {
            (Request::Choose(index), Progress::OnPath(_)) => {
                self.answer = Some(index);
                if step.choices.get(index).is_some_and(|choice| choice.right) {
                    self.finish(world);
                }
            }
            (Request::Continue, Progress::Finished(has_strayed)) => {
                if has_strayed {
                    self.rewind(world);
                }
                (self.step_index, self.shows_answer) = (self.step_index + 1, false);
                self.start_step(world);
            }
            (Request::Restart, _) => self.rewind(world),
            (Request::ShowWhere, _) => self.show_where(world),
            (Request::ShowAnswer(is_shown), _) => {
                self.shows_answer = is_shown;
                self.show_where(world);
            }
            (Request::Choose(_) | Request::Continue, _) => {}
        }
    }

    /// Judges an action that has just had its effect.
    fn follow(&mut self, world: &mut World, action: Action, step: &Step) {
        // While code is being tried, every action is fair, and a new game is one.
        if step.code.is_some() {
            return;
        }
        let done = match self.progress {
            Progress::OnPath(done) => done,
            _ if action == Action::StartOver => return self.rewind(world),
            Progress::OffPath => return,
            Progress::Finished(_) => return self.progress = Progress::Finished(true),
        };
        let Some(path) = &step.path else {
            if action == Action::StartOver && (step.until.is_empty() || !hold(world, &step.until)) {
                self.rewind(world);
            }
            return;
        };
        let may_step = matches!(path.get(done), Some(Expected::Steps));
        let next = done + usize::from(may_step);
        match (action, path.get(next)) {
            (Action::Step, _) if may_step => {}
            (Action::StartOver, Some(Expected::Reset)) => {
                self.progress = Progress::OnPath(next + 1)
            }
            (Action::StartOver, _) => self.rewind(world),
            (Action::Other, Some(Expected::Makes(fact))) if hold(world, [fact]) => {
                self.progress = Progress::OnPath(next + 1)
            }
            _ => {
                (self.progress, self.answer) = (Progress::OffPath, wrong_turn(world, step));
                world.resource_mut::<EcsLab>().panel.is_lesson_folded = false;
            }
        }
    }

    fn follow_actions(&mut self, world: &mut World, step: &Step) {
        let pace = world.resource::<EcsLab>().pace;
        // A new game may be anything to the rest, so it goes first. Step pauses before it steps.
        let mut actions = mem::take(&mut self.actions);
        actions.sort_by_key(|&action| action != Action::StartOver);
        if mem::replace(&mut self.pace, pace) != pace {
            actions.insert(0, Action::Other);
        }
        for action in actions {
            self.follow(world, action, step);
        }
    }
}

pub(super) fn update(world: &mut World) {
    with_active(world, |active, world, step| {
        if active.checkpoint.is_none() {
            active.checkpoint = Some(Arc::new(Checkpoint::new(world)));
            return active.start_step(world);
        }
        active.follow_actions(world, step);
        if let Progress::OnPath(done) = active.progress
            && !step.until.is_empty()
        {
            let is_all_done =
                step.path.iter().flatten().skip(done).all(|it| matches!(it, Expected::Steps));
            // A step that lists actions has its hints for when the student leaves the path.
            if step.path.as_ref().is_none_or(Vec::is_empty) {
                active.answer = wrong_turn(world, step);
            }
            if is_all_done && hold(world, &step.until) {
                active.finish(world);
            }
        }
        if let Some(request) = active.request.take() {
            active.carry_out(world, request, step);
        }
    });
}

/// Tells a lesson that the user has just changed the World, in a way that the lab cannot see for itself.
/// It sees its own controls, the systems that it is `also_showing`, and `start_over`.
pub fn note_action(world: &mut World) {
    with_active(world, |active, world, step| {
        if active.checkpoint.is_some() {
            active.follow_actions(world, step);
            active.follow(world, Action::Other, step);
        }
    });
}

/// The user has run `code`, which is sound. In a task, that is their answer.
#[cfg(feature = "workbench")]
pub fn note_code(world: &mut World, code: &str, sandbox: &dyn crate::Sandbox) {
    with_active(world, |active, world, step| {
        if step.code.is_none() {
            return active.follow(world, Action::Other, step);
        }
        if let Progress::OnPath(_) = active.progress {
            match super::task::check(world, sandbox, (&active.lesson, step), code) {
                Ok(None) => active.finish(world),
                Ok(Some(failure)) => {
                    (active.answer, active.failure) = (Some(failure.trial), Some(failure.notice))
                }
                Err(cause) => active.failure = Some(super::faulty(&active.lesson.name, &cause)),
            }
        }
    });
}

/// Does nothing unless a step is under way.
fn with_active(world: &mut World, work: impl FnOnce(&mut Active, &mut World, &Step)) {
    let Some(mut active) = world.resource_mut::<EcsLab>().course.active.take() else {
        return;
    };
    match active.lesson.clone().steps.get(active.step_index) {
        Some(step) => work(&mut active, world, step),
        None => (active.actions, active.request) = default(),
    }
    world.resource_mut::<EcsLab>().course.active = Some(active);
}

fn with_view<T>(world: &mut World, read: impl FnOnce(&EcsLab, View) -> T) -> T {
    world.resource_scope(|world, mut recorder: Mut<Recorder>| {
        recorder.update_scope(world, &world.resource::<Stepper>().info);
        read(world.resource(), View { world, scope: &recorder.scope, snapshot: None })
    })
}

fn hold<'a>(world: &mut World, facts: impl IntoIterator<Item = &'a Fact>) -> bool {
    with_view(world, |lab, view| facts.into_iter().all(|fact| fact.holds(lab, view)))
}

fn wrong_turn(world: &mut World, step: &Step) -> Option<usize> {
    step.wrong.iter().position(|turn| hold(world, &turn.when))
}
