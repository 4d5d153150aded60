//! Your first query: count each player's pieces. A model answer.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner};

/// How many pieces each player has on the board.
#[derive(Resource, Reflect, Default)]
pub struct Tally {
    pub player1: usize,
    pub player2: usize,
}

fn count_pieces(owners: Query<&Owner>, mut tally: ResMut<Tally>) {
    *tally = Tally::default();
    for owner in &owners {
        match owner {
            Owner::Player1 => tally.player1 += 1,
            Owner::Player2 => tally.player2 += 1,
            Owner::Nobody => {}
        }
    }
}

// A plugin is a function that adds things to the app. This one is complete.
pub fn plugin(app: &mut App) {
    app.init_resource::<Tally>().register_type::<Tally>();
    app.add_systems(RuleLoop, count_pieces.after(RuleSet::Placement));
}
