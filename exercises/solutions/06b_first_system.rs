//! Your first whole system: no more draws. A model answer.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, resources};

fn no_draws(mut result: ResMut<resources::Result>) {
    if *result == resources::Result::Draw {
        *result = resources::Result::Player2Won;
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, no_draws.after(RuleSet::ResultCheck));
}
