//! References and hierarchy: a flag on each piece.
//!
//! Each move spawns a `Flag` as a child of its cell. The flag refers to the cell of the
//! move before, if this game has had one. A new game must leave no flag behind.
//!
//!   commands.spawn((Flag { … }, ChildOf(cell)));   a parent despawns its children
//!   mut last: Local<Option<Entity>>                a value that one system keeps
//!   cells.contains(entity)                         false once it has been despawned

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::Owner};

#[derive(Component, Reflect)]
pub struct Flag {
    pub previous: Option<Entity>,
}

// TODO: write a system here.

pub fn plugin(app: &mut App) {
    app.register_type::<Flag>();
    // TODO: add it.
}
