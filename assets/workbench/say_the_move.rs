//! Say each move. Run this, then click a cell.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::*};

// A system is a function. Its parameters say what it needs.
fn say_the_move(cells: Query<(&Cell, &Owner), Changed<Owner>>) {
    for (cell, owner) in &cells {
        if let Some(player) = owner.player() {
            println!("{player} is on {}", cell.at());
        }
    }
}

// The plugin puts it into the schedule, in its place.
pub fn plugin(app: &mut App) {
    app.add_systems(
        RuleLoop,
        say_the_move.after(RuleSet::Placement),
    );
}
