//! `tictactoe run`: a whole program from the workbench, with no display.
#![cfg(all(feature = "screen", feature = "lab"))]

mod player;
mod step;
mod transcript;

use std::path::PathBuf;

use bevy::prelude::*;

use self::{player::Player, step::Step, transcript::Transcript};
use crate::course::script::ScriptFile;

/// So many frames run at the start and after each step, which lets egui settle its layout.
const SETTLING_FRAMES: u32 = 3;

pub const STEPS_HELP: &str = "\
A step is one of these. Three frames run at the start, and three after each step.

  click LABEL   clicks the first button with exactly that text
  click #N      clicks the Nth button drawn, from 1
  key NAME      holds a KeyCode, such as Space or KeyA, for one frame
  wait N        lets N frames pass, at 60 a second

  tictactoe run --do \"click #5\" --do \"wait 60\" game.rs";

#[derive(clap::Args)]
pub struct Arguments {
    /// Answer with one line of JSON
    #[arg(long)]
    json: bool,
    /// Click, press a key or wait. Give it once for each step
    #[arg(long = "do", value_name = "STEP")]
    steps: Vec<String>,
    /// A Rust file with a `main` that runs a Bevy app
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> AppExit {
    let mut transcript = Transcript::new(arguments.json);
    match play(arguments, &mut transcript) {
        Ok(screen) => transcript.finish(&screen),
        Err(error) => transcript.fail(&error),
    }
}

/// Returns the texts that are on the screen at the end.
fn play(arguments: &Arguments, transcript: &mut Transcript) -> Result<Vec<String>, String> {
    let steps: Vec<Step> =
        arguments.steps.iter().map(|step| step.parse()).collect::<Result<_, _>>()?;
    let mut program = Player::start(ScriptFile::read(&arguments.file), transcript)?;
    program.wait(SETTLING_FRAMES)?;
    for step in steps {
        match step {
            Step::Click(target) => program.click(&target)?,
            Step::Key(key) => program.press(key)?,
            Step::Wait(frames) => program.wait(frames)?,
        }
        program.wait(SETTLING_FRAMES)?;
    }
    Ok(program.screen())
}
