//! In a turn-based app most passes are idle, and only the others are worth recording.

use bevy::ecs::schedule::InternedScheduleLabel;

use super::{
    Pace,
    driver::{Driver, SLOW_STEP},
    request_redraw,
};
use crate::{recording::Step, world::ChangeGroup};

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
    pub(super) fn record_busy_pass(&mut self, schedule: InternedScheduleLabel) {
        let is_slow = self.pace() == Pace::Slow;
        if is_slow && self.now() < self.state.slow_step_due {
            return request_redraw(self.world);
        }
        self.stepper.begin_pass(schedule);
        self.capture();
        let mut steps = Vec::new();
        while !self.pause_if_hit()
            && self.stepper.is_mid_pass()
            && !(is_slow && self.is_worth_recording(&steps))
        {
            steps.extend(self.step());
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
