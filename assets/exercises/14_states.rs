//! States and run conditions: an opening with a rule of its own.
//!
//! The `Phase` is `Opening` until two moves have been made, and again in a new game.
//! `guard_edges` is written. Give it a run condition, so that it runs only then.
//!
//!   mut next: ResMut<NextState<Phase>>   next.set(Phase::Middle);  takes effect next frame
//!   system.run_if(in_state(Phase::Opening))
//!
//! To read the current state, ask for `phase: Res<State<Phase>>`, and write `*phase.get()`.
//! In Rust an `if` has a value: `let x = if a { b } else { c };` is C#'s `var x = a ? b : c;`.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    resources::{History, PendingMove},
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Opening,
    Middle,
}

/// Takes away a move in the top row or the left column.
fn guard_edges(mut pending: ResMut<PendingMove>) {
    if pending.0.is_some_and(|pending| pending.at.row == 0 || pending.at.column == 0) {
        pending.0 = None;
    }
}

// TODO: write a system that sets the phase from `history.moves.len()`.

pub fn plugin(app: &mut App) {
    app.init_state::<Phase>();
    // TODO: give this a condition, and add your system.
    let guard = guard_edges;
    app.add_systems(RuleLoop, guard.after(RuleSet::Input).before(RuleSet::Placement));
}
