//! The time as a schedule sees it.

use bevy::prelude::*;

/// What `Time` holds depends on the schedule that asks, and on the tick. So a run that has to wait
/// keeps the clocks of the moment at which the app asked for it.
#[derive(Clone, Copy)]
pub struct Clocks {
    generic: Time,
    virtual_time: Time<Virtual>,
    fixed: Time<Fixed>,
}

impl Clocks {
    pub fn read(world: &World) -> Option<Self> {
        Some(Self {
            generic: *world.get_resource()?,
            virtual_time: *world.get_resource()?,
            fixed: *world.get_resource()?,
        })
    }

    /// The speed, the timestep and whether time is paused stay as they are. Those are the app's to set.
    pub fn write(&self, world: &mut World) {
        *world.resource_mut() = self.generic;

        let mut time = world.resource_mut::<Time<Virtual>>();
        let settings = *time.context();
        *time = self.virtual_time;
        *time.context_mut() = settings;

        let mut time = world.resource_mut::<Time<Fixed>>();
        let timestep = time.timestep();
        *time = self.fixed;
        time.set_timestep(timestep);
    }
}
