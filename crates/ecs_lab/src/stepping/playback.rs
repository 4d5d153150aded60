//! What the user has asked of the watched schedule: to run, to pause, to step or to look back.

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
    /// The breakpoint that caused the pause, until the user goes on from it.
    pub paused_by: Option<Notice>,
    /// These two report on the `Stepper`, which cannot be asked while it is running the app's systems.
    pub has_systems: bool,
    pub is_mid_pass: bool,
}

pub fn open(lab: &mut LabResources) {
    lab.get_mut::<Playback>().is_open = true;
    lab.dismiss_notice();
}

pub fn set_pace(lab: &mut LabResources, pace: Pace) {
    let playback = lab.get_mut::<Playback>();
    playback.pace = pace;
    playback.pending_steps = 0;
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

/// Pauses, and shows the recorded step with this index.
pub fn look_at(lab: &mut LabResources, index: usize) {
    set_pace(lab, Pace::Paused);
    lab.get_mut::<Inspector>().selected = None;
    lab.get_mut::<StepLog>().look_at(index);
}

pub fn go_to_present(lab: &mut LabResources) {
    lab.get_mut::<StepLog>().go_to_present();
}
