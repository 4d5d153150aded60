//! A new rule: nobody may play in a corner.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, resources::*};

// Between `input` and `placement`, a move can be taken away.
fn no_corners(rules: Res<Rules>, mut pending: ResMut<PendingMove>) {
    let Some(Move { at, .. }) = pending.0 else {
        return;
    };
    let is_edge = |index, count| index == 0 || index + 1 == count;
    if is_edge(at.row, rules.rows())
        && is_edge(at.column, rules.columns())
    {
        pending.0 = None;
    }
}

pub fn plugin(app: &mut App) {
    let system =
        no_corners.after(RuleSet::Input).before(RuleSet::Placement);
    app.add_systems(RuleLoop, system);
}
