//! Lessons: predict, then do, while the lab checks the real World.

mod active;
mod fact;
mod format;
mod look;
mod slips;
#[cfg(feature = "workbench")]
mod task;

use std::{collections::BTreeSet, mem, sync::Arc};

use bevy::prelude::*;

#[cfg(feature = "workbench")]
pub use self::{active::note_code, task::TaskVerdict};
pub use self::{
    active::{Action, Active, Progress, Request, note_action},
    format::{Lesson, Step},
    look::Look,
};
use crate::{
    EcsLab, Pace, driver,
    lab::LabCommand,
    selection::{Part, Tab},
    words::Notice,
};

#[derive(Default)]
pub struct Course {
    /// Names and texts that the app has added. They are read when the lab is next open.
    pub unread: Vec<(String, Result<String, String>)>,
    pub lessons: Vec<Arc<Lesson>>,
    /// What is wrong with those that could not be read, or that a link cannot name.
    pub errors: Vec<Notice>,
    pub finished: BTreeSet<String>,
    /// The number or name of a lesson that is yet to be begun.
    pub wanted: Option<String>,
    pub active: Option<Active>,
    pub is_sandbox_busy: bool,
    pub export: Option<Export>,
}

/// The id of the message that is a button's label, and what the button does.
pub type Export = (&'static str, fn(&mut World));

impl Course {
    pub fn is_starting(&self) -> bool {
        self.wanted.is_some() || self.active.as_ref().is_some_and(Active::has_work)
    }

    /// The part of the lab that the lesson is talking about.
    pub fn pointed_part(&self) -> Option<Part> {
        self.active.as_ref()?.step()?.look
    }

    pub fn note(&mut self, action: Action) {
        if let Some(active) = &mut self.active {
            active.actions.push(action);
        }
    }

    /// The lesson with this whole name, or else this number, name without `.toml`, or title.
    fn find(&self, wanted: &str) -> Option<usize> {
        let wanted = wanted.to_lowercase();
        let by = |key: &dyn Fn(&Lesson) -> String| {
            self.lessons.iter().position(|it| key(it).to_lowercase() == wanted)
        };
        let by_number = wanted
            .parse::<usize>()
            .ok()
            .and_then(|it| it.checked_sub(1))
            .filter(|&it| it < self.lessons.len());
        (by(&|it| it.name.clone()).or(by_number))
            .or_else(|| by(&|it| short(&it.name).to_owned()))
            .or_else(|| by(&|it| format!("{}.toml", it.name)))
            .or_else(|| by(&|it| it.title.clone()))
    }
}

fn short(name: &str) -> &str {
    name.rsplit_once('.').filter(|it| it.1.eq_ignore_ascii_case("toml")).map_or(name, |it| it.0)
}

fn faulty(name: &str, cause: &str) -> Notice {
    Notice::new("lesson-faulty", &[("file", name), ("cause", cause)])
}

/// Runs once a frame while the lab is open, before the panel is drawn.
pub fn update(world: &mut World) {
    read_new_lessons(world);
    if let Some(wanted) = world.resource_mut::<EcsLab>().course.wanted.take() {
        begin(world, wanted);
    }
    // The app may have closed the sandbox since the frame began, and no step may be put back outside it.
    if world.resource::<EcsLab>().course.active.is_some() {
        driver::refresh_sandbox(world);
    }
    let mut lab = world.resource_mut::<EcsLab>();
    if !lab.commands.is_empty() || lab.course.is_sandbox_busy {
        return;
    }
    // The app has closed the sandbox.
    if !lab.is_in_sandbox && lab.course.active.is_some() {
        lab.leave_sandbox();
    }
    active::update(world);
}

fn read_new_lessons(world: &mut World) {
    for (name, text) in mem::take(&mut world.resource_mut::<EcsLab>().course.unread) {
        let Some(sandbox) = world.resource::<EcsLab>().sandbox.as_deref() else {
            continue;
        };
        let lesson = text.and_then(|text| Lesson::read(&name, &text, sandbox));
        let lesson =
            lesson.and_then(|lesson| slips::check(&lesson, world, sandbox).map(|()| lesson));
        let course = &mut world.resource_mut::<EcsLab>().into_inner().course;
        match lesson {
            Ok(lesson) => {
                course.lessons.push(Arc::new(lesson));
                if let Some(other) =
                    course.find(short(&name)).filter(|other| other + 1 < course.lessons.len())
                {
                    let values = [
                        ("name", short(&name)),
                        ("number", &(other + 1).to_string()),
                        ("file", &name),
                    ];
                    course.errors.push(Notice::new("lesson-clash", &values));
                }
            }
            Err(cause) => course.errors.push(faulty(&name, &cause)),
        }
    }
}

fn begin(world: &mut World, wanted: String) {
    let found = find_to_begin(world, &wanted);
    let mut lab = world.resource_mut::<EcsLab>();
    let index = match found {
        Ok(index) => index,
        Err(notice) => {
            (lab.notice, lab.panel.tab) = (Some(notice), Tab::Lessons);
            return;
        }
    };
    let lesson = lab.course.lessons[index].clone();
    lab.set_pace(Pace::Running);
    lab.commands.push_back(LabCommand::OpenLesson(lesson.game()));
    (lab.panel.selected, lab.notice) = (None, None);
    lab.course.active = Some(Active::new(index + 1, lesson, wanted));
}

fn find_to_begin(world: &World, wanted: &str) -> Result<usize, Notice> {
    let lab = world.resource::<EcsLab>();
    let Some(index) = lab.course.find(wanted) else {
        let is_its = |notice: &&Notice| {
            notice
                .values
                .first()
                .is_some_and(|it| short(&it.1).to_lowercase() == short(wanted).to_lowercase())
        };
        let shown: String = wanted.chars().take(24).collect();
        return Err(lab
            .course
            .errors
            .iter()
            .find(is_its)
            .cloned()
            .unwrap_or(Notice::new("lesson-unknown", &[("lesson", &shown)])));
    };
    // Only now, since it takes some games.
    #[cfg(feature = "workbench")]
    if let (Some(sandbox), lesson) = (lab.sandbox.as_deref(), &lab.course.lessons[index]) {
        task::check_answers(world, sandbox, lesson)
            .map_err(|cause| faulty(&lesson.name, &cause))?;
    }
    Ok(index)
}
