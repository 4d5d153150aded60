//! Mend a panic: two queries that want the same data. A model answer.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Owner, Winning},
};

fn winner_takes_all(
    line: Query<&Owner, With<Winning>>,
    mut others: Query<&mut Owner, Without<Winning>>,
) {
    let Some(winner) = line.iter().next() else {
        return;
    };
    for mut owner in &mut others {
        if *owner != Owner::Nobody {
            *owner = *winner;
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, winner_takes_all.after(RuleSet::ResultCheck));
}
