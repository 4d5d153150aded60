//! What a teacher is told of a student's own game: whether it runs, its summary, and a link that plays it.

use std::{collections::BTreeMap, time::Duration};

use ecs_lab::EcsLab;
use serde::Serialize;

use crate::{
    course::{self, headless::Headless},
    rules::text::MAX_BYTES,
};

/// The tutorial that sets the assignment keeps the game in the draft of this name.
pub const DRAFT: &str = "assignment 1";
/// A game runs if it gets through this many frames, which are two seconds.
const FRAMES: u32 = 20;
const FRAME_TIME: Duration = Duration::from_millis(100);

#[derive(Serialize)]
pub struct OwnGame {
    pub runs: bool,
    /// Why it does not run.
    pub error: Option<String>,
    /// The studio's Summary, in Markdown. It is empty if the game cannot be started.
    pub summary: String,
    /// There is no link if the game is too long for one.
    pub link: Option<String>,
    code: String,
}

/// Finds the game: the one in the tutorial, or else the newest draft that draws and is no example.
pub fn find(lab: &mut EcsLab) -> Option<String> {
    let is_game = |code: &str| {
        code.contains("fn main(") && code.contains("egui") && !course::EXAMPLES.contains(&code)
    };
    let in_tutorial = lab.task_answers().remove(DRAFT);
    let drafts = lab.drafts().iter().filter(|(_, code)| is_game(code));
    let numbered = drafts.filter_map(|(name, code)| Some((name.parse::<u32>().ok()?, code)));
    in_tutorial.or_else(|| Some(BTreeMap::from_iter(numbered).pop_last()?.1.clone()))
}

impl OwnGame {
    pub fn new(lab: &EcsLab, code: String) -> Self {
        let (summary, error) = match Headless::start(&code, FRAME_TIME) {
            Ok(mut screen) => (lab.summary(&screen.program), run(&mut screen)),
            Err(error) => (String::new(), Some(error.to_string())),
        };
        let link = Some(course::link_to("play", &code)).filter(|link| link.len() <= MAX_BYTES);
        Self { runs: error.is_none(), error, summary, link, code }
    }
}

/// Returns what stops the game, if anything does.
fn run(screen: &mut Headless) -> Option<String> {
    (0..FRAMES).for_each(|_| screen.frame());
    match screen.program.take_output() {
        (_, Some(error)) => Some(error.to_string()),
        _ if screen.program.has_ended() => Some("it ends at once".to_owned()),
        _ => None,
    }
}
