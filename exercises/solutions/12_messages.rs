//! Messages: tell whoever cares about each move. A model answer.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, resources::PendingMove, rules::Coord};

#[derive(Message)]
pub struct Moved {
    pub at: Coord,
}

#[derive(Resource, Reflect, Default)]
pub struct TopMoves(pub usize);

fn announce(pending: Res<PendingMove>, mut moves: MessageWriter<Moved>) {
    if let Some(pending) = pending.0 {
        moves.write(Moved { at: pending.at });
    }
}

fn count(mut moves: MessageReader<Moved>, mut top_moves: ResMut<TopMoves>) {
    for moved in moves.read() {
        if moved.at.row == 0 {
            top_moves.0 += 1;
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Moved>().init_resource::<TopMoves>().register_type::<TopMoves>();
    let systems = (announce, count).chain();
    app.add_systems(RuleLoop, systems.after(RuleSet::Input).before(RuleSet::Placement));
}
