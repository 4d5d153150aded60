//! Shares the frames with a search. A browser has no threads, so the search runs between two drawings.

use std::time::Duration;

use bevy::platform::time::Instant;

/// A search's time in one frame: what 60 frames a second leave over, and the most that input may wait.
const SHORTEST_SLICE: Duration = Duration::from_millis(12);
const LONGEST_SLICE: Duration = Duration::from_millis(200);

/// Counts the time that a search has really had. Frames are not counted, so slow ones cannot weaken it.
#[derive(Default)]
pub struct ThinkingClock {
    pub spent: Duration,
    last_slice_ended: Option<Instant>,
}

impl ThinkingClock {
    /// Calls `think` until this frame's slice is used up, or until `is_enough` says so of the time spent.
    ///
    /// The slice is as long as the rest of the last frame, so a search gets half of a slow machine.
    pub fn run<Search>(
        &mut self,
        search: &mut Search,
        think: fn(&mut Search),
        is_enough: fn(&Search, Duration) -> bool,
    ) {
        let began = Instant::now();
        let rest_of_frame = self.last_slice_ended.map_or(Duration::ZERO, |ended| began - ended);
        let slice = rest_of_frame.clamp(SHORTEST_SLICE, LONGEST_SLICE);
        while !is_enough(search, self.spent + began.elapsed()) {
            think(search);
            if began.elapsed() >= slice {
                break;
            }
        }
        self.spent += began.elapsed();
        self.last_slice_ended = Some(Instant::now());
    }
}
