//! The pane of a file that runs in a tutorial's harness, which draws it.

use std::time::Duration;

use bevy::ecs::world::CommandQueue;
use ecs_script::Program;

use crate::{
    panel::prelude::*,
    recording::StepLog,
    resources::LabAccess,
    stepping::{self, Pace},
    tutorials::{Harness, Scene},
};

/// Plays a failed trial at once, and leaves the program's lab paused where that has stopped.
pub fn replay(harness: &dyn Harness, program: &mut Program, replay: &str) {
    harness.replay(program.world_mut(), replay);
    let lab = program.world_mut().lab_mut();
    stepping::open(lab);
    stepping::set_pace(lab, Pace::Paused);
}

impl Panel<'_> {
    /// Gives the program its frame, which takes `elapsed`, and has the harness draw it in `rect`.
    pub(super) fn harness_pane(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        harness: &dyn Harness,
        program: &mut Program,
        elapsed: Option<Duration>,
    ) {
        if let Some(elapsed) = elapsed {
            program.update(elapsed);
        }
        ui.painter().rect_filled(rect, 14, self.style.ground);
        let ui = &mut region(ui, "harness", rect.shrink(8.0));
        name_region(ui, &self.text("workbench-program-screen"));

        let world = program.world_mut();
        let mut commands = CommandQueue::default();
        let recording = world.lab().get::<StepLog>().recording();
        let scene = Scene { app: self.view.world, world, recording, commands: &mut commands };
        let widget = harness.show(ui, scene).id;
        self.regions.push(Region { rect, widget });
        commands.apply(world);
    }
}
