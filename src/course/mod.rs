//! This game's side of the ECS lab: its lessons, its sources, its sandbox and its place on screen.
//!
//! The lab itself is `crates/ecs_lab`, and knows nothing of tic-tac-toe.

#[cfg(not(target_family = "wasm"))]
pub mod script;
#[cfg(not(target_family = "wasm"))]
pub mod trace;
mod vocabulary;

#[cfg(feature = "screen")]
mod hand_in;
#[cfg(feature = "screen")]
mod lab;
#[cfg(feature = "screen")]
mod lessons;
#[cfg(feature = "screen")]
mod race;
#[cfg(feature = "screen")]
mod sandbox;
#[cfg(feature = "screen")]
mod screen;
#[cfg(feature = "screen")]
mod sources;
#[cfg(feature = "screen")]
mod trial;
#[cfg(feature = "screen")]
mod way_in;
#[cfg(feature = "screen")]
mod workbench;

#[cfg(feature = "screen")]
pub use self::lab::{Lab, plugin};
#[cfg(all(feature = "screen", not(target_family = "wasm")))]
pub use self::{
    hand_in::HandIn,
    lessons::{BUILT_IN, teachers_lessons},
    sandbox::GameSandbox,
};
