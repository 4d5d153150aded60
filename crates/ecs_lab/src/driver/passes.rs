//! Beginning a pass, stepping through it and ending it.

use bevy::prelude::*;

use super::Driver;
use crate::{
    Pace,
    lessons::Action,
    recorder::{Cause, Step},
    schedule::{Outcome, SystemInfo},
    words::Notice,
};

impl Driver<'_> {
    pub(super) fn begin_pass(&mut self) {
        if self.pace() == Pace::Running && !self.is_recording() {
            self.finish_pass();
        } else if self.pace() == Pace::Running || self.is_waiting_for_a_turn() {
            self.record_busy_pass();
        } else if self.lab().steps_wanted > 0 {
            self.state.hold.begin_pass(self.world);
            self.take_wanted_step();
        }
    }

    pub(super) fn continue_pass(&mut self) {
        if !self.stepper.is_mid_pass() {
            return;
        }
        let clocks = self.state.hold.set_clocks(self.world);
        if self.pace() != Pace::Running {
            self.take_wanted_step();
        } else if self.is_recording() {
            while self.stepper.is_mid_pass() {
                self.step_and_record();
            }
        } else {
            self.finish_pass();
        }
        self.state.hold.restore_clocks(self.world, clocks);
    }

    fn take_wanted_step(&mut self) {
        if self.lab().steps_wanted > 0 {
            self.lab().steps_wanted -= 1;
            self.lab().course.note(Action::Step);
            self.step_and_record();
        }
    }

    fn step_and_record(&mut self) {
        let was_mid_pass = self.stepper.is_mid_pass();
        let mut outside = self.recorder.look(self.world, &self.stepper.info, &[]);
        // Bevy's own resources, such as `Time`, change every frame.
        outside
            .groups
            .retain(|it| it.kind.as_ref().is_none_or(|it| it.is_component() || it.is_the_apps));
        if let Some(step) = self.step() {
            let interference = if was_mid_pass { outside } else { default() };
            self.lab().log.push(Step { interference, ..step });
        }
    }

    pub(super) fn step(&mut self) -> Option<Step> {
        let step = self.recorder.step(self.world, self.stepper);
        if let Some(Step { cause: Cause::System(system, outcome), .. }) = &step {
            self.stop_at_failure(system, outcome);
        }
        if !self.stepper.is_mid_pass() {
            self.end_pass();
        }
        step
    }

    /// Runs the rest of a pass, or a whole one, and records nothing.
    pub(super) fn finish_pass(&mut self) {
        for (system, outcome) in self.stepper.finish_pass(self.world) {
            self.stop_at_failure(&system, &outcome);
        }
        self.end_pass();
    }

    fn end_pass(&mut self) {
        for schedule in self.settings.after_pass.iter().chain(self.state.hold.postponed()) {
            self.world.try_run_schedule(*schedule).ok();
        }
    }

    /// In a sandbox, a system that fails has been broken by the user, who will want to see how.
    fn stop_at_failure(&mut self, system: &SystemInfo, outcome: &Outcome) {
        let (Outcome::Failed(cause) | Outcome::Panicked(cause)) = outcome else {
            return;
        };
        let mut lab = self.lab();
        if lab.is_in_sandbox {
            lab.set_pace(Pace::Paused);
            let values = [("system", &*system.name), ("cause", cause)];
            lab.notice = Some(Notice::new("lab-system-failed", &values));
        }
    }
}
