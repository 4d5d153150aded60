//! The components of the two player entities.
//!
//! There is no `ComputerPlayer` class. A player is the computer for as long as its entity has a
//! [`Computer`] component, and a person otherwise.

use bevy::prelude::*;

use crate::rules::Player;

/// Which of the two players an entity is.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub struct Seat(pub Player);

/// The computer makes this player's moves, at this level.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
pub enum Computer {
    Easy,
    Medium,
    Hard,
}
