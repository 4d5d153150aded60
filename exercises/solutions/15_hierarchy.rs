//! References and hierarchy: a flag on each piece. A model answer.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner};

#[derive(Component, Reflect)]
pub struct Flag {
    pub previous: Option<Entity>,
}

fn plant(
    changed: Query<(Entity, &Owner), Changed<Owner>>,
    cells: Query<&Owner>,
    mut last: Local<Option<Entity>>,
    mut commands: Commands,
) {
    for (entity, owner) in &changed {
        if *owner != Owner::Nobody {
            let previous = last.filter(|&cell| cells.contains(cell));
            commands.spawn((Flag { previous }, ChildOf(entity)));
            *last = Some(entity);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.register_type::<Flag>();
    app.add_systems(RuleLoop, plant.after(RuleSet::Placement));
}
