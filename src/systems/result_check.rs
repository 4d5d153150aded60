//! The third rule system: has anyone won?

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    components::{Cell, Owner, Winning},
    resources::{self, Rules},
    rules::{Coord, Player},
};

/// Reads every `Owner`, writes `Result`, and marks the cells of
/// completed lines `Winning`.
///
/// It knows nothing of moves or turns. Whoever changes an `Owner`,
/// this system reacts.
pub fn result_check(
    rules: Res<Rules>,
    changed: Query<(), Changed<Owner>>,
    cells: Query<(Entity, &Cell, &Owner, Has<Winning>)>,
    mut result: ResMut<resources::Result>,
    mut commands: Commands,
) {
    // `Changed` matches only what was written since this system last
    // ran.
    if changed.is_empty() {
        return;
    }

    // A query has no order and no neighbours, so look pieces up by
    // their place.
    let mut pieces: HashMap<Coord, Player> = HashMap::new();
    for (_, cell, owner, _) in &cells {
        if let Some(player) = owner.player() {
            pieces.insert(cell.at(), player);
        }
    }

    let mut winner = None;
    let mut winning = Vec::new();
    for (&start, &player) in &pieces {
        for line in rules.lines_from(start) {
            if line.coords().all(|at| pieces.get(&at) == Some(&player)) {
                winner = Some(player);
                winning.extend(line.coords());
            }
        }
    }

    let new_result = if let Some(player) = winner {
        resources::Result::won_by(player)
    } else if pieces.len() == cells.count() {
        resources::Result::Draw
    } else {
        resources::Result::Ongoing
    };
    // Writing an equal value would still count as a change.
    result.set_if_neq(new_result);

    // Adding or removing a component moves the entity to another
    // archetype, which cannot happen in the middle of a query.
    // `Commands` queues it, and Bevy applies it after this system.
    for (entity, cell, _, marked) in &cells {
        let wins = winning.contains(&cell.at());
        if wins && !marked {
            commands.entity(entity).insert(Winning);
        } else if marked && !wins {
            commands.entity(entity).remove::<Winning>();
        }
    }
}
