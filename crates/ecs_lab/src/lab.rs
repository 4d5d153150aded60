//! What the lab has been given, and what it has been asked to do.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

use bevy::prelude::*;
use bevy_egui::egui::Rect;

use crate::{
    Sandbox, Snapshot, Theme,
    edit::Edit,
    lessons::Course,
    log::Log,
    sandbox::ReflectedSandbox,
    selection::PanelState,
    words::{Notice, Words},
};

/// The lab's controls, and everything that an app can tell it. Requests take effect next frame.
#[derive(Resource)]
pub struct EcsLab {
    /// The panel's colours and typefaces.
    pub theme: Theme,
    pub(crate) is_open: bool,
    pub(crate) pace: Pace,
    pub(crate) steps_wanted: u32,
    pub(crate) commands: VecDeque<LabCommand>,
    pub(crate) log: Log,
    /// Absent only while one of its methods is being called.
    pub(crate) sandbox: Option<Box<dyn Sandbox>>,
    pub(crate) is_in_sandbox: bool,
    pub(crate) has_systems: bool,
    pub(crate) is_mid_pass: bool,
    /// What went wrong last. It is shown until it is dismissed.
    pub(crate) notice: Option<Notice>,
    pub(crate) panel: PanelState,
    pub(crate) course: Course,
    #[cfg(feature = "workbench")]
    pub(crate) drafts: crate::workbench::drafts::Drafts,
    pub(crate) words: Arc<Words>,
    pub(crate) sources: Vec<&'static str>,
    /// A system's name, and its code in another language.
    pub(crate) twins: Vec<(&'static str, &'static str)>,
    pub(crate) places: Vec<(Entity, Rect)>,
    pub(crate) free_area: Option<Rect>,
}

/// How the watched schedule goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// As it would with no lab.
    #[default]
    Running,
    /// A step about every second.
    Slow,
    /// A step when one is asked for.
    Paused,
}

/// What the panel asks for. It changes nothing in the World itself.
pub(crate) enum LabCommand {
    OpenSandbox,
    /// Opens a sandbox on a lesson's `game`.
    OpenLesson(Option<String>),
    CloseSandbox,
    /// Dropped unless a sandbox is open.
    Experiment(Experiment),
    /// What one of the app's own buttons does.
    Call(fn(&mut World)),
    #[cfg(feature = "workbench")]
    Script(crate::driver::scripts::ScriptCommand),
}

pub(crate) enum Experiment {
    /// Switches the system at this place in the plan on or off.
    Toggle(usize),
    /// Swaps the system at this place with the next.
    Swap(usize),
    Edit(Edit),
}

impl Default for EcsLab {
    fn default() -> Self {
        Self {
            theme: default(),
            is_open: false,
            pace: default(),
            steps_wanted: 0,
            commands: default(),
            log: default(),
            sandbox: Some(Box::new(ReflectedSandbox::default())),
            is_in_sandbox: false,
            has_systems: false,
            is_mid_pass: false,
            notice: None,
            panel: default(),
            course: default(),
            #[cfg(feature = "workbench")]
            drafts: default(),
            words: Arc::new(Words::new("en", &[])),
            sources: Vec::new(),
            twins: Vec::new(),
            places: Vec::new(),
            free_area: None,
        }
    }
}

impl EcsLab {
    /// Opens the panel.
    pub fn open(&mut self) {
        self.is_open = true;
    }

    /// Closes the panel, ends any lesson or experiment, and lets the app run on.
    pub fn close(&mut self) {
        self.leave_sandbox();
        self.set_pace(Pace::Running);
        (self.is_open, self.notice, self.free_area) = (false, None, None);
    }

    /// Whether the panel is open.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Pauses, slows or runs the schedule. A closed lab always runs it.
    pub fn set_pace(&mut self, pace: Pace) {
        (self.pace, self.steps_wanted) = (pace, 0);
        self.log.go_to_present();
        if pace == Pace::Slow {
            self.panel.selected = None;
        }
    }

    /// Pauses, and goes one step on: through the record while looking back, and for real otherwise.
    pub fn step(&mut self) {
        if self.recording().is_some() {
            self.look_at(self.log.shown_index() + 1);
        } else {
            (self.pace, self.panel.selected) = (Pace::Paused, None);
            self.steps_wanted += 1;
        }
    }

