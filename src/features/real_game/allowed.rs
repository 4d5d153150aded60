//! The one place that decides what may be done.

use bevy::prelude::*;

use super::{Looking, Players, Timeline};
use crate::{
    features::standard_rules::StandardRules,
    resources::{self, Actions, Allowed, BoardState, MidPass, PendingMove, Turn},
};

pub fn decide(
    state: Res<State<BoardState>>,
    turn: Res<Turn>,
    result: Res<resources::Result>,
    actions: Res<Actions>,
    pending: Res<PendingMove>,
    mid_pass: Res<MidPass>,
    players: Players,
    timeline: Res<Timeline>,
    looking: Res<Looking>,
    standard: Option<Res<StandardRules>>,
    mut allowed: ResMut<Allowed>,
) {
    let is_real = *state == BoardState::RealGame;
    let is_viewing = *state == BoardState::Link || *state == BoardState::MoveList;
    let is_review = *state == BoardState::Review;
    let is_sandbox = *state == BoardState::Sandbox;
    let is_recording = *state == BoardState::Recording;

    let is_ongoing = *result == resources::Result::Ongoing;
    let is_mid_pass = mid_pass.0;
    let has_move_waiting = actions.has_moves() || pending.0.is_some();
    let is_computers_turn = is_ongoing && players.computer(turn.0).is_some();
    // A second click in a row would be the computer's move.
    let is_computer_next = has_move_waiting && players.computer(turn.0.other()).is_some();
    // A move now would discard whatever can be redone.
    let computer_waits = is_real && is_computers_turn && timeline.can_redo();

    *allowed = Allowed {
        person_move: !is_recording && !is_review && !is_computers_turn && !is_computer_next,
        computer_move: (is_real || is_sandbox)
            && is_computers_turn
            && !computer_waits
            && !has_move_waiting
            && !is_mid_pass,
        coaching: standard.is_some()
            && !is_mid_pass
            && (is_viewing || is_review || (is_real && !is_computers_turn)),
        set_up: !is_recording,
        undo: is_viewing
            || is_review
            || (is_real && (timeline.can_undo() || has_move_waiting || is_mid_pass)),
        redo: is_real && (timeline.can_redo() || looking.closed.is_some()),
        clear_score: is_real && timeline.score() != default(),
        browse: is_real || is_viewing || is_review,
        play_on: computer_waits || (is_viewing && is_ongoing),
        go_back: is_viewing,
    };
}
