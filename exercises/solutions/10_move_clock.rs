//! A new rule: ten seconds a move. A model answer.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::Owner,
    resources::{self, Turn},
};

const SECONDS_A_MOVE: f32 = 10.0;

/// The seconds for which the player to move has been thinking.
#[derive(Resource, Reflect, Default)]
struct Clock(f32);

/// A move changes an `Owner`, and so does spawning a new board.
fn restart_clock(changed: Query<(), Changed<Owner>>, mut clock: ResMut<Clock>) {
    if !changed.is_empty() {
        clock.0 = 0.0;
    }
}

fn run_clock(
    time: Res<Time>,
    turn: Res<Turn>,
    mut clock: ResMut<Clock>,
    mut result: ResMut<resources::Result>,
) {
    if *result == resources::Result::Ongoing {
        clock.0 += time.delta_secs();
        if clock.0 > SECONDS_A_MOVE {
            *result = resources::Result::won_by(turn.0.other());
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>().register_type::<Clock>();
    app.add_systems(RuleLoop, (restart_clock, run_clock).chain().after(RuleSet::ResultCheck));
}
