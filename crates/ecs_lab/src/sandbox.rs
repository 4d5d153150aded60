//! Undoing an experiment.

use bevy::prelude::*;

use crate::{EcsLab, SavedWorld, words::Notice};

/// How an app gets back from the user's experiments and lessons to where it was.
///
/// The lab's own way is a [`SavedWorld`]. An app that can do better, say by loading a
/// save, hands its way to [`EcsLab::set_sandbox`].
pub trait Sandbox: Send + Sync + 'static {
    /// Remembers the real state, unless a sandbox is open already, and sets up `start`.
    fn open(&mut self, world: &mut World, start: SandboxStart);

    /// Brings the real state back.
    fn close(&mut self, world: &mut World);

    /// Asked each frame while the lab is open. The app may close a sandbox by itself.
    fn status(&mut self, world: &mut World) -> SandboxStatus;

    /// Says what is wrong with a lesson's `game`, if anything is.
    fn check_game(&self, _game: &str) -> Result<(), String> {
        Err("this app's lessons cannot have a `game`".to_owned())
    }

    /// Called when the lab has put the World back to the start of a lesson's step, by reflection. An app
    /// can bring in line whatever reflection does not reach.
    fn after_rewind(&mut self, _world: &mut World) {}

    /// The app's rules in an `App` of their own, with no window, at a lesson's `game`. The lab checks a
    /// lesson's names against it, and plays a task's games in it, so it needs the `ScriptPlugin`.
    fn trial(&self, _game: Option<&str>) -> Result<Option<App>, String> {
        Ok(None)
    }

    /// Does what one word of a task's `play` says, in an app from [`Self::trial`], and runs no frame.
    fn play(&self, _trial: &mut App, word: &str) -> Result<(), String> {
        Err(format!("{word:?} is nothing that can be played"))
    }
}

/// What a sandbox starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SandboxStart<'a> {
    /// The World exactly as it stands, even in the middle of a pass.
    Experiment,
    /// A lesson's `game`, or with none the real state.
    Lesson(Option<&'a str>),
}

/// Whether the World is the app's real state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SandboxStatus {
    /// It is.
    Closed,
    /// The app is still opening or closing a sandbox, and the lab must wait.
    Busy,
    /// It is a sandbox.
    Open,
    /// The lesson's `game` could not be set up, for this reason.
    Refused(String),
}

/// The lab's own way.
#[derive(Default)]
pub struct ReflectedSandbox(Option<SavedWorld>);

impl Sandbox for ReflectedSandbox {
    fn open(&mut self, world: &mut World, _: SandboxStart) {
        self.close(world);
        self.0 = Some(SavedWorld::new(world));
    }

    fn close(&mut self, world: &mut World) {
        let Some(saved) = self.0.take() else {
            return;
        };
        let lost = saved.restore(world);
        if !lost.is_empty() {
            let notice = Notice::new("lab-not-restored", &[("kinds", &lost.join(", "))]);
            world.resource_mut::<EcsLab>().notice = Some(notice);
        }
    }

    fn status(&mut self, _: &mut World) -> SandboxStatus {
        if self.0.is_some() { SandboxStatus::Open } else { SandboxStatus::Closed }
    }
}
