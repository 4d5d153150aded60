//! How systems may fail while a sandbox is open.

use bevy::{
    ecs::error::{self, FallbackErrorHandler},
    prelude::*,
};

/// This resource is present while the World is a sandbox. An experiment is meant to break things, so a
/// system or a command that fails is then only logged, and a system that panics is switched off.
#[derive(Resource)]
pub struct SandboxMode {
    app_error_handler: FallbackErrorHandler,
}

impl SandboxMode {
    pub fn is_on(world: &World) -> bool {
        world.contains_resource::<Self>()
    }

    pub fn switch_on(world: &mut World) {
        let app_error_handler = world.remove_resource().unwrap_or_default();
        world.insert_resource(Self { app_error_handler });
        world.insert_resource(FallbackErrorHandler(error::warn));
    }

    pub fn switch_off(world: &mut World) {
        if let Some(mode) = world.remove_resource::<Self>() {
            world.insert_resource(mode.app_error_handler);
        }
    }
}
