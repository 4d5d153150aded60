//! The list of lessons, and the user's progress through it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::*;

use super::{ActiveLesson, Lesson, Step, check::Checked};
use crate::translations::{Notice, notice};

#[derive(Resource, Default)]
pub struct Course {
    /// The lessons that the app has added. They are read when the lab is next open.
    pub pending: Vec<PendingLesson>,
    pub lessons: Vec<Arc<Lesson>>,
    /// What is wrong with any of the lessons, and which of them a link cannot name.
    pub errors: Vec<Notice>,
    pub finished: BTreeSet<String>,
    /// For each lesson that was left before its end, the number of the step to resume at.
    pub bookmarks: BTreeMap<String, usize>,
    /// The lesson that was last worked on, until it is finished.
    pub last_lesson: Option<String>,
    pub(super) requested: Option<LessonRequest>,
    pub active: Option<ActiveLesson>,
    /// The panel takes these before it is drawn.
    pub cues: Vec<Cue>,
}

pub struct PendingLesson {
    pub name: String,
    /// The lesson's text, or the reason why there is none.
    pub toml: Result<String, String>,
    pub needs_check: bool,
}

/// A lesson that is yet to be begun.
pub struct LessonRequest {
    /// Its number or its name.
    pub lesson: String,
    pub start: LessonStart,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LessonStart {
    FirstStep,
    Bookmark,
}

/// What a lesson wants the user to see. The panel decides how to show it.
pub enum Cue {
    LessonBegun,
    ShowLessonList,
    ShowCard,
    /// Show the part of the lab that the step speaks of.
    ShowStep,
}

impl Course {
    pub fn has_work(&self) -> bool {
        self.requested.is_some() || self.active.as_ref().is_some_and(ActiveLesson::has_work)
    }

    /// The step under way.
    pub fn step(&self) -> Option<&Step> {
        self.active.as_ref()?.step()
    }

    pub fn is_at_task(&self) -> bool {
        self.step().is_some_and(|step| step.code.is_some())
    }

    /// The number or name that the lesson under way was opened by, until its last step is done.
    pub fn unfinished_lesson(&self) -> Option<&str> {
        let requested = self.requested.as_ref().map(|request| request.lesson.as_str());
        let active = self.active.as_ref().filter(|active| active.step().is_some());
        requested.or(active.map(|active| active.opened_as.as_str()))
    }

    /// The index of the step at which the user left `lesson`, if that is not its first.
    pub fn bookmark(&self, lesson: &Lesson) -> Option<usize> {
        let index = self.bookmarks.get(&lesson.name)?.checked_sub(1)?;
        // A teacher may have shortened the lesson since.
        (1..lesson.steps.len()).contains(&index).then_some(index)
    }

    pub(super) fn set_bookmark(&mut self, lesson: &Lesson, step_index: usize) {
        self.last_lesson = (step_index < lesson.steps.len()).then(|| lesson.name.clone());
        if (1..lesson.steps.len()).contains(&step_index) {
            self.bookmarks.insert(lesson.name.clone(), step_index + 1);
        } else {
            self.bookmarks.remove(&lesson.name);
        }
    }

    pub(super) fn add(&mut self, Checked { mut lesson, errors, warnings }: Checked) {
        let name = lesson.name.clone();
        self.errors.extend(errors.iter().map(|cause| error_notice(&name, cause)));
        for cause in &warnings {
            self.errors.push(notice("lesson-doubtful", &[("file", &name), ("cause", cause)]));
        }
        if let Some(other) = self.find(stem(&name)) {
            let number = (other + 1).to_string();
            let values = [("name", stem(&name)), ("number", &number), ("file", &name)];
            self.errors.push(notice("lesson-clash", &values));
        }
        // A lesson that cannot be finished stays in the list, so that those after it keep their numbers.
        lesson.error = errors.into_iter().next();
        self.lessons.push(Arc::new(lesson));
    }

    /// Makes the requested lesson the active one, or says why that cannot be done.
    pub(super) fn begin(&mut self, request: LessonRequest) -> Result<Arc<Lesson>, Notice> {
        let index = self.find(&request.lesson).ok_or_else(|| self.why_missing(&request.lesson))?;
        let lesson = self.lessons[index].clone();
        if let Some(cause) = &lesson.error {
            return Err(error_notice(&lesson.name, cause));
        }
        let bookmark = self.bookmark(&lesson).filter(|_| request.start == LessonStart::Bookmark);
        self.active = Some(ActiveLesson::new(index + 1, lesson.clone(), request.lesson, bookmark));
        Ok(lesson)
    }

    /// The lesson with this whole name, or else this number, name without `.toml`, or title.
    fn find(&self, wanted: &str) -> Option<usize> {
        let wanted = wanted.to_lowercase();
        let by = |key: fn(&Lesson) -> String| {
            self.lessons.iter().position(|lesson| key(lesson).to_lowercase() == wanted)
        };
        let number = wanted.parse().ok().filter(|number| (1..=self.lessons.len()).contains(number));
        by(|lesson| lesson.name.clone())
            .or(number.map(|number: usize| number - 1))
            .or_else(|| by(|lesson| stem(&lesson.name).to_owned()))
            .or_else(|| by(|lesson| format!("{}.toml", lesson.name)))
            .or_else(|| by(|lesson| lesson.title.clone()))
    }

    /// A lesson is missing from the list if it could not be read, or if there is no such lesson.
    fn why_missing(&self, wanted: &str) -> Notice {
        let is_about_it = |notice: &&Notice| {
            let file = notice.arguments.first().map(|(_, file)| stem(file).to_lowercase());
            file == Some(stem(wanted).to_lowercase())
        };
        let shown: String = wanted.chars().take(24).collect();
        let unknown = notice("lesson-unknown", &[("lesson", &shown)]);
        self.errors.iter().find(is_about_it).cloned().unwrap_or(unknown)
    }
}

/// A file's name without its `.toml`.
fn stem(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("toml") => stem,
        _ => name,
    }
}

pub fn error_notice(lesson: &str, cause: &str) -> Notice {
    notice("lesson-faulty", &[("file", lesson), ("cause", cause)])
}
