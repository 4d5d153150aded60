//! The m,n,k-game in plain Rust: two players take turns on m columns and n rows, and k pieces in a
//! line win. Tic-tac-toe is 3,3,3. This crate has the game's types, its text and a [`search`].

mod coord;
mod error;
mod game;
mod geometry;
pub mod link;
mod player;
mod reflection;
pub mod search;
pub mod text;

pub use coord::Coord;
pub use error::{GameError, Illegal};
pub use game::Game;
pub use geometry::{Geometry, Line};
pub use player::Player;
