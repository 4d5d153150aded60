//! The things that a trial does to a game, and how they are written.

use std::time::Duration;

use tictactoe::rules::{Coord, Game, GameError};

/// How long a frame takes until a wait changes it.
pub const USUAL_FRAME: Duration = Duration::from_millis(100);

#[derive(Clone, PartialEq)]
pub enum Step {
    Click(Coord),
    NewGame(Game),
    /// Frames with no click. Those that follow take as long as these.
    Wait {
        frames: u32,
        each: Duration,
    },
}

impl Step {
    pub fn wait(seconds: f32, each: Duration) -> Self {
        Self::Wait { frames: (seconds / each.as_secs_f32()).round().max(1.0) as u32, each }
    }
}

/// Reads words such as `b2 6s 4x4k3`.
pub fn read(text: &str) -> Result<Vec<Step>, String> {
    let step = |word: &str| {
        if let Some(Ok(seconds)) = word.strip_suffix('s').map(str::parse) {
            Ok(Step::wait(seconds, USUAL_FRAME))
        } else if let Ok(at) = word.parse() {
            Ok(Step::Click(at))
        } else {
            let faulty = |cause: GameError| format!("The check's own game has {word:?}: {cause}");
            word.parse().map(Step::NewGame).map_err(faulty)
        }
    };
    text.split_whitespace().map(step).collect()
}

/// The steps in words that a student can follow by hand.
pub fn story(steps: &[Step]) -> String {
    let mut story = "On an empty 3x3 board".to_owned();
    let mut is_clicking = false;
    for step in steps {
        story += &match step {
            Step::Click(at) if is_clicking => format!(" {at}"),
            Step::Click(at) => format!(",\n    after clicking {at}"),
            Step::NewGame(game) => format!(",\n    after starting a new game on {game}"),
            Step::Wait { frames: 1, .. } => ",\n    after one more frame".to_owned(),
            Step::Wait { frames, each } => {
                let seconds = (*each * *frames).as_secs_f32();
                format!(",\n    after waiting {seconds:.2} s ({frames} frames of {each:?})")
            }
        };
        is_clicking = matches!(step, Step::Click(_));
    }
    story
}
