//! The systems that set up an empty board. They run at the start, and again for every new game.

use bevy::prelude::*;

use crate::{
    components::{Cell, Owner},
    resources::{self, History, PendingMove, Refusal, Rules, Turn},
};

/// Despawns the last game's cells. Any component that a plugin has added to them goes too.
pub fn despawn_cells(mut commands: Commands, cells: Query<Entity, With<Cell>>) {
    for entity in &cells {
        commands.entity(entity).despawn();
    }
}

/// Spawns an entity for each cell.
///
/// `Commands` is a queue of changes to the World. The entities exist once Bevy has applied the
/// queue, after this system has returned.
pub fn spawn_cells(mut commands: Commands, rules: Res<Rules>) {
    for at in rules.coords() {
        let cell = Cell { row: at.row, column: at.column };
        // A tuple of components is a bundle: they all go on one new entity.
        commands.spawn((cell, Owner::Nobody, Name::new(at.to_string())));
    }
}

/// Sets the resources to how they stand before the first move.
pub fn reset_resources(
    history: Res<History>,
    mut turn: ResMut<Turn>,
    mut result: ResMut<resources::Result>,
    mut pending: ResMut<PendingMove>,
    mut refusal: ResMut<Refusal>,
) {
    turn.0 = history.first;
    *result = resources::Result::Ongoing;
    pending.0 = None;
    refusal.0 = None;
}
