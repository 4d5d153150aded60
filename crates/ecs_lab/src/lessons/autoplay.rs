//! Plays a step of a lesson with no student: one action of its `do` each frame, until its `until` holds.
//!
//! In the real app that brings a lesson back to the step where it was left. In a trial it finds the
//! steps that no student could finish.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Step,
    fact::{Fact, Subject, all_hold},
    format::Expected,
    perform::{Attempt, perform},
};
use crate::{
    data_kind::short_name,
    recording::{StepLog, with_view},
    resources::LabAccess,
    sandbox::{self, Performed, Sandbox},
    schedule::{OutsideSystems, Stepper},
    stepping::{self, Pace, Playback},
    world::{Inspector, Selection},
};

/// How many times Step is pressed, at most, for one `step` in a `do`.
const MAX_STEPS: usize = 100;
/// How long it waits for something to come about by itself. Slow motion takes about a second a step.
const TIMEOUT: Duration = Duration::from_secs(8);
/// On a slow machine it waits this many frames, however long they take.
const MIN_FRAMES: u32 = 20;
/// In an app that has no clock it waits this many frames.
const MAX_FRAMES: u32 = 2_000;

#[derive(Default)]
pub struct Autoplay {
    /// How many of the step's actions have been done.
    done: usize,
    steps_taken: usize,
    frames_waited: u32,
    time_waited: Duration,
    /// A student might rightly have done something else, so the World is only one of several.
    pub has_guessed: bool,
    /// An action that the app's rules refused, and why.
    pub refusal: Option<String>,
}

pub enum Status {
    Playing,
    Finished,
    /// It cannot get any further in this World, for this reason.
    Stuck(String),
    /// It could not get any further in any World, for this reason.
    Impossible(String),
}

impl Autoplay {
    /// Call it once a frame.
    pub fn advance(&mut self, world: &mut World, sandbox: &dyn Sandbox, step: &Step) -> Status {
        if sandbox::has_requests(world.lab()) || world.lab().get::<Playback>().pending_steps > 0 {
            return self.wait(world, || "the lab did not answer".to_owned());
        }
        // An answer to a question changes nothing, and the code of a task is no part of the next step.
        if step.until.is_empty() {
            return Status::Finished;
        }
        let Some(path) = &step.path else {
            self.has_guessed = true;
            return Status::Stuck("it has no `do`".to_owned());
        };
        match path.get(self.done) {
            Some(Expected::Reset) => self.reset(world, sandbox),
            Some(Expected::Steps) if self.done + 1 == path.len() => {
                self.step_to_the_end(world, step)
            }
            Some(Expected::Steps) => self.step_through_pass(world),
            Some(Expected::Makes(fact)) => self.make(world, sandbox, fact),
            None => self.wait_for_the_end(world, step),
        }
    }

    fn next_action(&mut self) -> Status {
        self.done += 1;
        self.steps_taken = 0;
        self.frames_waited = 0;
        self.time_waited = Duration::ZERO;
        Status::Playing
    }

    fn wait(&mut self, world: &World, cause: impl FnOnce() -> String) -> Status {
        self.frames_waited += 1;
        self.time_waited += world.get_resource::<Time<Real>>().map(Time::delta).unwrap_or_default();
        let is_over = self.frames_waited > MAX_FRAMES
            || (self.frames_waited > MIN_FRAMES && self.time_waited > TIMEOUT);
        if is_over { Status::Stuck(cause()) } else { Status::Playing }
    }

    fn reset(&mut self, world: &mut World, sandbox: &dyn Sandbox) -> Status {
        if sandbox.perform(world, "reset") != Performed::Done {
            self.has_guessed = true;
            return Status::Stuck("the lab cannot reset this app".to_owned());
        }
        stepping::start_over(world);
        self.next_action()
    }

