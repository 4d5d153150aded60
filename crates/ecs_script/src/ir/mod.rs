//! The intermediate representation (IR): a script that has been checked.
//!
//! In the IR every name has been resolved to an id, every expression has its type, and every `*` and
//! `&` that Rust implies is written out. The checker builds it, and the later stages only read it.

mod definitions;
mod expressions;
mod queries;
mod systems;
mod types;

use la_arena::{Arena, ArenaMap};

pub use self::{definitions::*, expressions::*, queries::*, systems::*, types::*};
use crate::diagnostics::Diagnostic;

/// Everything that the checker has made of one file.
pub struct CheckedFile {
    pub definitions: Definitions,
    /// Each `fn`, and each use of a generic one. A `const` is a function with no parameters.
    pub functions: ArenaMap<FunctionId, Function>,
    /// The name of each function and each closure.
    pub labels: Arena<FunctionLabel>,
    pub constants: Vec<FunctionId>,
    pub witnesses: Arena<Witness>,
    /// The components, resources and messages that any code inserts or adds.
    pub inserted: Vec<DataId>,
    /// The function `main` or `plugin`.
    pub entry: FunctionId,
    /// What rustc would refuse, but the interpreter can run all the same.
    pub lints: Vec<Diagnostic>,
}
