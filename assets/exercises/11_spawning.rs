//! Spawning, and things made of parts: puffs of smoke.
//!
//! Each move spawns one entity with a `Smoke` and a `Lifetime` of one second. Anything
//! that has a `Lifetime`, smoke or not, is despawned when that has run out, and no sooner.
//!
//!   commands.spawn((First, Second(1.0)));   a new entity with two components
//!   commands.entity(entity).despawn();

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner};

#[derive(Component, Reflect)]
pub struct Smoke;

/// The seconds that it has left.
#[derive(Component, Reflect)]
pub struct Lifetime(pub f32);

// TODO: write a system that spawns, and one that counts down and despawns.

pub fn plugin(app: &mut App) {
    app.register_type::<Smoke>().register_type::<Lifetime>();
    // TODO: add them.
}
