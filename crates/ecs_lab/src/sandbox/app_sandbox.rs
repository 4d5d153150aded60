//! The app's side of a sandbox: how it undoes an experiment.

use bevy::prelude::*;

use super::SavedWorld;
use crate::{resources::LabAccess, translations::notice};

/// How an app gets back from the user's experiments and lessons to where it was.
///
/// The lab's own way is a [`SavedWorld`]. An app that can do better, say by loading a
/// save, hands its way to [`EcsLab::set_sandbox`](crate::EcsLab::set_sandbox).
pub trait Sandbox: Send + Sync + 'static {
    /// Remembers the real state, unless a sandbox is open already, and sets up `start`.
    fn open(&mut self, world: &mut World, start: SandboxStart);

    /// Brings the real state back.
    fn close(&mut self, world: &mut World);

    /// The lab asks this each frame while it is open. The app may close a sandbox by itself.
    fn status(&mut self, world: &mut World) -> SandboxStatus;

    /// Whether the user may make the open sandbox the real state. A game that keeps a score may not want that.
    fn can_keep(&self) -> bool {
        false
    }

    /// Forgets the real state, so that the World as it stands takes its place.
    fn keep(&mut self, _world: &mut World) {}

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

    /// Does an action of a lesson's `do` as the user would, if it is one of the app's own: `reset`, or a
    /// fact such as `Door = Open` that a click makes true. The lab plays a lesson by itself to check it, in
    /// an app from [`Self::trial`], and to resume it, in the real one.
    fn perform(&self, _world: &mut World, _action: &str) -> Performed {
        Performed::NotOwnAction
    }
}

/// What came of [`Sandbox::perform`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Performed {
    /// The app has done it.
    Done,
    /// The app has done it, and its rules are going to refuse it for this reason.
    Refused(String),
    /// No user could do it, for this reason.
    Impossible(String),
    /// The app has done nothing. The lab makes the fact true by an edit, if it can.
    NotOwnAction,
    /// Like `NotOwnAction`, but a trial cannot show all that follows in the real app.
    Unpredictable,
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
    /// No sandbox is open, so the World is the real state.
    Closed,
    /// The app is still opening or closing a sandbox, and the lab must wait.
    Busy,
    /// The World is a sandbox.
    Open,
    /// The lesson's `game` could not be set up, for this reason.
    Refused(String),
}

/// The sandbox of an app that has none of its own. It saves and restores the World by reflection.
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
            world.lab_mut().show_notice(notice("lab-not-restored", &[("kinds", &lost.join(", "))]));
        }
    }

    fn can_keep(&self) -> bool {
        true
    }

    fn keep(&mut self, _: &mut World) {
        self.0 = None;
    }

    fn status(&mut self, _: &mut World) -> SandboxStatus {
        if self.0.is_some() { SandboxStatus::Open } else { SandboxStatus::Closed }
    }
}