    /// Whether a step has been asked for and not yet taken.
    pub fn is_step_pending(&self) -> bool {
        self.steps_wanted > 0
    }

    /// Whether it has stopped between two systems of a pass.
    pub fn is_mid_pass(&self) -> bool {
        self.is_mid_pass
    }

    /// Whether the lab, and not Bevy, is running the schedule's systems this frame.
    pub fn has_systems(&self) -> bool {
        self.has_systems
    }

    /// The earlier step that the user is looking back at, for an app that wants to draw it.
    pub fn recording(&self) -> Option<&Snapshot> {
        self.log.recording()
    }

    /// The part of the window that the open panel leaves to the app, in egui's points.
    pub fn free_area(&self) -> Option<Rect> {
        self.free_area
    }

    /// Says where an entity is drawn this frame, in egui's points. The lab rings those that the user
    /// selects, and lights the row of the one under the pointer.
    pub fn place(&mut self, entity: Entity, rect: Rect) {
        if self.is_open {
            self.places.push((entity, rect));
        }
    }

    /// Lets the lab show the source of the systems in a file: pass it `include_str!("file.rs")`.
    /// Of two functions with one name, it shows the one that was added last.
    pub fn add_source(&mut self, file: &'static str) {
        self.sources.insert(0, file);
    }

    /// Shows `code` under the source of the system of this name: the same job in another engine.
    pub fn add_twin(&mut self, system: &'static str, code: &'static str) {
        self.twins.push((system, code));
    }

    /// Replaces the lab's words with the messages in these Fluent files. What they lack stays
    /// [`ENGLISH`](crate::ENGLISH). `language` is a code such as `es`.
    pub fn set_words(&mut self, language: &str, files: &[&str]) {
        self.words = Arc::new(Words::new(language, files));
    }

    /// Replaces the lab's way of undoing an experiment, which is by reflection.
    pub fn set_sandbox(&mut self, sandbox: impl Sandbox) {
        self.sandbox = Some(Box::new(sandbox));
    }

    /// Adds a lesson after those that there are, from its TOML text or the reason why that could not
    /// be read. A faulty one is listed with its cause.
    pub fn add_lesson(&mut self, name: &str, toml: Result<&str, &str>) {
        let toml = toml.map(str::to_owned).map_err(str::to_owned);
        self.course.unread.push((name.to_owned(), toml));
    }

    /// Opens the panel on a lesson, given its number from 1, or its name with or without `.toml`.
    pub fn open_lesson(&mut self, lesson: &str) {
        self.open();
        self.course.wanted = Some(lesson.to_owned());
    }

    /// The number or name that the lesson under way was opened by, until its last step is done.
    pub fn lesson(&self) -> Option<&str> {
        let active = self.course.active.as_ref().filter(|active| active.step().is_some());
        self.course.wanted.as_deref().or(active.map(|active| active.opened_as.as_str()))
    }

    /// The name of the lesson whose card is showing.
    pub fn lesson_name(&self) -> Option<&str> {
        Some(&self.course.active.as_ref()?.lesson.name)
    }

    /// The names of the lessons that have been finished, for an app to save and to bring back.
    pub fn finished_lessons(&mut self) -> &mut BTreeSet<String> {
        &mut self.course.finished
    }

    /// Adds a button above the list of lessons, with which the user hands in their work. `label` is a
    /// message's id, or else its words.
    pub fn set_lessons_export(&mut self, label: &'static str, export: fn(&mut World)) {
        self.course.export = Some((label, export));
    }

    pub(crate) fn look_at(&mut self, index: usize) {
        self.set_pace(Pace::Paused);
        self.panel.selected = None;
        self.log.look_at(index);
    }

    /// Makes a change by hand, in a sandbox.
    pub(crate) fn experiment(&mut self, experiment: Experiment) {
        self.notice = None;
        self.commands.extend([LabCommand::OpenSandbox, LabCommand::Experiment(experiment)]);
    }

    pub(crate) fn leave_sandbox(&mut self) {
        (self.course.active, self.course.wanted) = (None, None);
        #[cfg(feature = "workbench")]
        self.drafts.close_task();
        self.commands.push_back(LabCommand::CloseSandbox);
    }
}
