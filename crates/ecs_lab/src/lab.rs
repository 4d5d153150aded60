//! The lab's public face. Each method passes a request on to the layer that owns the state.
#![cfg(feature = "panel")]

use std::collections::{BTreeMap, BTreeSet};

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::egui::Rect;
use ecs_script::Program;

use crate::{
    lessons::{self, Course, LessonStart, PendingLesson, TaskVerdict},
    panel::{self, AppContent, Export, PanelState, Theme},
    recording::StepLog,
    resources::LabResources,
    sandbox::{self, Sandbox},
    stepping::{self, Pace, Playback},
    translations::Translations,
    tutorials::{self, LinkedCode, Tutorial, Tutorials},
    workbench::Drafts,
    world::Snapshot,
};

/// The lab's controls, and everything that an app can tell it. Requests take effect next frame.
#[derive(Resource)]
pub struct EcsLab {
    /// The panel's colours and typefaces.
    pub theme: Theme,
    pub(crate) resources: LabResources,
}

/// Where the user has got to, for an app to save and to bring back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bookmarks {
    /// For each lesson that was left before its end, by name, the number of the step to resume at.
    pub steps: BTreeMap<String, usize>,
    /// The name of the lesson that was last worked on, until it is finished.
    pub lesson: Option<String>,
    /// The number of the user's own draft that was last in the editor.
    pub draft: Option<u32>,
    /// Fingerprints of the code that has been in a [`Work`]. They tell the newer of two versions.
    pub exchanged: BTreeSet<u32>,
}

/// All that the user has done, for them to take to another machine.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The names of the lessons that have been finished.
    pub finished: BTreeSet<String>,
    /// As in [`Bookmarks::steps`].
    pub steps: BTreeMap<String, usize>,
    /// The workbench's files by name, but for the deleted ones.
    pub drafts: BTreeMap<String, String>,
}

impl Default for EcsLab {
    fn default() -> Self {
        Self { theme: default(), resources: panel::new_resources() }
    }
}

/// The panel.
impl EcsLab {
    /// Opens the panel, and dismisses any notice that it is showing.
    pub fn open(&mut self) {
        stepping::open(&mut self.resources);
    }

    /// Closes the panel, ends any lesson, experiment or program, and lets the app run on.
    pub fn close(&mut self) {
        panel::close(&mut self.resources);
    }

    /// Whether the panel is open.
    pub fn is_open(&self) -> bool {
        self.resources.get::<Playback>().is_open
    }

    /// The part of the window that the open panel leaves to the app, in egui's points.
    pub fn free_area(&self) -> Option<Rect> {
        self.resources.get::<PanelState>().free_area
    }

    /// Says where an entity is drawn this frame, in egui's points. The lab rings the entities that the
    /// user selects, and highlights the row of the one under the pointer.
    pub fn place(&mut self, entity: Entity, rect: Rect) {
        if self.is_open() {
            self.resources.get_mut::<PanelState>().entity_rects.push((entity, rect));
        }
    }

    /// Lets the lab show the source of the systems in a file: pass it `include_str!("file.rs")`.
    /// Of two functions with one name, it shows the one that was added last.
    pub fn add_source(&mut self, file: &'static str) {
        self.resources.get_mut::<AppContent>().sources.insert(0, file);
    }

    /// Shows `code` under the source of the system of this name, as the same job in another engine.
    pub fn add_twin(&mut self, system: &'static str, code: &'static str) {
        self.resources.get_mut::<AppContent>().twins.entry(system).or_insert(code);
    }

    /// Replaces the lab's text with the messages in these Fluent files. A message that they lack stays
    /// [`ENGLISH`](crate::ENGLISH). `language` is a code such as `es`.
    pub fn set_words(&mut self, language: &str, files: &[&str]) {
        *self.resources.get_mut() = Translations::new(language, files);
    }

    /// Shows a warning beside the lessons and the drafts, while the app may lose them. `warning` is a
    /// message's id, or else the text itself.
    pub fn set_storage_warning(&mut self, warning: Option<&'static str>) {
        self.resources.get_mut::<AppContent>().storage_warning = warning;
    }
}

/// Stepping, recording and the sandbox.
impl EcsLab {
    /// Pauses, slows or runs the schedule. A closed lab always runs it.
    pub fn set_pace(&mut self, pace: Pace) {
        stepping::set_pace(&mut self.resources, pace);
    }

    /// Pauses, and goes one step on: to the next recorded step while looking back, and for real otherwise.
    pub fn step(&mut self) {
        stepping::step(&mut self.resources);
    }

    /// Whether a step has been asked for and not yet taken.
    pub fn is_step_pending(&self) -> bool {
        self.resources.get::<Playback>().wants_step()
    }

    /// Whether the lab has stopped between two systems of a pass.
    pub fn is_mid_pass(&self) -> bool {
        self.resources.get::<Playback>().is_mid_pass
    }

