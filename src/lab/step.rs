//! Running one system of the real schedule, and no other.

use bevy::{
    ecs::schedule::{NodeId, Stepping},
    prelude::*,
};

use super::pipeline::SystemInfo;

/// Runs `system` where it stands in its schedule, then carries out its `Commands`.
///
/// Bevy's `Stepping` has a cursor of its own, but that can neither change the order nor take two
/// steps in a frame. So the lab keeps the cursor, and for each step has `Stepping` hold back every
/// system but one.
pub fn run_only(world: &mut World, system: &SystemInfo) {
    let mut stepping = Stepping::new();
    stepping
        .add_schedule(system.schedule)
        .enable()
        .always_run_node(system.schedule, NodeId::System(system.key));

    let hosts_own = world.remove_resource::<Stepping>();
    world.insert_resource(stepping);
    // `Stepping` takes up requests when it is told that a frame has begun.
    world.run_system_cached(Stepping::begin_frame).ok();
    world.run_schedule(system.schedule);

    world.remove_resource::<Stepping>();
    if let Some(stepping) = hosts_own {
        world.insert_resource(stepping);
    }
}
