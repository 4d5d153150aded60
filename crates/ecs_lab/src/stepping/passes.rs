//! Beginning a pass, stepping through it and going on to the next.

use bevy::{ecs::schedule::InternedScheduleLabel, prelude::*};

use super::{FrameStep, Pace, UserAction, driver::Driver, request_redraw, set_pace};
use crate::{
    data_kind::DataKind,
    recording::{Cause, Step},
    resources::{LabAccess, notify},
    schedule::{Clocks, Outcome, SandboxMode, SystemInfo},
    translations::{Notice, notice},
    watch::Watches,
};

impl Driver<'_> {
    /// Call it where the app runs the schedule. It goes as far as the pace allows.
    pub(super) fn begin_pass(&mut self, schedule: InternedScheduleLabel) {
        self.state.clocks = Clocks::read(self.world);
        if self.settings.is_turn_based && self.is_recording() && self.pace() != Pace::Paused {
            return self.record_busy_pass(schedule);
        }
        self.stepper.begin_pass(schedule);
        if !self.pause_if_hit() {
            self.take_steps();
        }
    }

    /// Goes on with the frame that a pause has interrupted, as far as the pace allows.
    pub(super) fn continue_frame(&mut self) {
        if self.stepper.is_mid_pass() && self.may_step() {
            self.with_clocks_of_pass(Self::take_steps);
        }
        self.end_frame_step();
    }

    /// Call it once the app has run all of a frame's schedules.
    pub(super) fn end_frame_step(&mut self) {
        if !self.stepper.is_mid_pass() {
            self.playback().frame_step.take_if(|step| *step == FrameStep::Begun);
        }
    }

    pub fn finish_frame(&mut self) {
        if self.stepper.is_mid_pass() {
            self.with_clocks_of_pass(|driver| {
                while driver.stepper.is_mid_pass() {
                    driver.step_unrecorded();
                }
            });
        }
    }

    /// Shows each step the same `Time` as the first of its pass.
    fn with_clocks_of_pass(&mut self, work: fn(&mut Self)) {
        let now = Clocks::read(self.world);
        self.set_clocks(self.state.clocks);
        work(self);
        self.set_clocks(now);
    }

    fn set_clocks(&mut self, clocks: Option<Clocks>) {
        if let Some(clocks) = clocks {
            clocks.write(self.world);
        }
    }

    pub(super) fn may_step(&mut self) -> bool {
        self.pace() == Pace::Running || self.playback().wants_step()
    }

    fn take_steps(&mut self) {
        while self.stepper.is_mid_pass() && self.may_step() {
            if self.is_recording() {
                self.step_and_record();
            } else {
                // A log must have no gaps, and the World may just have grown too large to record.
                *self.log() = default();
                self.step_unrecorded();
            }
            self.pause_if_hit();
        }
    }

    /// One of Bevy's own systems counts as a step only if it changes something that the lab shows.
    fn step_and_record(&mut self) {
        let is_own = self.stepper.next_system().is_some_and(|system| !system.is_engine);
        let is_always_a_step = is_own || !self.stepper.has_steps();
        if is_always_a_step {
            self.count_step();
        }
        let is_between_systems = self.stepper.is_between_systems();
        let mut outside = self.capture();
        let Some(step) = self.step() else {
            return;
        };
        if !is_own && step.change_groups().next().is_none() {
            return;
        }
        if !is_always_a_step {
            self.count_step();
        }
        // Bevy rewrites much of its own data in every frame, such as `Time` and the layout of
        // bevy_ui. Of that, only a component that this system uses is worth a warning.
        let is_used = |kind: &DataKind| {
            step.system().is_some_and(|system| system.touches().any(|used| used == kind))
        };
        outside.groups.retain(|group| match &group.kind {
            Some(kind) => kind.is_host_type || (kind.is_component() && is_used(kind)),
            None => true,
        });
        let interference = if is_between_systems { outside } else { default() };
        self.log().push(Step { interference, ..step });
    }

    fn count_step(&mut self) {
        if self.pace() != Pace::Running {
            self.playback().count_step();
            notify(self.world, UserAction::Step);
        }
    }

    pub(super) fn step(&mut self) -> Option<Step> {
        let step = self.recorder.step(self.world, self.stepper);
        if let Some(Step { cause: Cause::System(system, outcome), .. }) = &step {
            self.stop_at_failure(system, outcome);
        }
        self.go_to_next_system();
        step
    }

    fn step_unrecorded(&mut self) {
        if let Some((system, outcome)) = self.stepper.run_and_apply(self.world) {
            self.stop_at_failure(&system, &outcome);
        }
        self.go_to_next_system();
    }

    /// If the pass has ended, this runs the waiting schedules up to the next one that is stepped.
    fn go_to_next_system(&mut self) {
        self.stepper.begin_nested_passes(self.world);
        if let Some(schedule) = self.settings.after_pass.filter(|_| !self.stepper.is_mid_pass()) {
            self.world.try_run_schedule(schedule).ok();
        }
        while !self.stepper.is_mid_pass()
            && let Some((schedule, clocks)) = self.stepper.waiting.pop_front()
        {
            self.state.clocks = clocks;
            self.set_clocks(clocks);
            // A stepped schedule has only its stand-in, which asks for a nested pass.
            self.world.try_run_schedule(schedule).ok();
            self.stepper.begin_nested_passes(self.world);
        }
    }

    /// Pauses if a watch has asked for it, or if the next system has a breakpoint. Returns whether it did.
    pub(super) fn pause_if_hit(&mut self) -> bool {
        let hit = self.world.resource_mut::<Watches>().take_hit(self.stepper.next_system());
        self.pause_for(hit)
    }

    pub(super) fn pause_for(&mut self, hit: Option<Notice>) -> bool {
        let is_still = self.pace() == Pace::Paused && self.playback().frame_step.is_none();
        if hit.is_none() || is_still {
            return false;
        }
        set_pace(self.world.lab_mut(), Pace::Paused);
        self.playback().paused_by = hit;
        request_redraw(self.world);
        true
    }

    /// In a sandbox, a system that fails has been broken by the user, so the lab pauses to show how.
    fn stop_at_failure(&mut self, system: &SystemInfo, outcome: &Outcome) {
        let (Outcome::Failed(cause) | Outcome::Panicked(cause)) = outcome else {
            return;
        };
        if SandboxMode::is_on(self.world) {
            let lab = self.world.lab_mut();
            set_pace(lab, Pace::Paused);
            let values = [("system", &*system.name), ("cause", cause)];
            lab.show_notice(notice("lab-system-failed", &values));
        }
    }
}
