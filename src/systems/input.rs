//! The first rule system: is this a legal move?

use bevy::prelude::*;

use crate::{
    components::{Cell, Owner},
    resources::{self, Actions, History, Move, PendingMove, Refusal, Turn},
    rules::{GameError, Illegal},
};

/// Takes the next queued action and makes it a move, or records why
/// not.
///
/// A system is a plain function, and its parameters are its whole
/// view of the World: `Res` reads a resource, `ResMut` writes one,
/// and a `Query` finds the entities that have some components.
pub fn input(
    turn: Res<Turn>,
    result: Res<resources::Result>,
    cells: Query<(&Cell, &Owner)>,
    mut actions: ResMut<Actions>,
    mut pending: ResMut<PendingMove>,
    mut history: ResMut<History>,
    mut refusal: ResMut<Refusal>,
) {
    // Systems run every frame, and on most frames there is nothing to
    // do.
    let Some(at) = actions.next_move() else {
        return;
    };

    let mut target = None;
    for (cell, owner) in &cells {
        if cell.at() == at {
            target = Some(*owner);
        }
    }

    let problem = if *result != resources::Result::Ongoing {
        Some(Illegal::GameOver)
    } else if target.is_none() {
        Some(Illegal::OffBoard)
    } else if target != Some(Owner::Nobody) {
        Some(Illegal::Taken)
    } else {
        None
    };

    if let Some(cause) = problem {
        let number = history.moves.len() + 1;
        refusal.0 = Some(GameError::IllegalMove { number, at, cause });
    } else {
        refusal.0 = None;
        history.0.moves.push(at);
        // Nobody calls `placement`. It will find the move here.
        pending.0 = Some(Move { at, player: turn.0 });
    }
}
