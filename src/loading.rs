//! Starting and loading games. Reset is nothing special: it loads a game that has no moves.

use bevy::prelude::*;

use crate::{
    components::Owner,
    resources::{self, Actions, History, PendingMove, Refusal, Rules, Turn},
    rules::{Game, GameError},
    schedule::{EndOfPass, NewGame, run_rule_loop},
};

/// Lays out the first, empty board.
pub fn start(world: &mut World) {
    let game = Game::new(world.resource::<Rules>().0);
    reset(world, &game);
}

/// Loads the game that was asked for, if any, within this one frame.
pub fn load(world: &mut World) {
    let Some(game) = world.resource_mut::<Actions>().next_game() else {
        return;
    };
    let before = world.resource::<History>().0.clone();
    // Moves queued behind the load wait until the game's own have been played.
    let waiting = std::mem::take(&mut *world.resource_mut::<Actions>());

    if let Err(error) = replay(world, &game, run_rule_loop) {
        // These moves were accepted once, so there is no second error to report.
        replay(world, &before, run_rule_loop).ok();
        world.insert_resource(Refusal(Some(error)));
    }
    world.insert_resource(waiting);
}

/// Plays `game` from an empty board, one `pass` a move, exactly as if it were being clicked.
pub fn replay(
    world: &mut World,
    game: &Game,
    mut pass: impl FnMut(&mut World),
) -> Result<(), GameError> {
    reset(world, game);
    for &at in &game.moves {
        world.resource_mut::<Actions>().place(at);
        pass(world);
        if let Some(error) = world.resource_mut::<Refusal>().0.take() {
            return Err(error);
        }
    }
    Ok(())
}

/// Sets the World to how `game` stood before its first move.
fn reset(world: &mut World, game: &Game) {
    world.insert_resource(History(game.after(0)));
    world.insert_resource(Rules(game.geometry));
    world.run_schedule(NewGame);
    world.run_schedule(EndOfPass);
}

/// Takes a move out of `History` if a rule cancelled it after `input` had accepted it. Such a move
/// is no longer pending, and has changed no `Owner`, nor the `Turn` or the `Result`.
pub fn forget_cancelled_move(
    changed: Query<(), Changed<Owner>>,
    turn: Res<Turn>,
    result: Res<resources::Result>,
    pending: Res<PendingMove>,
    mut history: ResMut<History>,
    mut moves_before: Local<usize>,
) {
    let was_accepted = history.moves.len() == *moves_before + 1 && pending.is_changed();
    if was_accepted && pending.0.is_none() {
        let had_effect = turn.is_changed() || result.is_changed() || !changed.is_empty();
        if !had_effect {
            history.0.moves.pop();
        }
    }
    *moves_before = history.moves.len();
}
