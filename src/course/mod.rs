//! This game's side of the ECS lab. The lab itself is `crates/ecs_lab`, and knows nothing of tic-tac-toe.
//!
//! `lab` puts it on the screen, with the game's lessons, sources and sandbox. `script` and `trace` are the
//! parts of it that the command line uses. `tutorials` checks a student's own programs, which `headless` runs.
//! `exercises` checks the homework.
#![cfg(feature = "lab")]

pub mod exercises;
#[cfg(feature = "screen")]
pub mod headless;
#[cfg(feature = "screen")]
mod lab;
#[cfg(not(target_family = "wasm"))]
pub mod script;
#[cfg(not(target_family = "wasm"))]
pub mod trace;
#[cfg(feature = "screen")]
pub mod tutorials;
mod vocabulary;

#[cfg(feature = "screen")]
pub use self::lab::*;
