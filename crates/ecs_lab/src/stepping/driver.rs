//! The driver brings the stepper, the recorder and the user's pace together.

use std::time::Duration;

use bevy::prelude::*;

use super::{Pace, Playback, SteppingPlugin, freeze, request_redraw};
use crate::{
    recording::{Cause, Recorder, StepLog},
    resources::LabAccess,
    schedule::{self, Clocks, Outcome, OutsideSystems, Stepper},
    watch::{self, Watches},
    world::{ChangeGroup, Changes},
};

pub const SLOW_STEP: Duration = Duration::from_millis(900);
/// Recording the steps of more entities than this would slow a running game down.
const MAX_ENTITIES_AT_FULL_SPEED: u32 = 200;

#[derive(Resource, Default)]
pub struct DriverState {
    /// The clocks as the pass under way first saw them.
    pub clocks: Option<Clocks>,
    /// When the next step of slow motion is due.
    pub slow_step_due: Duration,
    /// The titles of the changes that the last whole pass made.
    pub last_pass_titles: Vec<String>,
}

/// The lab's machinery in the inspected World, taken out of that World so that it can run systems on it.
pub struct Driver<'a> {
    pub(super) world: &'a mut World,
    pub stepper: &'a mut Stepper,
    pub(super) recorder: &'a mut Recorder,
    pub(super) state: &'a mut DriverState,
    pub(super) settings: SteppingPlugin,
}

/// Returns `None`, and does nothing, if it is called from within a step.
pub fn with_driver<T>(world: &mut World, drive: impl FnOnce(&mut Driver) -> T) -> Option<T> {
    let settings = *world.resource::<SteppingPlugin>();
    world.try_resource_scope(|world, mut stepper: Mut<Stepper>| {
        world.resource_scope(|world, mut recorder: Mut<Recorder>| {
            world.resource_scope(|world, state: Mut<DriverState>| {
                let stepper = &mut *stepper;
                let state = state.into_inner();
                let mut driver =
                    Driver { world, stepper, recorder: &mut recorder, state, settings };
                let result = drive(&mut driver);
                driver.playback().is_mid_pass = driver.stepper.is_mid_pass();
                result
            })
        })
    })
}

pub fn wants_recording(world: &World) -> bool {
    let playback = world.lab().get::<Playback>();
    let is_turn_based = world.resource::<SteppingPlugin>().is_turn_based;
    playback.is_open && (playback.pace != Pace::Running || is_turn_based)
}

impl Driver<'_> {
    pub(super) fn playback(&mut self) -> &mut Playback {
        self.world.lab_mut().get_mut()
    }

    pub(super) fn log(&mut self) -> &mut StepLog {
        self.world.lab_mut().get_mut()
    }

    pub(super) fn pace(&self) -> Pace {
        let playback = self.world.lab().get::<Playback>();
        if playback.is_open { playback.pace } else { Pace::Running }
    }

    pub(super) fn is_recording(&self) -> bool {
        // The steps that lead up to a breakpoint are the ones that the user wants to see.
        let awaits_breakpoint = self.world.resource::<Watches>().can_pause()
            && self.recorder.entity_count(self.world) <= MAX_ENTITIES_AT_FULL_SPEED;
        schedule::has_systems(self.world) && (wants_recording(self.world) || awaits_breakpoint)
    }

    pub(super) fn now(&self) -> Duration {
        self.world.get_resource::<Time<Real>>().map(Time::elapsed).unwrap_or_default()
    }

    /// Takes a snapshot, and returns what has changed since the last one.
    pub(super) fn capture(&mut self) -> Changes {
        self.recorder.capture(self.world, &self.stepper.info, &[])
    }

    fn record(&mut self, cause: Cause, changes: Changes) {
        let step = self.recorder.step_to_latest(cause, changes);
        self.log().push(step);
    }

    /// A log starts with the World as it is, and is discarded as soon as steps go by unrecorded.
    pub(super) fn update_log(&mut self) {
        self.recorder.update_scope(self.world, &self.stepper.info);
        if !self.is_recording() {
            *self.log() = default();
            self.recorder.clear();
        } else if self.log().is_empty() {
            self.capture();
            self.record(Cause::Start, default());
        }
    }

    pub fn start_over(&mut self) {
        self.stepper.abandon_frame(self.world);
        *self.log() = default();
    }

    /// Call it when the World has been put back to an earlier moment, which the next step must not
    /// report as its own change.
    pub fn resume_after_rewind(&mut self) {
        self.forget_last_pass();
        self.capture();
        self.update_log();
    }

    /// Makes an edit, and records it as a step if steps are being recorded.
    pub fn record_edit(&mut self, edit: impl FnOnce(&mut World)) {
        if !self.is_recording() {
            return edit(self.world);
        }
        self.capture();
        edit(self.world);
        let changes = self.capture();
        if !changes.is_empty() {
            self.record(Cause::ByHand, changes);
        }
    }

    /// Returns whether a system of the outside set at `index` has changed anything.
    pub(super) fn record_outside_set(&mut self, index: usize) -> bool {
        if self.log().is_empty() {
            return false;
        }
        let mut changes = self.capture();
        for system in self.world.resource::<OutsideSystems>().of_set(index).to_vec() {
            let is_written = |group: &ChangeGroup| {
                group.kind.as_ref().is_some_and(|kind| system.writes.contains(kind))
            };
            if changes.groups.iter().any(is_written) {
                changes.groups.retain(is_written);
                self.forget_last_pass();
                self.record(Cause::System(system, Outcome::Ran), changes);
                return true;
            }
        }
        false
    }

    /// Slow motion asks for a step at regular intervals.
    pub(super) fn pace_slow_motion(&mut self) {
        if self.pace() != Pace::Slow || self.is_waiting_for_a_turn() {
            return;
        }
        if self.now() >= self.state.slow_step_due {
            self.state.slow_step_due = self.now() + SLOW_STEP;
            self.playback().pending_steps = 1;
        }
        request_redraw(self.world);
    }

    /// Freezes this frame, unless the game is running or a step needs a new frame to begin.
    pub(super) fn prepare_frame(&mut self) {
        let has_systems = schedule::has_systems(self.world);
        let needs_new_frame = !self.stepper.is_mid_pass()
            && (self.playback().wants_step() || self.is_waiting_for_a_turn());
        if has_systems && self.pace() != Pace::Running && !needs_new_frame {
            return freeze::freeze_frame(self.world);
        }
        if has_systems {
            freeze::let_frame_through(self.world);
        }
        if watch::is_active(self.world) {
            self.world.resource_mut::<Watches>().frame += 1;
        }
    }
}
