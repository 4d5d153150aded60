//! A new rule: three in a row loses. A model answer.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Owner, Winning},
    resources,
};

/// Reads the line, because swapping the winner in `Result` would swap it back on the next frame.
fn line_loses(line: Query<&Owner, With<Winning>>, mut result: ResMut<resources::Result>) {
    for owner in &line {
        if let Some(loser) = owner.player() {
            *result = resources::Result::won_by(loser.other());
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, line_loses.after(RuleSet::ResultCheck));
}
