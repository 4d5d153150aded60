//! The parts of a script that are about Bevy: system parameters, queries, bundles and plugins.

mod parameters;
mod queries;
mod states;
mod witnesses;

pub use self::{queries::check_query, witnesses::WitnessKind};
