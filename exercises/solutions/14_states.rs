//! States and run conditions: an opening with a rule of its own. A model answer.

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

fn set_phase(history: Res<History>, phase: Res<State<Phase>>, mut next: ResMut<NextState<Phase>>) {
    let moves = history.moves.len();
    let wanted = if moves < 2 { Phase::Opening } else { Phase::Middle };
    // `set` runs `OnExit` and `OnEnter` even for the phase that the game is already in.
    if wanted != *phase.get() {
        next.set(wanted);
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<Phase>();
    // A move that is taken away stays in `History` until the pass ends, so count before the next.
    app.add_systems(RuleLoop, set_phase.before(RuleSet::Input));
    let guard = guard_edges.run_if(in_state(Phase::Opening));
    app.add_systems(RuleLoop, guard.after(RuleSet::Input).before(RuleSet::Placement));
}
