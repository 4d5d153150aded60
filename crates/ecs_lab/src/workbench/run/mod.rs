//! Walks a checked script's tree.

pub mod builtins;
mod convert;
mod format;
mod iterators;
mod library;
mod machine;
mod methods;
mod numbers;
mod value;
mod walk;

pub use self::{
    library::{Builtin, LIBRARY},
    machine::{Machine, Queued, Shared},
    numbers::Operator,
    value::Value,
};
