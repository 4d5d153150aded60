//! A new rule: only your last three pieces stay. A model answer.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner, resources::History};

const PIECES: usize = 3;

/// The number of the move that put this piece down.
#[derive(Component, Reflect)]
struct PlacedAt(usize);

fn date_new_pieces(
    history: Res<History>,
    cells: Query<(Entity, &Owner), Without<PlacedAt>>,
    mut commands: Commands,
) {
    for (entity, owner) in &cells {
        if *owner != Owner::Nobody {
            commands.entity(entity).insert(PlacedAt(history.moves.len()));
        }
    }
}

/// The players take turns, so a piece is its owner's fourth newest after six more moves.
fn remove_old_pieces(
    history: Res<History>,
    mut pieces: Query<(Entity, &PlacedAt, &mut Owner)>,
    mut commands: Commands,
) {
    for (entity, placed_at, mut owner) in &mut pieces {
        if history.moves.len() - placed_at.0 >= 2 * PIECES {
            *owner = Owner::Nobody;
            commands.entity(entity).remove::<PlacedAt>();
        }
    }
}

pub fn plugin(app: &mut App) {
    app.register_type::<PlacedAt>();
    let systems = (date_new_pieces, remove_old_pieces).chain();
    app.add_systems(RuleLoop, systems.after(RuleSet::Placement).before(RuleSet::ResultCheck));
}