    fn make(&mut self, world: &mut World, sandbox: &dyn Sandbox, fact: &Fact) -> Status {
        let about = |cause: &str| format!("“{}”: {cause}", fact.text);
        // There are many ways to make a value differ from another.
        self.has_guessed |= !fact.equal;
        match perform(world, sandbox, fact) {
            Attempt::Made => {}
            Attempt::Refused(cause) => self.refusal = Some(about(&cause)),
            Attempt::Unpredictable => self.has_guessed = true,
            Attempt::Failed(cause) => return Status::Stuck(about(&cause)),
            Attempt::Impossible(cause) => return Status::Impossible(about(&cause)),
            Attempt::NotYet => {
                let status = self.wait(world, || about("the lab knows no action for it"));
                // A student may well know one.
                self.has_guessed |= matches!(status, Status::Stuck(_));
                return status;
            }
        }
        self.next_action()
    }

    /// A `step` stands for any number of them. Before another action, the rest of the pass is a guess.
    fn step_through_pass(&mut self, world: &mut World) -> Status {
        self.has_guessed = true;
        if self.steps_taken > 0 && !world.lab().get::<Playback>().is_mid_pass {
            return self.next_action();
        }
        self.steps_taken += 1;
        stepping::step(world.lab_mut());
        Status::Playing
    }

    fn step_to_the_end(&mut self, world: &mut World, step: &Step) -> Status {
        let is_paused = world.lab().get::<Playback>().pace == Pace::Paused;
        match unmet_fact(world, step) {
            None => self.next_action(),
            Some(cause) if !is_paused => {
                self.wait(world, || format!("{cause}. To step, first ask for “lab pace = paused”"))
            }
            Some(cause) if self.steps_taken == MAX_STEPS => Status::Stuck(cause),
            Some(_) => {
                self.steps_taken += 1;
                stepping::step(world.lab_mut());
                Status::Playing
            }
        }
    }

    fn wait_for_the_end(&mut self, world: &mut World, step: &Step) -> Status {
        let Some(cause) = unmet_fact(world, step) else {
            select(world, step);
            return Status::Finished;
        };
        // Back leads to any step that has been recorded.
        if step.until.iter().all(|fact| is_met(world, fact) || was_recorded(world, fact)) {
            return Status::Finished;
        }
        self.wait(world, || cause)
    }
}

/// Says which fact of the step's `until` does not hold, if one does not.
fn unmet_fact(world: &mut World, step: &Step) -> Option<String> {
    let fact = step.until.iter().find(|fact| !is_met(world, fact))?;
    let found = fact.value_in(world);
    Some(format!("“{}” does not come true: after the step's `do`, the value is {found}", fact.text))
}

/// A fact counts as met if a student can make it true just by looking, or if it is about data that this
/// World does not have, as a trial lacks most of an app.
fn is_met(world: &mut World, fact: &Fact) -> bool {
    let is_beyond_reach = match &fact.subject {
        Subject::Selected | Subject::Matched => true,
        Subject::Resource(name) | Subject::Component { kind: name, .. } | Subject::Count(name) => {
            !world.components().iter_registered().any(|info| short_name(&info.name()) == *name)
        }
        _ => false,
    };
    is_beyond_reach || all_hold(world, [fact])
}

/// A trial has none of the systems that feed the schedule from outside, so it records none of their steps.
fn was_recorded(world: &World, fact: &Fact) -> bool {
    let log = world.lab().get::<StepLog>();
    let is_watched =
        world.resource::<Stepper>().info.systems.iter().any(|system| fact.accepts(&system.name));
    let recorded =
        log.latest(|step| step.system().is_some_and(|system| fact.accepts(&system.name)));
    matches!(fact.subject, Subject::Ran) && (recorded.is_some() || !is_watched)
}

/// Selects what the step has the student click, since the next step may speak of it.
fn select(world: &mut World, step: &Step) {
    let is_selection = |fact: &&Fact| matches!(fact.subject, Subject::Selected) && fact.equal;
    let Some(fact) = step.until.iter().find(is_selection) else {
        return;
    };
    let selection = with_view(world, |view| {
        let outside = view.world.resource::<OutsideSystems>().iter();
        let systems = view.world.resource::<Stepper>().info.systems.iter().chain(outside);
        let kinds = view.scope.kinds.iter().cloned().map(Selection::Data);
        let mut all = systems.cloned().map(Selection::System).chain(kinds);
        all.find(|selection| fact.accepts(selection.name()))
    });
    world.lab_mut().get_mut::<Inspector>().selected = selection;
}
