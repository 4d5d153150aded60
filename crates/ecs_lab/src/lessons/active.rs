//! The lesson under way.
//!
//! A step starts from a [`Checkpoint`], and lists the actions that it asks for. Any other action takes
//! the student off the path, and the only way on from there is back to the checkpoint. So whatever a
//! step says is said of a World that the lesson's author has seen.

use std::{mem, sync::Arc};

use bevy::prelude::*;

use super::{
    Course, Cue, Lesson, Step,
    attempt::{CodeVersion, TaskAttempt},
    autoplay::{Autoplay, Status},
    cue,
    fact::all_hold,
    format::Expected,
};
use crate::{
    resources::LabAccess,
    sandbox::{Checkpoint, with_sandbox},
    stepping::{self, Pace, Playback, UserAction},
    workbench::Drafts,
};

pub struct ActiveLesson {
    /// The lesson's number, counting from 1.
    pub number: usize,
    pub lesson: Arc<Lesson>,
    pub opened_as: String,
    /// Once the lesson is done, this is one past its last step.
    pub step_index: usize,
    pub progress: Progress,
    /// The index of the choice that was last made.
    pub choice: Option<usize>,
    /// The index of the step's wrong turn that describes the student's latest action.
    pub wrong_turn: Option<usize>,
    pub task: TaskAttempt,
    pub command: Option<LessonCommand>,
    /// What has happened since this was last updated.
    actions: Vec<UserAction>,
    /// This is present while the lab is playing the steps that the student did on an earlier visit.
    pub resuming: Option<Resuming>,
    /// The World as the step began. This is `None` while the lesson is starting.
    start: Option<Arc<Checkpoint>>,
    /// The World as the step ended, which is how the next step begins.
    end: Option<Arc<Checkpoint>>,
    pace: Pace,
}

pub struct Resuming {
    /// The index of the step at which the student goes on.
    pub step_index: usize,
    autoplay: Autoplay,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// `done` is how many of the step's actions have been done.
    OnPath {
        done: usize,
    },
    OffPath,
    Finished,
    /// The student has changed the World since finishing the step.
    FinishedAndStrayed,
}

/// What a button of the card asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum LessonCommand {
    Choose(usize),
    Continue,
    Restart,
    ShowWhere,
    ShowHint,
    ShowCode(CodeVersion),
}

impl ActiveLesson {
    /// The student takes over at the step with the index `resume_at`.
    pub(super) fn new(
        number: usize,
        lesson: Arc<Lesson>,
        opened_as: String,
        resume_at: Option<usize>,
    ) -> Self {
        Self {
            number,
            lesson,
            opened_as,
            step_index: 0,
            progress: Progress::OnPath { done: 0 },
            choice: None,
            wrong_turn: None,
            task: default(),
            command: None,
            actions: Vec::new(),
            resuming: resume_at.map(|step_index| Resuming { step_index, autoplay: default() }),
            start: None,
            end: None,
            pace: default(),
        }
    }

