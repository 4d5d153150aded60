//! Beginning a pass, stepping through it and ending it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Pace, UserAction,
    driver::{Driver, SLOW_STEP},
    request_redraw, set_pace,
};
use crate::{
    data_kind::DataKind,
    recording::{Cause, Step},
    resources::{LabAccess, notify},
    schedule::{Outcome, SandboxMode, SystemInfo},
    translations::notice,
    watch::Watches,
    world::ChangeGroup,
};

impl Driver<'_> {
    pub(super) fn begin_pass(&mut self) {
        let was_running = self.pace() == Pace::Running;
        let first = self.stepper.next_up().cloned();
        if was_running && self.pause_if_hit(first.as_ref()) {
            self.stepper.begin_pass();
        } else if was_running && !self.is_recording() {
            self.stepper.begin_pass();
            self.run_to_breakpoint(Self::step_unrecorded);
        } else if self.pace() == Pace::Running || self.is_waiting_for_a_turn() {
            self.record_busy_pass();
        } else if self.playback().pending_steps > 0 {
            self.state.freeze.begin_pass(self.world);
            self.take_pending_step();
        }
        // The frame began at full speed, so only now can its remaining fixed ticks be held back.
        if was_running && self.playback().paused_by.is_some() {
            self.state.freeze.begin_pass(self.world);
        }
    }

    pub(super) fn continue_pass(&mut self) {
        if !self.stepper.is_mid_pass() {
            return;
        }
        let clocks = self.state.freeze.set_clocks(self.world);
        if self.pace() != Pace::Running {
            self.take_pending_step();
        } else if self.is_recording() {
            self.run_to_breakpoint(Self::step_and_record);
        } else {
            self.run_to_breakpoint(Self::step_unrecorded);
        }
        if let Some(clocks) = clocks {
            clocks.write(self.world);
        }
    }

    fn take_pending_step(&mut self) {
        if self.playback().pending_steps > 0 {
            self.playback().pending_steps -= 1;
            notify(self.world, UserAction::Step);
            self.step_and_record();
        }
    }

    fn step_and_record(&mut self) {
        let was_mid_pass = self.stepper.is_mid_pass();
        let mut outside = self.capture();
        if let Some(step) = self.step() {
            // Bevy rewrites much of its own data in every frame, such as `Time` and the layout of
            // bevy_ui. Of that, only a component that this system uses is worth a warning.
            let is_used = |kind: &DataKind| {
                step.system().is_some_and(|system| system.touches().any(|used| used == kind))
            };
            outside.groups.retain(|group| match &group.kind {
                Some(kind) => kind.is_host_type || (kind.is_component() && is_used(kind)),
                None => true,
            });
            let interference = if was_mid_pass { outside } else { default() };
            self.log().push(Step { interference, ..step });
        }
    }

    fn step(&mut self) -> Option<Step> {
        let step = self.recorder.step(self.world, self.stepper);
        if let Some(Step { cause: Cause::System(system, outcome), .. }) = &step {
            self.stop_at_failure(system, outcome);
        }
        if !self.stepper.is_mid_pass() {
            self.end_pass();
        }
        step
    }

    pub fn finish_pass_under_way(&mut self) {
        while self.stepper.is_mid_pass() {
            self.step_unrecorded();
        }
    }

    fn step_unrecorded(&mut self) {
        if let Some((system, outcome)) = self.stepper.run_and_apply(self.world) {
            self.stop_at_failure(&system, &outcome);
        }
        if !self.stepper.is_mid_pass() {
            self.end_pass();
        }
    }

    /// Takes steps until the pass ends or a breakpoint is hit.
    fn run_to_breakpoint(&mut self, step: fn(&mut Self)) {
        while self.stepper.is_mid_pass() {
            step(self);
            if self.pause_after_step() {
                return;
            }
        }
    }

    fn pause_after_step(&mut self) -> bool {
        let next = self.stepper.next_up().filter(|_| self.stepper.is_mid_pass()).cloned();
        self.pause_if_hit(next.as_ref())
    }

    /// Pauses if a watch has asked for it, or if `next` has a breakpoint. Returns whether it did.
    pub(super) fn pause_if_hit(&mut self, next: Option<&Arc<SystemInfo>>) -> bool {
        let hit = self.world.resource_mut::<Watches>().take_hit(next);
        if hit.is_none() || self.pace() == Pace::Paused {
            return false;
        }
        set_pace(self.world.lab_mut(), Pace::Paused);
        self.playback().paused_by = hit;
        request_redraw(self.world);
        true
    }

    fn end_pass(&mut self) {
        for schedule in self.settings.after_pass.iter().chain(&self.state.freeze.postponed) {
            self.world.try_run_schedule(*schedule).ok();
        }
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

/// In a turn-based app most passes are idle, and only the others are worth recording.
impl Driver<'_> {
    /// Whether slow motion has nothing to show until the player acts.
    pub(super) fn is_waiting_for_a_turn(&self) -> bool {
        self.settings.is_turn_based && self.pace() == Pace::Slow && !self.stepper.is_mid_pass()
    }

    /// After the user has acted, whatever the next pass changes is worth recording.
    pub fn forget_last_pass(&mut self) {
        self.state.last_pass_titles.clear();
    }

    /// Runs a pass, and records it if it did something. In slow motion it stops at the first change.
    fn record_busy_pass(&mut self) {
        let is_slow = self.pace() == Pace::Slow;
        if is_slow {
            if self.now() < self.state.slow_step_due {
                return request_redraw(self.world);
            }
            self.state.freeze.begin_pass(self.world);
        }
        self.capture();
        let mut steps = Vec::new();
        loop {
            steps.extend(self.step());
            if self.pause_after_step()
                || !self.stepper.is_mid_pass()
                || (is_slow && self.is_worth_recording(&steps))
            {
                break;
            }
        }

        let is_worth_recording = self.is_worth_recording(&steps);
        if !self.stepper.is_mid_pass() {
            self.state.last_pass_titles =
                change_groups(&steps).map(|group| group.title.clone()).collect();
        }
        if is_worth_recording {
            self.state.slow_step_due = self.now() + SLOW_STEP;
            steps.into_iter().for_each(|step| self.log().push(step));
            // More may be waiting for the next pass.
            request_redraw(self.world);
        }
    }

    /// A change to an entity is always worth recording. A resource that changes in every pass, as a clock
    /// does, is not.
    fn is_worth_recording(&self, steps: &[Step]) -> bool {
        change_groups(steps).any(|group| {
            group.examples[0].entity.is_some()
                || !self.state.last_pass_titles.contains(&group.title)
        })
    }
}

fn change_groups(steps: &[Step]) -> impl Iterator<Item = &ChangeGroup> {
    steps.iter().flat_map(Step::change_groups)
}
