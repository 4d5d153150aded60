//! The ECS lab: stop the running game and watch each system work.
//!
//! Everything shown is read from the real World and the real schedule, through Bevy's reflection
//! and access data. The lab names no rule system, so a student's own appear in it like the rest.

mod changes;
mod describe;
mod pipeline;
mod snapshot;
mod step;
#[cfg(not(target_family = "wasm"))]
pub mod trace;

#[cfg(feature = "screen")]
mod driver;
#[cfg(feature = "screen")]
mod lessons;
#[cfg(feature = "screen")]
mod selection;
#[cfg(feature = "screen")]
mod state;
#[cfg(feature = "screen")]
mod ui;

#[cfg(feature = "screen")]
pub use self::{state::Lab, ui::plugin};
