//! The only place that tells a desktop from a browser. It knows nothing about the game.
//!
//! Both halves offer the same functions, so the rest of the crate needs no `cfg`.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
#[cfg(target_family = "wasm")]
pub use web::*;

/// A file's name, and its bytes or why they could not be had.
#[cfg(feature = "lab")]
pub type NamedFile = (String, Result<Vec<u8>, String>);
