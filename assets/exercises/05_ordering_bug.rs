//! Mend an ordering bug.
//!
//! A house rule: the game may not open in the centre. The system below is right and needs
//! no change, and yet the rule does nothing. Find out why, and mend it.
//!
//! Run it and turn to the Lab tab, or on your own machine use `cargo xtask play 5`. Pause,
//! click b2, and watch `PendingMove` as you step.
//!
//! A `RuleSet` is a system set: a name for one stage of the rules. `Input`, `Placement` and
//! `ResultCheck` run in that order. `.before(set)` and `.after(set)` order a system against a
//! set, and one system can have several such calls. Bevy may run it anywhere that they allow.
//!
//! `option.is_some_and(|value| …)` is true if there is a value and the closure is true of it.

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
    // TODO: the bug is in this line.
    app.add_systems(RuleLoop, no_centre_opening.before(RuleSet::Input));
}
