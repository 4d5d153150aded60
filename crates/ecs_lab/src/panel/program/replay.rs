//! Makes the clicks of a failed check again, slowly enough to be followed.

use std::collections::VecDeque;

use ecs_script::Control;

use crate::panel::prelude::*;

const SECONDS_PER_CLICK: f32 = 0.7;
/// A slow screen must still give the program time to answer one click before the next.
const MIN_FRAMES_PER_CLICK: u32 = 6;

#[derive(Default)]
pub struct ClickReplay {
    /// Each is an index into the controls that the program has just drawn.
    clicks: VecDeque<usize>,
    seconds: f32,
    frames: u32,
    /// The place, on the program's screen, of the control that is about to be clicked or was the last.
    pub target: Option<Rect>,
}

impl ClickReplay {
    pub fn new(clicks: Vec<usize>) -> Self {
        Self { clicks: clicks.into(), ..Self::default() }
    }

    /// Returns the place to click, when the next click is due.
    pub fn advance(&mut self, seconds: f32, controls: &[Control]) -> Option<Pos2> {
        self.seconds += seconds;
        self.frames += 1;
        let Some(&index) = self.clicks.front() else {
            self.target.take_if(|_| self.seconds > 3.0 * SECONDS_PER_CLICK);
            return None;
        };
        if self.frames < MIN_FRAMES_PER_CLICK || self.seconds < SECONDS_PER_CLICK / 2.0 {
            return None;
        }
        self.target = controls.get(index).map(|control| control.rect);
        if self.seconds < SECONDS_PER_CLICK {
            return None;
        }
        self.clicks.pop_front();
        self.seconds = 0.0;
        self.frames = 0;
        Some(self.target?.center())
    }
}
