//! Mend an ordering bug. A model answer.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::Owner,
    resources::{PendingMove, Rules},
    rules::Coord,
};

/// Takes the pending move away, if it is a first move and in the centre.
fn no_centre_opening(rules: Res<Rules>, owners: Query<&Owner>, mut pending: ResMut<PendingMove>) {
    let centre = Coord { row: rules.rows() / 2, column: rules.columns() / 2 };
    let is_opening = owners.iter().all(|owner| *owner == Owner::Nobody);
    if is_opening && pending.0.is_some_and(|pending| pending.at == centre) {
        pending.0 = None;
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, no_centre_opening.after(RuleSet::Input).before(RuleSet::Placement));
}
