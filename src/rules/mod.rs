//! The vocabulary of the game in plain Rust: nothing in here knows about Bevy.

mod coord;
mod error;
mod game;
mod geometry;
pub(crate) mod link;
mod player;
pub(crate) mod text;

pub use coord::Coord;
pub use error::{GameError, Illegal};
pub use game::Game;
pub use geometry::{Geometry, Line};
pub use player::Player;
