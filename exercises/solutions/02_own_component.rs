//! A component of your own: mark the newest piece. A model answer.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner};

/// Marks the cell that was played last.
#[derive(Component, Reflect)]
pub struct Newest;

fn mark_newest(
    changed: Query<(Entity, &Owner), Changed<Owner>>,
    marked: Query<Entity, With<Newest>>,
    mut commands: Commands,
) {
    for (entity, owner) in &changed {
        if *owner != Owner::Nobody {
            for old in &marked {
                commands.entity(old).remove::<Newest>();
            }
            commands.entity(entity).insert(Newest);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.register_type::<Newest>();
    app.add_systems(RuleLoop, mark_newest.after(RuleSet::Placement));
}
