//! How long a system takes.

use std::time::Duration;

/// How many of the latest runs the mean mostly depends on.
const RECENT_RUNS: u32 = 120;

#[derive(Clone, Copy, Default)]
pub struct Timing {
    /// A browser's clock may tick only ten times in a millisecond. A mean of many runs is finer than that.
    pub mean_seconds: f64,
    pub longest: Duration,
    runs: u32,
}

impl Timing {
    pub fn add(&mut self, run: Duration) {
        self.runs = (self.runs + 1).min(RECENT_RUNS);
        self.mean_seconds += (run.as_secs_f64() - self.mean_seconds) / f64::from(self.runs);
        self.longest = self.longest.max(run);
    }
}
