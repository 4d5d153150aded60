//! A component of your own: mark the newest piece.
//!
//! Exactly one cell should have `Newest`: the one that was played last. On an empty
//! board none should.
//!
//! A system adds and removes components through `Commands`:
//!   commands.entity(entity).insert(Newest);
//!   commands.entity(entity).remove::<Newest>();
//! The second part of a `Query` is a filter. It narrows the entities and fetches nothing.
//!
//! `With<Newest>` matches the entities that have that component. `Changed<Owner>` matches
//! those whose `Owner` was added or written since this system last ran.
//!
//! `Entity` in a query fetches the entity's id. A query for a tuple gives a tuple for each
//! entity, and `for (entity, owner) in …` names its parts. `#[derive(Component)]` makes a
//! struct a component, and one with no fields, such as `Newest`, serves as a marker.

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
        // TODO: move the mark to `entity`.
    }
}

pub fn plugin(app: &mut App) {
    app.register_type::<Newest>();
    app.add_systems(RuleLoop, mark_newest.after(RuleSet::Placement));
}