    /// Whether the lab, and not Bevy, is running the schedule's systems this frame.
    pub fn has_systems(&self) -> bool {
        self.resources.get::<Playback>().has_systems
    }

    /// The earlier step that the user is looking back at, for an app that wants to draw it.
    pub fn recording(&self) -> Option<&Snapshot> {
        self.resources.get::<StepLog>().recording()
    }

    /// Replaces the lab's way of undoing an experiment, which is by reflection.
    pub fn set_sandbox(&mut self, sandbox: impl Sandbox) {
        sandbox::replace(&mut self.resources, Box::new(sandbox));
    }
}

/// The workbench.
impl EcsLab {
    /// Adds a workbench file for the user to start from. Its `//!` line is its title.
    pub fn add_example(&mut self, file: &str) {
        self.resources.get_mut::<Drafts>().examples.push(file.to_owned());
    }

    /// Adds a button that hands the open draft to `export`. `label` is a message's id, or else its text.
    pub fn add_export(&mut self, label: &'static str, export: fn(&mut World, &str)) {
        self.resources.get_mut::<AppContent>().draft_exports.push(Export { label, run: export });
    }

    /// Opens the workbench on a file that has come from elsewhere, as a new draft. It is not run.
    pub fn open_draft(&mut self, file: &str) {
        self.open();
        if self.is_shared_game_open() {
            self.open_studio();
        }
        self.resources.get_mut::<PanelState>().show_editor();
        self.resources.get_mut::<Drafts>().receive(file);
    }

    /// Opens the studio, where the user writes a whole game and plays it beside its code. It takes the
    /// whole window, so [`Self::free_area`] is empty. The first example with a `main` is what it starts with.
    pub fn open_studio(&mut self) {
        panel::open_studio(&mut self.resources);
    }

    /// Whether the studio is open. The lab then counts as open too.
    pub fn is_studio_open(&self) -> bool {
        self.resources.get::<PanelState>().studio.is_some()
    }

    /// Has the studio show a whole program from elsewhere behind a Play button. It is not run until that
    /// is pressed, and it becomes a draft only if the user asks to see its code.
    pub fn open_shared_game(&mut self, file: &str) {
        panel::open_shared_game(&mut self.resources, file);
    }

    /// Whether the studio is showing such a game.
    pub fn is_shared_game_open(&self) -> bool {
        self.resources.get::<PanelState>().shared_game.is_some()
    }

    /// Gives the studio its tutorials. `build` is called when the lab is next open.
    pub fn set_tutorials(&mut self, build: fn() -> Vec<Tutorial>) {
        self.resources.get_mut::<Tutorials>().pending = Some(build);
    }

    /// Opens the studio on the tutorial of this name, at the step after the furthest that has passed.
    pub fn open_tutorial(&mut self, name: &str) {
        panel::open_tutorial(&mut self.resources, name);
    }

    /// Opens a tutorial with `code` from elsewhere in the editor, and leaves the user's own file alone.
    /// `replay` is a trial for the tutorial's harness. Nothing is run until the user asks for it.
    pub fn open_tutorial_with(&mut self, name: &str, code: &str, replay: Option<&str>) {
        self.open_tutorial(name);
        let linked = LinkedCode { code: code.to_owned(), replay: replay.map(str::to_owned) };
        self.resources.get_mut::<Tutorials>().linked = Some(linked);
    }

    /// Runs the checks of each of a tutorial's steps on the [`drafts`](Self::drafts), with no window.
    pub fn check_tutorial(&self, tutorial: &Tutorial) -> Vec<TaskVerdict> {
        let verdict = |result| match result {
            None => TaskVerdict::Missing,
            Some(Ok(())) => TaskVerdict::Passes,
            Some(Err(reason)) => TaskVerdict::Fails(reason),
        };
        tutorials::check_drafts(&self.resources, tutorial).into_iter().map(verdict).collect()
    }

    /// Lists a program's data and systems in Markdown, as the studio's Summary does.
    pub fn summary(&self, program: &Program) -> String {
        panel::summary(&program.outline(), self.resources.get())
    }

    /// The name of the tutorial that is open.
    pub fn tutorial(&self) -> Option<&str> {
        self.resources.get::<Tutorials>().name()
    }

    /// The workbench's files by name, for an app to save and to bring back.
    pub fn drafts(&mut self) -> &mut BTreeMap<String, String> {
        &mut self.resources.get_mut::<Drafts>().texts
    }
}

/// Lessons.
impl EcsLab {
    /// Adds a lesson after the others, from its TOML text or the reason why that could not be read. When
    /// the lab is next open the lesson is [checked](crate::check_lesson), and any error is listed.
    pub fn add_lesson(&mut self, name: &str, toml: Result<&str, &str>) {
        let toml = toml.map(str::to_owned).map_err(str::to_owned);
        let lesson = PendingLesson { name: name.to_owned(), toml, needs_check: true };
        self.resources.get_mut::<Course>().pending.push(lesson);
    }

