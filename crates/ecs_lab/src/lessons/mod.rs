//! Lessons: predict, then do, while the lab checks the real World.
#![cfg(feature = "panel")]

mod active;
mod attempt;
mod autoplay;
mod check;
mod course;
mod fact;
mod failure;
mod format;
mod perform;
mod task;
mod validate;

use std::mem;

use bevy::prelude::*;

use self::course::{LessonRequest, error_notice};
pub use self::{
    active::{ActiveLesson, LessonCommand, Progress, note_action},
    attempt::{CodeVersion, Verdict},
    check::check_lesson,
    course::{Course, Cue, LessonStart, PendingLesson},
    fact::{Fact, Subject},
    format::{Lesson, Part, Step},
    task::{TaskVerdict, check_drafts},
};
use crate::{
    resources::{LabAccess, LabResources},
    sandbox::{self, GameRefused, SandboxRequest},
    schedule::SandboxMode,
    stepping::{self, Pace},
    workbench::Drafts,
    world::Inspector,
};

pub fn plugin(app: &mut App) {
    on_event(app, active::follow_user);
    on_event(app, attempt::note_code);
    on_event(app, leave_refused_lesson);
    stepping::stay_awake_while(app, |lab| lab.get::<Course>().has_work());
}

/// An observer cannot have the whole World, so it queues a command that can.
fn on_event<E: Event + Clone>(app: &mut App, react: fn(&mut World, E)) {
    app.add_observer(move |event: On<E>, mut commands: Commands| {
        let event = event.event().clone();
        commands.queue(move |world: &mut World| react(world, event));
    });
}

/// Opens the lab, and asks for a lesson by its number or its name.
pub fn open(lab: &mut LabResources, lesson: &str, start: LessonStart) {
    stepping::open(lab);
    lab.get_mut::<Course>().requested = Some(LessonRequest { lesson: lesson.to_owned(), start });
}

/// Ends any lesson, and closes the sandbox.
pub fn leave_sandbox(lab: &mut LabResources) {
    let course = lab.get_mut::<Course>();
    course.active = None;
    course.requested = None;
    lab.get_mut::<Drafts>().close_task();
    sandbox::request(lab, SandboxRequest::Close);
}

fn leave_refused_lesson(world: &mut World, GameRefused(cause): GameRefused) {
    let lab = world.lab_mut();
    if let Some(active) = &lab.get::<Course>().active {
        lab.show_notice(error_notice(&active.lesson.name, &cause));
        leave_sandbox(lab);
    }
}

/// Call it once a frame while the lab is open, before the panel is drawn.
pub fn update(world: &mut World) {
    read_pending_lessons(world);
    if let Some(request) = world.lab_mut().get_mut::<Course>().requested.take() {
        begin(world.lab_mut(), request);
    }
    // The app may have closed the sandbox since the frame began, and no step may be put back outside it.
    let has_lesson = world.lab().get::<Course>().active.is_some();
    if !has_lesson || !sandbox::poll(world) || sandbox::has_requests(world.lab()) {
        return;
    }
    if SandboxMode::is_on(world) {
        active::update(world);
    } else {
        leave_sandbox(world.lab_mut());
    }
}

fn read_pending_lessons(world: &mut World) {
    for pending in mem::take(&mut world.lab_mut().get_mut::<Course>().pending) {
        let result = check::read(world, &pending);
        let course = world.lab_mut().get_mut::<Course>();
        match result {
            Ok(checked) => course.add(checked),
            Err(causes) => {
                course.errors.extend(causes.iter().map(|cause| error_notice(&pending.name, cause)));
            }
        }
    }
}

fn begin(lab: &mut LabResources, request: LessonRequest) {
    match lab.get_mut::<Course>().begin(request) {
        Ok(lesson) => {
            stepping::set_pace(lab, Pace::Running);
            sandbox::request(lab, SandboxRequest::OpenLesson(lesson.game()));
            lab.dismiss_notice();
            lab.get_mut::<Drafts>().close_task();
            lab.get_mut::<Inspector>().selected = None;
            lab.get_mut::<Inspector>().query = None;
            cue(lab, Cue::LessonBegun);
        }
        Err(notice) => {
            lab.show_notice(notice);
            cue(lab, Cue::ShowLessonList);
        }
    }
}

fn cue(lab: &mut LabResources, cue: Cue) {
    lab.get_mut::<Course>().cues.push(cue);
}
