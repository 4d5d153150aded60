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
    let pieces: HashMap<Coord, Player> =
        cells.iter().filter_map(|(_, cell, owner, _)| Some((cell.at(), owner.player()?))).collect();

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

    // A line beats a full board.
    result.set_if_neq(match winner {
        Some(player) => resources::Result::won_by(player),
        None if pieces.len() == cells.count() => resources::Result::Draw,
        None => resources::Result::Ongoing,
    });

    // Adding or removing a component moves the entity in memory,
    // which cannot happen in the middle of a query. `Commands` notes
    // the wish, and Bevy carries it out after this system.
    for (entity, cell, _, marked) in &cells {
        let wins = winning.contains(&cell.at());
        if wins && !marked {
            commands.entity(entity).insert(Winning);
        } else if marked && !wins {
            commands.entity(entity).remove::<Winning>();
        }
    }
}
