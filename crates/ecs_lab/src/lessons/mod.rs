//! Lessons: predict, then do, while the lab checks the real World.

mod fact;
mod format;

use std::{collections::BTreeSet, mem, sync::Arc};

use bevy::prelude::*;

pub use self::format::{Lesson, Step};
use crate::{
    EcsLab, Pace,
    lab::LabCommand,
    names::short_name,
    selection::{Part, Tab},
    words::Notice,
    world::View,
};

#[derive(Default)]
pub struct Course {
    /// Names and texts that the app has added. They are read when the lab is next open.
    pub unread: Vec<(String, Result<String, String>)>,
    pub lessons: Vec<Arc<Lesson>>,
    /// Each one that could not be read, and why.
    pub errors: Vec<(String, String)>,
    pub finished: BTreeSet<String>,
    /// The number or name of a lesson that is yet to be begun.
    pub wanted: Option<String>,
    pub active: Option<Active>,
    pub is_sandbox_busy: bool,
}

/// The lesson under way.
pub struct Active {
    /// From 1.
    pub number: usize,
    pub lesson: Arc<Lesson>,
    pub opened_as: String,
    /// One past the last once the lesson is done.
    pub step_index: usize,
    /// The choice last made, or the wrong turn that the student is on.
    pub answer: Option<usize>,
    /// Whether its sandbox is yet to be opened.
    is_starting: bool,
}

impl Active {
    pub fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.step_index)
    }
}

impl Course {
    pub fn is_starting(&self) -> bool {
        self.wanted.is_some() || self.active.as_ref().is_some_and(|active| active.is_starting)
    }

    /// The part of the lab that the lesson is talking about.
    pub fn pointed_part(&self) -> Option<Part> {
        self.active.as_ref()?.step()?.look
    }
}

/// Runs once a frame while the lab is open. Returns whether the lesson has moved on.
pub fn update(lab: &mut EcsLab, present: View) -> bool {
    read_new_lessons(lab, present.world);
    if let Some(wanted) = lab.course.wanted.take() {
        begin(lab, wanted);
    }
    if !lab.commands.is_empty() || lab.course.is_sandbox_busy {
        return false;
    }
    // The app has closed the sandbox.
    if !lab.is_in_sandbox {
        lab.course.active = None;
    }
    let has_moved_on = check_step(lab, present);
    if has_moved_on {
        show_step(lab, present);
    }
    has_moved_on
}

fn read_new_lessons(lab: &mut EcsLab, world: &World) {
    let Some(sandbox) = lab.sandbox.as_deref().filter(|_| !lab.course.unread.is_empty()) else {
        return;
    };
    let components = world.components().iter_registered();
    let known: BTreeSet<_> = components.map(|info| short_name(&info.name())).collect();
    for (name, text) in mem::take(&mut lab.course.unread) {
        let lesson = text.and_then(|text| Lesson::read(&name, &text, sandbox)).and_then(|lesson| {
            let unknown = lesson.facts().filter_map(|it| it.kind()).find(|it| !known.contains(*it));
            match unknown {
                Some(kind) => Err(format!("there is no component or resource named {kind}")),
                None => Ok(lesson),
            }
        });
        match lesson {
            Ok(lesson) => lab.course.lessons.push(Arc::new(lesson)),
            Err(cause) => lab.course.errors.push((name, cause)),
        }
    }
}

fn begin(lab: &mut EcsLab, wanted: String) {
    let is_wanted = |(number, lesson): &(usize, &Arc<Lesson>)| {
        wanted.parse() == Ok(*number)
            || lesson
                .name
                .trim_end_matches(".toml")
                .eq_ignore_ascii_case(wanted.trim_end_matches(".toml"))
    };
    let Some((number, lesson)) = (1..).zip(&lab.course.lessons).find(is_wanted) else {
        let shown: String = wanted.chars().take(24).collect();
        lab.notice = Some(Notice::new("lesson-unknown", &[("lesson", &shown)]));
        lab.panel.tab = Tab::Lessons;
        return;
    };
    let lesson = lesson.clone();
    lab.set_pace(Pace::Running);
    lab.commands.push_back(LabCommand::OpenLesson(lesson.game()));
    (lab.panel.selected, lab.notice) = (None, None);
    lab.course.active = Some(Active {
        number,
        lesson,
        opened_as: wanted,
        step_index: 0,
        answer: None,
        is_starting: true,
    });
}

/// Moves on when the step's choice is right or its facts hold, and looks out for wrong turns.
fn check_step(lab: &mut EcsLab, present: View) -> bool {
    let Some(mut active) = lab.course.active.take() else {
        return false;
    };
    let mut has_moved_on = mem::take(&mut active.is_starting);
    if let Some(step) = active.lesson.clone().steps.get(active.step_index).filter(|_| !has_moved_on)
    {
        let hold = |facts: &[fact::Fact]| facts.iter().all(|fact| fact.holds(lab, present));
        if step.choices.is_empty() {
            active.answer = step.wrong.iter().position(|turn| hold(&turn.when));
            has_moved_on = hold(&step.until);
        } else {
            has_moved_on = active.answer.is_some_and(|index| step.choices[index].right);
        }
        if has_moved_on {
            (active.step_index, active.answer) = (active.step_index + 1, None);
        }
    }
    lab.course.active = Some(active);
    has_moved_on
}

/// Turns the panel to what the new step speaks of.
fn show_step(lab: &mut EcsLab, present: View) {
    let Some(active) = &lab.course.active else {
        return;
    };
    lab.panel.is_lesson_folded = false;
    let Some(step) = active.step() else {
        lab.course.finished.insert(active.lesson.name.clone());
        return;
    };
    lab.panel.tab = step.look.map_or(lab.panel.tab, Part::tab);
    // A wide panel always shows the step's card, and so has room for the system's source too.
    if lab.panel.is_wide && step.look == Some(Part::Steps) {
        lab.panel.tab = Tab::Systems;
    }
    // A prediction is about what the steps after it will do.
    let mut facts = active.lesson.steps[active.step_index..].iter().flat_map(|step| &step.until);
    if step.look == Some(Part::Experiments)
        && let Some((fact, page)) = facts.find_map(|fact| Some((fact, fact.experiment_page()?)))
    {
        lab.panel.experiments = page;
        lab.panel.entity = fact.entity(present).or(lab.panel.entity);
    }
}
