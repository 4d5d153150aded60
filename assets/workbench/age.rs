//! A component of your own: pieces last five seconds.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::*};

const LIFETIME: f32 = 5.0;

#[derive(Component, Reflect)]
struct Age(f32);

fn start_ageing(
    cells: Query<(Entity, &Owner), Without<Age>>,
    mut commands: Commands,
) {
    for (entity, owner) in &cells {
        if *owner != Owner::Nobody {
            commands.entity(entity).insert(Age(0.0));
        }
    }
}

fn age(
    time: Res<Time>,
    mut pieces: Query<
        (Entity, &mut Age, &mut Owner),
        Without<Winning>,
    >,
    mut commands: Commands,
) {
    for (entity, mut age, mut owner) in &mut pieces {
        age.0 += time.delta_secs();
        if age.0 > LIFETIME {
            *owner = Owner::Nobody;
            commands.entity(entity).remove::<Age>();
        }
    }
}

pub fn plugin(app: &mut App) {
    app.register_type::<Age>();
    app.add_systems(
        RuleLoop,
        (start_ageing, age).chain().after(RuleSet::ResultCheck),
    );
}