    pub fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.step_index)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.progress, Progress::Finished | Progress::FinishedAndStrayed)
    }

    pub fn has_work(&self) -> bool {
        self.start.is_none()
            || self.resuming.is_some()
            || self.command.is_some()
            || !self.actions.is_empty()
    }

    fn start_step(&mut self, world: &mut World) {
        self.progress = Progress::OnPath { done: 0 };
        self.choice = None;
        self.wrong_turn = None;
        self.task = default();
        self.actions.clear();
        self.pace = pace(world);
        if self.resuming.is_none() {
            world.lab_mut().get_mut::<Course>().set_bookmark(&self.lesson, self.step_index);
            self.show_where(world);
        }
    }

    fn show_where(&self, world: &mut World) {
        let lab = world.lab_mut();
        stepping::go_to_present(lab);
        if let Some(draft) = self.draft() {
            lab.get_mut::<Drafts>().open_task(draft);
        }
        cue(lab, Cue::ShowStep);
    }

    fn restart(&mut self, world: &mut World) {
        if let Some(start) = &self.start {
            start.restore(world);
        }
        self.start_step(world);
    }

    /// Undoes whatever the student has done since finishing the step.
    fn return_to_end(&mut self, world: &mut World) {
        if let Some(end) = &self.end {
            end.restore(world);
        }
        self.pace = pace(world);
        self.progress = Progress::Finished;
    }

    pub(super) fn finish(&mut self, world: &mut World) {
        // A task's code is no part of the next step, which starts where the task did.
        if self.step().is_some_and(|step| step.code.is_some()) {
            self.end = self.start.clone();
            self.progress = Progress::FinishedAndStrayed;
        } else {
            self.end = Some(Arc::new(Checkpoint::new(world)));
            self.progress = Progress::Finished;
        }
        self.wrong_turn = None;
        cue(world.lab_mut(), Cue::ShowCard);
        if self.step_index + 1 == self.lesson.steps.len() {
            world.lab_mut().get_mut::<Course>().finished.insert(self.lesson.name.clone());
        }
    }

    fn go_to_next_step(&mut self, world: &mut World) {
        if self.progress == Progress::FinishedAndStrayed {
            self.return_to_end(world);
        }
        self.start = self.end.take();
        self.step_index += 1;
        self.start_step(world);
    }

    fn carry_out(&mut self, world: &mut World, command: LessonCommand, step: &Step) {
        match command {
            LessonCommand::Choose(index) if matches!(self.progress, Progress::OnPath { .. }) => {
                self.choice = Some(index);
                if step.choices.get(index).is_some_and(|choice| choice.right) {
                    self.finish(world);
                }
            }
            LessonCommand::Continue if self.is_finished() => self.go_to_next_step(world),
            LessonCommand::Choose(_) | LessonCommand::Continue => {}
            LessonCommand::Restart => {
                self.restart(world);
                self.task.was_restarted = true;
            }
            LessonCommand::ShowHint => {
                self.task.hints_shown += 1;
                self.task.is_hint_newest = true;
            }
            LessonCommand::ShowWhere => self.show_where(world),
            LessonCommand::ShowCode(code) => {
                self.show_code(world.lab_mut(), code);
                self.show_where(world);
            }
        }
    }

    /// Judges an action that has just had its effect.
    fn follow(&mut self, world: &mut World, action: UserAction, step: &Step) {
        // While code is being tried, every action is allowed, even a new game.
        if step.code.is_some() {
            return;
        }
        match (self.progress, action) {
            (Progress::OnPath { done }, _) => self.follow_path(world, action, step, done),
            (Progress::OffPath, UserAction::StartOver) => self.restart(world),
            // A hint is written for the first wrong action, and may be untrue after a second.
            (Progress::OffPath, _) => self.wrong_turn = None,
            (_, UserAction::StartOver) => self.return_to_end(world),
            _ => self.progress = Progress::FinishedAndStrayed,
        }
    }

    fn follow_path(&mut self, world: &mut World, action: UserAction, step: &Step, done: usize) {
        let Some(path) = &step.path else {
            if action == UserAction::StartOver
                && (step.until.is_empty() || !all_hold(world, &step.until))
            {
                self.restart(world);
            }
            return;
        };
        let may_step = matches!(path.get(done), Some(Expected::Steps));
        let next = done + usize::from(may_step);
        match (action, path.get(next)) {
            (UserAction::Step, _) if may_step => {}
            (UserAction::StartOver, Some(Expected::Reset)) => {
                self.progress = Progress::OnPath { done: next + 1 }
            }
            (UserAction::StartOver, _) => self.restart(world),
            (UserAction::Other, Some(Expected::Makes(fact))) if all_hold(world, [fact]) => {
                self.progress = Progress::OnPath { done: next + 1 }
            }
            _ => {
                self.progress = Progress::OffPath;
                self.choice = None;
                // A step that only asks the student to look has hints about looking, and those would not help.
                let is_helpful =
                    |&index: &usize| !path.is_empty() || !step.wrong[index].is_about_looking();
                self.wrong_turn = find_wrong_turn(world, step).filter(is_helpful);
                cue(world.lab_mut(), Cue::ShowCard);
            }
        }
    }

    fn follow_actions(&mut self, world: &mut World, step: &Step) {
        let pace = pace(world);
        // A new game is judged first, since it may restart the step. A change of pace comes before
        // all of them, since the Step button pauses before it steps.
        let mut actions = mem::take(&mut self.actions);
        actions.sort_by_key(|&action| action != UserAction::StartOver);
        if mem::replace(&mut self.pace, pace) != pace {
            actions.insert(0, UserAction::Other);
        }
        for action in actions {
            self.follow(world, action, step);
        }
    }

    /// Drops a hint that no longer applies, and finishes the step once its `until` holds.
    fn watch(&mut self, world: &mut World, step: &Step) {
        match self.progress {
            Progress::OnPath { done } if !step.until.is_empty() => {
                // A step that lists actions has its hints for when the student leaves the path.
                if step.path.as_ref().is_none_or(Vec::is_empty) {
                    self.wrong_turn = find_wrong_turn(world, step);
                }
                let mut remaining = step.path.iter().flatten().skip(done);
                if remaining.all(|action| matches!(action, Expected::Steps))
                    && all_hold(world, &step.until)
                {
                    self.finish(world);
                }
            }
            // A click is soon gone from the World, but what a hint says of the lab must go on holding.
            Progress::OffPath => {
                let is_stale = |&mut index: &mut usize| {
                    let facts = step.wrong[index].when.iter();
                    !all_hold(world, facts.filter(|fact| fact.is_about_the_lab()))
                };
                self.wrong_turn.take_if(is_stale);
            }
            _ => {}
        }
    }

    /// Plays one more action of the steps that the student has done before. At a step that the lab cannot
    /// play by itself, the student takes over.
    fn catch_up(&mut self, world: &mut World, step: &Step) {
        self.actions.clear();
        self.command = None;
        let Some(resuming) = &mut self.resuming else {
            return;
        };
        let Some(status) =
            with_sandbox(world, |sandbox, world| resuming.autoplay.advance(world, sandbox, step))
        else {
            return;
        };
        // A step that asks for no action leaves the World as it is, whatever it waits for.
        let is_only_looking = step.path.as_ref().is_some_and(Vec::is_empty);
        match status {
            Status::Playing if !is_only_looking => {}
            Status::Playing | Status::Finished => {
                self.step_index += 1;
                resuming.autoplay = default();
                self.resuming.take_if(|resuming| resuming.step_index == self.step_index);
                self.start = Some(Arc::new(Checkpoint::new(world)));
                self.start_step(world);
            }
            Status::Stuck(_) | Status::Impossible(_) => {
                self.resuming = None;
                self.restart(world);
            }
        }
    }
}

