//! Bricks change colour.

use bevy::prelude::*;

use crate::game::{Brick, Hue};

fn shimmer(time: Res<Time>, mut bricks: Query<&mut Hue, With<Brick>>) {
    for mut hue in &mut bricks {
        hue.0 = (hue.0 + 0.2 * time.delta_secs()) % 1.0;
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, shimmer);
}
