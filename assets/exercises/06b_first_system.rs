//! Your first whole system: no more draws.
//!
//! A full board with no line is a win for Player 2, who had one move fewer. From here on
//! you write the system yourself, always in the same three steps:
//!
//! 1. What does it need? Each thing is a parameter. To write a resource, ask for
//!    `mut result: ResMut<resources::Result>`.
//! 2. What does it do, on each frame? `*result` is the value, to compare or to assign.
//! 3. When? Add it in `plugin`, as in `app.add_systems(RuleLoop, name.after(RuleSet::…));`
//!    The sets are `Input`, `Placement` and `ResultCheck`.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, resources};

// TODO, step 1: give it its parameter.
fn no_draws() {
    // TODO, step 2: turn `resources::Result::Draw` into `resources::Result::Player2Won`.
}

pub fn plugin(app: &mut App) {
    // TODO, step 3: add it, after whatever finds the draw.
}
