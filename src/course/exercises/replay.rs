//! The record of one trial, from which it can be played again. As text, it is part of a link.

use std::{fmt, str::FromStr};

use bevy::prelude::*;

use super::{
    Answer, Rule, Trial,
    step::{self, Step},
    trial::Steps,
};

/// No trial of the judge's comes near this, and a link must not be able to keep the page busy.
const MAX_FRAMES: u64 = 10_000;

/// The steps of a trial, and the seed of whatever its check has added to them.
#[derive(Clone, Default)]
pub struct Replay {
    /// It is short, so that it tells a student nothing of the teacher's seed.
    pub(super) seed: u16,
    pub(super) steps: Vec<Step>,
}

impl Replay {
    /// Plays the trial in `world`, which has the student's code, but for its last frame. A click in that
    /// frame is left waiting. The check runs too, since it may add entities or messages of its own.
    pub async fn play_up_to_last_frame(&self, rule: Rule, answer: &dyn Answer, world: &mut World) {
        let mut record = Self { seed: self.seed, steps: Vec::new() };
        let steps = Steps::AllButLastFrame(self.steps.clone().into());
        rule.check.begin(&mut Trial::new(world, answer, steps, &mut record)).await.ok();
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.seed)?;
        self.steps.iter().try_for_each(|step| write!(formatter, " {step}"))
    }
}

impl FromStr for Replay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (seed, steps) = text.split_once(' ').unwrap_or((text, ""));
        let seed = seed.parse().map_err(|_| format!("{seed:?} is not a seed"))?;
        let steps = Vec::from(step::parse(steps)?);
        if steps.iter().map(|step| u64::from(step.frames())).sum::<u64>() > MAX_FRAMES {
            return Err(format!("it has over {MAX_FRAMES} frames"));
        }
        Ok(Self { seed, steps })
    }
}
