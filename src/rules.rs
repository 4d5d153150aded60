//! The vocabulary of the game. It is defined in the crate `mnk`, in plain Rust.

pub use mnk::{Coord, Game, GameError, Geometry, Illegal, Line, Player};
pub(crate) use mnk::{link, text};
