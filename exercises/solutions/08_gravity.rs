//! A new rule: pieces fall to the bottom. A model answer.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Cell, Owner},
    resources::PendingMove,
};

fn gravity(cells: Query<(&Cell, &Owner)>, mut pending: ResMut<PendingMove>) {
    if let Some(pending) = &mut pending.0 {
        for (cell, owner) in &cells {
            if cell.column == pending.at.column && *owner == Owner::Nobody {
                pending.at.row = pending.at.row.max(cell.row);
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, gravity.after(RuleSet::Input).before(RuleSet::Placement));
}
