//! An empty system.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet};

fn my_system() {}

pub fn plugin(app: &mut App) {
    app.add_systems(
        RuleLoop,
        my_system.after(RuleSet::ResultCheck),
    );
}
