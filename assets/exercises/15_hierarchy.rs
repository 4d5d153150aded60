//! References and hierarchy: a flag on each piece.
//!
//! Each move spawns a `Flag` as a child of its cell. The flag refers to the cell of the
//! move before, if this game has had one. A new game must leave no flag behind.
//!
//!   commands.spawn((Flag { … }, ChildOf(cell)));   a parent despawns its children
//!   mut last: Local<Option<Entity>>                a value that one system keeps
//!   cells.contains(entity)                         false once it has been despawned
//!
//! A `Local` starts at its type's default, which is `None` here, and keeps its value from frame
//! to frame. `*last` is that value, to read or to assign.
//!
//! `option.filter(|&value| …)` keeps a `Some` if the closure is true of its value, and gives
//! `None` otherwise. The closure gets a reference, and `&value` copies the value out of it.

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
