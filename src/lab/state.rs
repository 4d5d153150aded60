//! What the lab knows and what it has been asked to do.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    pipeline::{Pipeline, SystemInfo},
    snapshot::Snapshot,
};
use crate::{
    components::Owner,
    resources::{self, Request, Turn},
    rules::Coord,
    screen::Position,
};

/// How many steps can be gone back through.
const LOG_LENGTH: usize = 600;

/// The ECS lab, a resource of the whole game.
#[derive(Resource, Default)]
pub struct Lab {
    pub(super) open: bool,
    pub(super) pace: Pace,
    pub(super) pipeline: Pipeline,
    /// The rule loop as the lab runs it, which an experiment may have changed.
    pub(super) plan: Vec<PlannedSystem>,
    /// The place in `plan` of the system that runs next.
    pub(super) cursor: usize,
    /// When the next step of slow motion is due.
    pub(super) due: Duration,
    /// Whether an experiment has left something that the systems may yet react to.
    pub(super) needs_another_pass: bool,
    pub(super) now: Arc<Snapshot>,
    pub(super) log: VecDeque<Step>,
    /// The step of `log` being looked back at, or `None` for the present.
    pub(super) rewound: Option<usize>,
    /// Whether the World is a sandbox, as of this frame.
    pub(super) in_sandbox: bool,
    /// What it has yet to ask of the real game's gate.
    pub(super) requests: Vec<Request>,
    pub(super) commands: VecDeque<LabCommand>,
    /// A lesson that is yet to be begun.
    pub(super) wanted_lesson: Option<String>,
    /// Source files, searched in order for a system's function.
    pub(super) sources: Vec<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Pace {
    #[default]
    Running,
    Slow,
    Paused,
}

#[derive(Clone)]
pub(super) struct PlannedSystem {
    pub system: Arc<SystemInfo>,
    pub on: bool,
}

/// One entry of the log.
pub(super) struct Step {
    pub cause: Cause,
    pub changes: Vec<String>,
    pub after: Arc<Snapshot>,
    pub position: Position,
}

#[derive(Clone)]
pub(super) enum Cause {
    System(Arc<SystemInfo>),
    /// The lab was opened, or a game was loaded.
    Start,
    ByHand,
}

/// What the lab's panel asks for. Like the game's UI, it changes nothing itself.
pub(super) enum LabCommand {
    Step,
    FinishPass,
    Experiment(Experiment),
}

pub(super) enum Experiment {
    /// Switches the system at this place in the plan on or off.
    Toggle(usize),
    /// Swaps the system at this place with the next.
    Swap(usize),
    SetOwner(Coord, Owner),
    SetTurn(Turn),
    SetResult(resources::Result),
}

impl Lab {
    /// Opens the panel.
    pub fn open(&mut self) {
        self.open = true;
    }

    /// Opens the panel on a lesson, given its number or the name of its file.
    pub fn open_lesson(&mut self, lesson: &str) {
        self.open();
        self.wanted_lesson = Some(lesson.to_owned());
    }

    /// Lets the lab show the source of the systems in a file: pass it `include_str!("file.rs")`.
    pub fn add_source(&mut self, file: &'static str) {
        self.sources.insert(0, file);
    }

    /// Closes the panel, and leaves the real game running with no move half made.
    pub(super) fn close(&mut self) {
        (self.open, self.pace, self.rewound) = (false, Pace::Running, None);
        self.requests.push(Request::CloseSandbox);
        self.commands.push_back(LabCommand::FinishPass);
    }

    /// Makes a change by hand, in a sandbox.
    pub(super) fn experiment(&mut self, experiment: Experiment) {
        self.requests.push(Request::Experiment);
        self.commands.push_back(LabCommand::Experiment(experiment));
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        (self.pace, self.rewound) = (pace, None);
    }

    /// Goes one step on: through the record while looking back, and for real in the present.
    pub(super) fn forward(&mut self) {
        self.pace = Pace::Paused;
        match self.rewound {
            Some(index) => self.look_at(index + 1),
            None => self.commands.push_back(LabCommand::Step),
        }
    }

    pub(super) fn back(&mut self) {
        self.look_at(self.shown_index().saturating_sub(1));
    }

    pub(super) fn look_at(&mut self, index: usize) {
        self.pace = Pace::Paused;
        self.rewound = Some(index).filter(|index| index + 1 < self.log.len());
    }

    pub(super) fn shown_index(&self) -> usize {
        self.rewound.unwrap_or(self.log.len().saturating_sub(1))
    }

    pub(super) fn shown_step(&self) -> Option<&Step> {
        self.log.get(self.shown_index())
    }

    /// The World as the panel shows it.
    pub(super) fn shown(&self) -> &Arc<Snapshot> {
        self.rewound.and(self.shown_step()).map_or(&self.now, |step| &step.after)
    }

    /// The system that made the step being shown.
    pub(super) fn current(&self) -> Option<&Arc<SystemInfo>> {
        match &self.shown_step()?.cause {
            Cause::System(system) => Some(system),
            Cause::Start | Cause::ByHand => None,
        }
    }

    /// The system that the next step will run.
    pub(super) fn next_up(&self) -> Option<&Arc<SystemInfo>> {
        self.plan.iter().skip(self.cursor).find(|planned| planned.on).map(|planned| &planned.system)
    }

    /// Every system shown, in order.
    pub(super) fn systems(&self) -> impl Iterator<Item = &Arc<SystemInfo>> {
        self.pipeline.sources.iter().chain(self.plan.iter().map(|planned| &planned.system))
    }

    /// Puts every system back on, in Bevy's order.
    pub(super) fn reset_plan(&mut self) {
        self.plan = self
            .pipeline
            .rules
            .iter()
            .map(|system| PlannedSystem { system: system.clone(), on: true })
            .collect();
        self.cursor = 0;
    }

    pub(super) fn record(&mut self, step: Step) {
        if self.log.len() == LOG_LENGTH {
            self.log.pop_front();
        }
        self.log.push_back(step);
        self.rewound = None;
    }
}
