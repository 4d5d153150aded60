//! In a turn-based app most passes are idle, and only the others are worth recording.

use super::{Driver, SLOW_STEP};
use crate::{Pace, recorder::Step};

/// The titles of what the last pass changed, if those were all resources.
#[derive(Default, PartialEq)]
pub struct LastPass(Vec<String>);

impl Driver<'_> {
    /// Whether slow motion has nothing to show until the player acts.
    pub(super) fn is_waiting_for_a_turn(&self) -> bool {
        self.settings.is_turn_based && self.pace() == Pace::Slow && !self.stepper.is_mid_pass()
    }

    /// Runs a pass, and records it if it did something. In slow motion it stops at the first change.
    pub(super) fn record_busy_pass(&mut self) {
        let is_slow = self.pace() == Pace::Slow;
        if is_slow {
            if self.now() < self.state.due {
                return self.request_redraw();
            }
            self.state.hold.begin_pass(self.world);
        }
        self.recorder.look(self.world, &self.stepper.info, &[]);
        let mut steps = Vec::new();
        loop {
            steps.extend(self.step());
            if !self.stepper.is_mid_pass() || (is_slow && self.is_news(&steps)) {
                break;
            }
        }

        let is_news = self.is_news(&steps);
        if !self.stepper.is_mid_pass() {
            self.state.last_pass = LastPass(titles(&steps).map(str::to_owned).collect());
        }
        if is_news {
            self.state.due = self.now() + SLOW_STEP;
            steps.into_iter().for_each(|step| self.lab().log.push(step));
            // More may be waiting for the next pass.
            self.request_redraw();
        }
    }

    /// A resource that changes in every pass, as a clock does, is no news.
    fn is_news(&self, steps: &[Step]) -> bool {
        let mut groups = steps.iter().flat_map(Step::all_changes).flat_map(|it| &it.groups);
        groups.any(|group| group.examples[0].entity.is_some())
            || titles(steps).any(|title| !self.state.last_pass.0.iter().any(|it| it == title))
    }
}

fn titles(steps: &[Step]) -> impl Iterator<Item = &str> {
    let groups = steps.iter().flat_map(Step::all_changes).flat_map(|changes| &changes.groups);
    groups.map(|group| group.title.as_str())
}
