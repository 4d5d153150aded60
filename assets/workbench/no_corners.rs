//! A new rule: nobody may play in a corner.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, resources::*};

// Between `input` and `placement`, a move can be taken away.
fn no_corners(rules: Res<Rules>, mut pending: ResMut<PendingMove>) {
    let Some(Move { at, .. }) = pending.0 else {
        return;
    };
    let is_at_end = |place, count| place == 0 || place + 1 == count;
    if is_at_end(at.row, rules.rows())
        && is_at_end(at.column, rules.columns())
    {
        pending.0 = None;
    }
}

pub fn plugin(app: &mut App) {
    let system =
        no_corners.after(RuleSet::Input).before(RuleSet::Placement);
    app.add_systems(RuleLoop, system);
}
