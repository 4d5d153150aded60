//! Observers: count without looking every frame.
//!
//! Keep `Marked` equal to the number of cells that have `Winning`, with no system in any
//! schedule. An observer is a system whose first parameter says what sets it off:
//!
//!   fn name(_: On<Add, Winning>, …)      a cell has gained the component
//!   fn name(_: On<Remove, Winning>, …)   it is about to lose it, or to be despawned
//!   app.add_observer(name);
//!
//! The parameter is named `_` because the body does not use it.

use bevy::prelude::*;
use tictactoe::components::Winning;

#[derive(Resource, Reflect, Default)]
pub struct Marked(pub usize);

// TODO: write two observers.

pub fn plugin(app: &mut App) {
    app.init_resource::<Marked>().register_type::<Marked>();
    // TODO: add them.
}