pub(super) fn update(world: &mut World) {
    with_active(world, |active, world, step| {
        if active.start.is_none() {
            active.start = Some(Arc::new(Checkpoint::new(world)));
            active.start_step(world);
        } else if active.resuming.is_some() {
            active.catch_up(world, step);
        } else {
            active.follow_actions(world, step);
            active.watch(world, step);
            if let Some(command) = active.command.take() {
                active.carry_out(world, command, step);
            }
        }
    });
}

pub(super) fn follow_user(world: &mut World, action: UserAction) {
    // The effect of a step or a new start is not there yet, so those are judged at the next update.
    if action == UserAction::Other {
        note_action(world);
    } else if let Some(active) = &mut world.lab_mut().get_mut::<Course>().active {
        active.actions.push(action);
    }
}

/// Tells a lesson that the user has just changed the World, in a way that the lab cannot see for itself.
/// The lab already sees its own controls, the systems that it is `also_showing`, and `start_over`.
pub fn note_action(world: &mut World) {
    with_active(world, |active, world, step| {
        if active.start.is_some() && active.resuming.is_none() {
            active.follow_actions(world, step);
            active.follow(world, UserAction::Other, step);
        }
    });
}

/// Does nothing unless a step is under way.
pub(super) fn with_active(
    world: &mut World,
    work: impl FnOnce(&mut ActiveLesson, &mut World, &Step),
) {
    let Some(mut active) = world.lab_mut().get_mut::<Course>().active.take() else {
        return;
    };
    match active.lesson.clone().steps.get(active.step_index) {
        Some(step) => work(&mut active, world, step),
        None => {
            active.actions.clear();
            active.command = None;
        }
    }
    world.lab_mut().get_mut::<Course>().active = Some(active);
}

fn pace(world: &World) -> Pace {
    world.lab().get::<Playback>().pace
}

fn find_wrong_turn(world: &mut World, step: &Step) -> Option<usize> {
    step.wrong.iter().position(|turn| all_hold(world, &turn.when))
}
