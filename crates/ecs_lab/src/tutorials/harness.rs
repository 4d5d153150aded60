//! The app's side of a tutorial whose file is no whole program.

use bevy::{
    ecs::{schedule::InternedScheduleLabel, world::CommandQueue},
    prelude::*,
};
use bevy_egui::egui::{Response, Ui};
use ecs_script::{Diagnostic, Program};

use super::CheckFailure;
use crate::world::Snapshot;

/// Gives the user's file a World to run in, and draws that World in the studio.
///
/// A *replay* is the harness's own record of a trial, as text. It may have come in a link.
pub trait Harness: Send + Sync + 'static {
    /// Finds the first error that can be found in `code` with none of it being run.
    fn check(&self, code: &str) -> Result<(), Diagnostic>;

    /// Puts `code` into a new World.
    fn start(&self, code: &str) -> Result<Program, Diagnostic>;

    /// The schedules of a World that is turn-based. With none, the lab steps it as it does a program.
    fn turn_schedules(&self) -> Option<TurnSchedules>;

    /// Plays a trial in a World that has just been started, up to where the user should begin to step.
    fn replay(&self, world: &mut World, replay: &str);

    /// Checks `code` in that one trial.
    fn check_replay(&self, code: &str, replay: &str) -> Result<(), CheckFailure>;

    /// Draws the World in all of `ui`, and returns the widget that takes the keyboard's focus for it.
    fn show(&self, ui: &mut Ui, scene: Scene) -> Response;
}

/// The lab steps these as it does those of an app that is [turn-based](crate::EcsLabPlugin::turn_based)
/// and [run by hand](crate::EcsLabPlugin::run_by_hand).
#[derive(Clone, Copy)]
pub struct TurnSchedules {
    /// The schedule to step.
    pub stepped: InternedScheduleLabel,
    /// The schedule that follows each whole pass of it.
    pub after_pass: InternedScheduleLabel,
}

/// What a [`Harness`] draws from.
#[non_exhaustive]
pub struct Scene<'a> {
    /// The app's own World, which has its theme and its language.
    pub app: &'a World,
    /// The World that the user's code runs in.
    pub world: &'a World,
    /// The earlier step of that World that the user is looking back at.
    pub recording: Option<&'a Snapshot>,
    /// These are applied to that World once it has been drawn.
    pub commands: &'a mut CommandQueue,
}
