//! What the user has asked of the game: to run, to pause, to step or to look back.

use bevy::prelude::*;

use crate::{recording::StepLog, resources::LabResources, translations::Notice, world::Inspector};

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

#[derive(Resource, Default)]
pub struct Playback {
    /// A closed lab lets the schedule run, whatever the pace.
    pub is_open: bool,
    pub pace: Pace,
    pub pending_steps: u32,
    pub frame_step: Option<FrameStep>,
    /// The breakpoint that caused the pause, until the user goes on from it.
    pub paused_by: Option<Notice>,
    /// These two report on the `Stepper`, which cannot be asked while it is running the app's systems.
    pub has_systems: bool,
    pub is_mid_pass: bool,
}

/// The user has asked for all the steps to the end of a frame.
#[derive(Clone, Copy, PartialEq)]
pub enum FrameStep {
    /// A frame with no step in it, such as one between two fixed ticks, does not count.
    Asked,
    Begun,
}

impl Playback {
    pub fn wants_step(&self) -> bool {
        self.pending_steps > 0 || self.frame_step.is_some()
    }

    /// Notes that one of the steps that were asked for has been taken.
    pub fn count_step(&mut self) {
        match &mut self.frame_step {
            Some(frame_step) => *frame_step = FrameStep::Begun,
            None => self.pending_steps = self.pending_steps.saturating_sub(1),
        }
    }
}

pub fn open(lab: &mut LabResources) {
    lab.get_mut::<Playback>().is_open = true;
    lab.dismiss_notice();
}

pub fn set_pace(lab: &mut LabResources, pace: Pace) {
    let playback = lab.get_mut::<Playback>();
    playback.pace = pace;
    playback.pending_steps = 0;
    playback.frame_step = None;
    playback.paused_by = None;
    go_to_present(lab);
    if pace == Pace::Slow {
        lab.get_mut::<Inspector>().selected = None;
    }
}

/// Pauses, and goes one step on: to the next recorded step while looking back, and for real otherwise.
pub fn step(lab: &mut LabResources) {
    let log = lab.get::<StepLog>();
    if log.recording().is_some() {
        return look_at(lab, log.shown_index() + 1);
    }
    let playback = lab.get_mut::<Playback>();
    playback.pace = Pace::Paused;
    playback.pending_steps += 1;
    playback.paused_by = None;
    lab.get_mut::<Inspector>().selected = None;
}

/// Pauses, and steps to the end of the frame under way, or else through the whole of the next.
pub fn step_frame(lab: &mut LabResources) {
    if lab.get::<Playback>().frame_step.is_none() {
        set_pace(lab, Pace::Paused);
        lab.get_mut::<Playback>().frame_step = Some(FrameStep::Asked);
        lab.get_mut::<Inspector>().selected = None;
    }
}

/// Pauses, and shows the recorded step with this index.
pub fn look_at(lab: &mut LabResources, index: usize) {
    set_pace(lab, Pace::Paused);
    lab.get_mut::<Inspector>().selected = None;
    lab.get_mut::<StepLog>().look_at(index);
}

pub fn go_to_present(lab: &mut LabResources) {
    lab.get_mut::<StepLog>().go_to_present();
}
