//! Does for a program what bevy_egui does: it runs `EguiPrimaryContextPass` inside a pass of egui.

use std::time::Duration;

use bevy::prelude::*;
use egui::{Context, Event, RawInput};

use super::{
    Interpreter, Program,
    instance::Instance,
    library::with_cursor,
    recording::ScheduleName,
    schedules::{ScriptSchedule, ScriptSystems},
};
use crate::{
    diagnostics::ErrorKind,
    egui::{EguiContexts, Pass, run_pass},
};

const SCHEDULE: &str = "EguiPrimaryContextPass";

/// It is in the World during a frame that is drawn.
#[derive(Resource)]
struct Frame {
    context: Context,
    input: RawInput,
}

/// What the frame has drawn.
#[derive(Resource)]
struct Drawn(Pass);

pub fn plugin(app: &mut App) {
    app.init_resource::<EguiContexts>()
        .add_systems(PreStartup, attach_context.after(ScriptSystems))
        .add_systems(PreUpdate, attach_context.before(ScriptSystems))
        .add_systems(PostUpdate, draw.after(ScriptSystems));
}

impl Program {
    /// Returns the context that the program draws in. Its owner gives it fonts.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Runs one frame that takes `duration`, and returns what it has drawn.
    pub fn update_with_egui(&mut self, duration: Duration, input: RawInput) -> Pass {
        let last_move = input.events.iter().rev().find_map(|event| match event {
            Event::PointerMoved(point) => Some(Some(Vec2::new(point.x, point.y))),
            Event::PointerGone => Some(None),
            _ => None,
        });
        if let Some(position) = last_move {
            self.move_cursor(position);
        }
        self.world.insert_resource(Frame { context: self.context.clone(), input });
        self.update(duration);
        if let Some(Drawn(pass)) = self.world.remove_resource() {
            return pass;
        }
        let input = self.world.remove_resource::<Frame>().map(|frame| frame.input);
        run_pass(&self.context, input.unwrap_or_default(), || {})
    }

    /// Tells the program's `Window`, if it asks for one, where the pointer is.
    fn move_cursor(&mut self, position: Option<Vec2>) -> Option<()> {
        let instance = &self.instance;
        let id = instance.library_data("Window")?;
        let storage = instance.storages.get(id)?;
        let entity = *storage.owners(&self.world).first()?;
        let window = with_cursor(&instance.component(&self.world, entity, id)?, position)?;
        storage.set(&mut self.world.entity_mut(entity).into(), window, true, &instance.converter)
    }
}

/// bevy_egui looks for a camera at these two moments. From then on any system can ask for the
/// context, to set its style or to read its input.
fn attach_context(world: &mut World) {
    let Some(instance) = world.resource::<Interpreter>().instance() else { return };
    let Some(frame) = world.get_resource::<Frame>() else { return };
    let context = find_obstacle(world, &instance).is_none().then(|| frame.context.clone());
    world.insert_resource(EguiContexts { context });
}

fn draw(world: &mut World) {
    let Some(instance) = world.resource::<Interpreter>().instance() else { return };
    if let Some(obstacle) = find_obstacle(world, &instance) {
        world.insert_resource(EguiContexts::default());
        if let Some(addition) =
            instance.recording.additions.iter().find(|addition| addition.schedule.is(SCHEDULE))
        {
            instance.state().warn(obstacle.at(addition.position));
        }
        return;
    }
    let Some(Frame { context, input }) = world.remove_resource() else { return };
    world.insert_resource(EguiContexts { context: Some(context.clone()) });
    let pass = run_pass(&context, input, || {
        world.try_run_schedule(ScriptSchedule(ScheduleName::Plain(SCHEDULE.to_owned()))).ok();
    });
    world.insert_resource(Drawn(pass));
}

/// bevy_egui attaches its context to a camera, so without one it draws nothing.
fn find_obstacle(world: &World, instance: &Instance) -> Option<ErrorKind> {
    let cameras = instance.library_data("Camera2d").and_then(|id| instance.storages.get(id));
    if !instance.recording.has_egui {
        Some(ErrorKind::NoEguiPlugin)
    } else {
        cameras
            .is_none_or(|cameras| cameras.owners(world).is_empty())
            .then_some(ErrorKind::NoCamera)
    }
}
