//! Spawning, and things made of parts: puffs of smoke. A model answer.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner};

#[derive(Component, Reflect)]
pub struct Smoke;

/// The seconds that it has left.
#[derive(Component, Reflect)]
pub struct Lifetime(pub f32);

fn puff(owners: Query<&Owner, Changed<Owner>>, mut commands: Commands) {
    for owner in &owners {
        if *owner != Owner::Nobody {
            commands.spawn((Smoke, Lifetime(1.0)));
        }
    }
}

fn expire(time: Res<Time>, mut things: Query<(Entity, &mut Lifetime)>, mut commands: Commands) {
    for (entity, mut lifetime) in &mut things {
        lifetime.0 -= time.delta_secs();
        if lifetime.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

pub fn plugin(app: &mut App) {
    app.register_type::<Smoke>().register_type::<Lifetime>();
    app.add_systems(RuleLoop, (expire, puff).chain().after(RuleSet::Placement));
}
