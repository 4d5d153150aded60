//! The virtual machine that runs a script's bytecode.
//!
//! The [`Machine`] never touches a `World`. It asks its [`Host`] for the rows of a query, and keeps
//! the values that it may write in cells, which the host takes back after the run.

mod bytecode;
mod calls;
mod execute;
mod fast_path;
mod format;
mod iterator;
mod machine;
mod memory;
mod operators;
mod output;
mod paths;
mod printed;
mod value;

pub use self::{
    bytecode::*,
    execute::Scope,
    format::Options,
    iterator::{End, Iter},
    machine::{Host, Machine, Object, ScriptState},
    memory::{Cell, ChangeFlags, MAX_VALUES, Memory, Place, count_values},
    operators::cast,
    output::Output,
    printed::{NativeFormat, Printed},
    value::{Arc, Closure, Evaluated, Map, Opaque, Value},
};
