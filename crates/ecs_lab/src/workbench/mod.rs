//! The workbench: Rust that is typed into the lab, and run with no compiler.
//!
//! | Step | In | Does |
//! |---|---|---|
//! | parse | [`parse`] | `syn` reads the text |
//! | check | [`check`] | resolves names, infers types, and refuses whatever is outside the subset |
//! | install | [`install`] | makes each system a real one, with real access, in the real schedule |
//! | run | [`run`] | walks the checked tree over copies of the World's values |
//!
//! The checker infers types as rustc does, so that a number has the width that it would have when
//! compiled. It has no borrow checker, and knows nothing of traits.

mod access;
mod call;
mod check;
mod definitions;
#[cfg(feature = "panel")]
pub mod drafts;
mod fault;
mod install;
mod installed;
mod order;
mod parse;
mod query;
mod run;
mod slots;
mod states;
mod system;
mod tree;
#[cfg(feature = "panel")]
mod typed_query;
mod types;
mod vocabulary;

#[cfg(feature = "panel")]
pub use self::typed_query::TypedQuery;
pub use self::{
    fault::Fault,
    install::{
        Script, ScriptPlugin, Workbench, begin_frame, script_output, script_type, stop_script,
    },
    parse::MOST_BYTES,
    vocabulary::{ScriptFunction, Vocabulary},
};
