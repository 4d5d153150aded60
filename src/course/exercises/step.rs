//! The things that a trial does to a game, and how they are written.

use std::{collections::VecDeque, fmt, num::NonZeroU32, time::Duration};

use crate::rules::{Coord, Game, GameError};

/// A frame takes this long, until a wait changes it.
pub const USUAL_FRAME: Duration = Duration::from_millis(100);

#[derive(Clone, PartialEq)]
pub enum Step {
    Click(Coord),
    NewGame(Game),
    /// Frames pass with no click. The frames that follow keep this `frame_time`.
    Wait {
        frames: u32,
        frame_time: Duration,
    },
}

impl Step {
    pub fn wait(seconds: f32, frame_time: Duration) -> Self {
        let frames = (seconds / frame_time.as_secs_f32()).round().max(1.0) as u32;
        Self::Wait { frames, frame_time }
    }

    pub fn frames(&self) -> u32 {
        if let Self::Wait { frames, .. } = self { *frames } else { 1 }
    }
}

/// Writes a step as one word, which [`parse`] reads back.
impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Click(at) => at.fmt(formatter),
            Self::NewGame(game) => formatter.write_str(&game.to_string().replace(' ', ",")),
            Self::Wait { frames, frame_time } => {
                write!(formatter, "{frames}*{}ms", frame_time.as_millis())
            }
        }
    }
}

/// Parses a wait such as `5*250ms`, which is five frames of that length.
fn parse_frames(word: &str) -> Option<Step> {
    let (frames, milliseconds) = word.strip_suffix("ms")?.split_once('*')?;
    let frames = frames.parse::<NonZeroU32>().ok()?.get();
    let frame_time = Duration::from_millis(milliseconds.parse::<u16>().ok()?.into());
    Some(Step::Wait { frames, frame_time })
}

/// Parses steps such as `b2 6s 4x4k3`.
pub fn parse(text: &str) -> Result<VecDeque<Step>, String> {
    let step = |word: &str| {
        if let Some(Ok(seconds)) = word.strip_suffix('s').map(str::parse) {
            Ok(Step::wait(seconds, USUAL_FRAME))
        } else if let Some(wait) = parse_frames(word) {
            Ok(wait)
        } else if let Ok(at) = word.parse() {
            Ok(Step::Click(at))
        } else {
            let explain = |cause: GameError| format!("The check's own game has {word:?}: {cause}");
            word.parse().map(Step::NewGame).map_err(explain)
        }
    };
    text.split_whitespace().map(step).collect()
}

/// Tells the steps in words that a student can follow by hand.
pub fn story(steps: &[Step]) -> String {
    let mut story = "On an empty 3x3 board".to_owned();
    let mut is_clicking = false;
    for step in steps {
        story += &match step {
            Step::Click(at) if is_clicking => format!(" {at}"),
            Step::Click(at) => format!(",\n    after clicking {at}"),
            Step::NewGame(game) => format!(",\n    after starting a new game on {game}"),
            Step::Wait { frames: 1, .. } => ",\n    after one more frame".to_owned(),
            Step::Wait { frames, frame_time } => {
                let seconds = (*frame_time * *frames).as_secs_f32();
                format!(",\n    after waiting {seconds:.2} s ({frames} frames of {frame_time:?})")
            }
        };
        is_clicking = matches!(step, Step::Click(_));
    }
    story
}
