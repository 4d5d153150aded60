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

#[cfg(feature = "ui")]
mod driver;
#[cfg(feature = "ui")]
mod lessons;
#[cfg(feature = "ui")]
mod selection;
#[cfg(feature = "ui")]
mod state;
#[cfg(feature = "ui")]
mod ui;

#[cfg(feature = "ui")]
pub use self::{state::Lab, ui::plugin};
