//! Components that features add to cells and remove again. The rules know none of them.

use bevy::prelude::*;

/// Marks the cell that was played last.
#[derive(Component, Reflect, PartialEq)]
#[reflect(Component)]
pub struct LastMove;

/// Marks the cell that the coach suggests.
#[derive(Component, Reflect, PartialEq)]
#[reflect(Component)]
pub struct Hint;

/// Marks a cell on which the opponent would win with their next move.
#[derive(Component, Reflect, PartialEq)]
#[reflect(Component)]
pub struct MustBlock;

/// Marks the move that a review blames for the result.
#[derive(Component, Reflect, PartialEq)]
#[reflect(Component)]
pub struct Mistake;

/// How the game is proven to end for a player who moves on this cell now.
#[derive(Component, Reflect, PartialEq)]
#[reflect(Component)]
pub enum ProvenOutcome {
    Win,
    Draw,
    Loss,
}

/// Queues the insertion or removal that gives an entity the `wanted` component, if one is needed.
pub fn set_component<C: Component + PartialEq>(
    entity: &mut EntityCommands,
    current: Option<&C>,
    wanted: Option<C>,
) {
    if current == wanted.as_ref() {
        return;
    }
    if let Some(component) = wanted {
        entity.insert(component);
    } else {
        entity.remove::<C>();
    }
}