    /// Adds a lesson that the app's own tests have checked, so that no user need wait for that.
    pub fn add_checked_lesson(&mut self, name: &str, toml: &str) {
        let toml = Ok(toml.to_owned());
        let lesson = PendingLesson { name: name.to_owned(), toml, needs_check: false };
        self.resources.get_mut::<Course>().pending.push(lesson);
    }

    /// Opens the panel on a lesson, given its number from 1, or its name with or without `.toml`.
    pub fn open_lesson(&mut self, lesson: &str) {
        lessons::open(&mut self.resources, lesson, LessonStart::FirstStep);
    }

    /// Like [`Self::open_lesson`], but at the step where the user left that lesson.
    pub fn resume_lesson(&mut self, lesson: &str) {
        lessons::open(&mut self.resources, lesson, LessonStart::Bookmark);
    }

    /// The number or name that the lesson under way was opened by, until its last step is done.
    pub fn lesson(&self) -> Option<&str> {
        self.resources.get::<Course>().unfinished_lesson()
    }

    /// Whether the lesson under way is at a step that asks for code.
    pub fn is_at_task(&self) -> bool {
        self.resources.get::<Course>().is_at_task()
    }

    /// The name of the lesson whose card is showing.
    pub fn lesson_name(&self) -> Option<&str> {
        Some(&self.resources.get::<Course>().active.as_ref()?.lesson.name)
    }

    /// The names of the lessons that have been finished, for an app to save and to bring back.
    pub fn finished_lessons(&mut self) -> &mut BTreeSet<String> {
        &mut self.resources.get_mut::<Course>().finished
    }

    /// Where the user has got to.
    pub fn bookmarks(&self) -> Bookmarks {
        let course = self.resources.get::<Course>();
        Bookmarks {
            steps: course.bookmarks.clone(),
            lesson: course.last_lesson.clone(),
            draft: self.resources.get::<Drafts>().number,
            exchanged: self.resources.get::<Drafts>().exchanged.clone(),
        }
    }

    /// Brings back the bookmarks of an earlier run.
    pub fn set_bookmarks(&mut self, bookmarks: Bookmarks) {
        let drafts = self.resources.get_mut::<Drafts>();
        drafts.number = bookmarks.draft;
        drafts.exchanged = bookmarks.exchanged;
        let course = self.resources.get_mut::<Course>();
        course.bookmarks = bookmarks.steps;
        course.last_lesson = bookmarks.lesson;
    }

    /// Adds a button above the list of lessons, with which the user hands in their work. `label` is a
    /// message's id, or else its text.
    pub fn set_lessons_export(&mut self, label: &'static str, export: fn(&mut World)) {
        self.resources.get_mut::<AppContent>().lessons_export = Some(Export { label, run: export });
    }

    /// Adds a second button there, with which the user opens work that they have saved.
    pub fn set_lessons_import(&mut self, label: &'static str, import: fn(&mut World)) {
        self.resources.get_mut::<AppContent>().lessons_import = Some(Export { label, run: import });
    }

    /// Returns the user's work, for an app to put in a file.
    pub fn export_work(&mut self) -> Work {
        let drafts = self.resources.get_mut::<Drafts>().export();
        let course = self.resources.get::<Course>();
        Work { finished: course.finished.clone(), steps: course.bookmarks.clone(), drafts }
    }

    /// Adds `work` to the user's own. Nothing of either is lost, and the same work again changes nothing.
    ///
    /// If the two have different code for a task, one version becomes a numbered draft. This returns
    /// how many did.
    pub fn merge_work(&mut self, work: Work) -> usize {
        let course = self.resources.get_mut::<Course>();
        for (lesson, step) in work.steps {
            if !course.finished.contains(&lesson) {
                let own = course.bookmarks.entry(lesson).or_default();
                *own = step.max(*own);
            }
        }
        course.finished.extend(work.finished);
        self.resources.get_mut::<Drafts>().merge(work.drafts)
    }

    /// The user's code for each lesson's task, by the name of the task's draft: the last version that
    /// passed, or else what they have so far. Their other drafts are left out.
    pub fn task_answers(&self) -> BTreeMap<String, String> {
        self.resources.get::<Drafts>().task_answers()
    }

    /// Plays a lesson's tasks against the [`drafts`](Self::drafts), and gives each task's step number and
    /// verdict. It needs no app and no window, only a sandbox that can make trials of `schedule`.
    pub fn check_tasks(
        &self,
        schedule: impl ScheduleLabel,
        name: &str,
        toml: &str,
    ) -> Result<Vec<(usize, TaskVerdict)>, String> {
        lessons::check_drafts(&self.resources, schedule.intern(), name, toml)
    }
}
