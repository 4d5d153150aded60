//! The binding to Bevy: it shows a script the host's types, and makes its functions real systems.
//!
//! A script's `main` or `plugin` runs first, against an `App` that only writes down what it is told.
//! That recording is validated, and then applied to a World.
//!
//! | Files | Job |
//! |---|---|
//! | `script`, `program`, `interpreter`, `fields`, `exports`, `dynamic_query` | what an app can ask for |
//! | `vocabulary`, `host_types`, `shared_types`, `convert` | the host's types, by reflection |
//! | `library` | the functions of `App`, `Commands`, `Query` and the rest |
//! | `instance`, `recording`, `validate`, `order`, `schedules` | from a text to systems in a schedule |
//! | `pool`, `real_types`, `storage`, `budget`, `resting` | where a script's values are kept |
//! | `systems`, `conditions`, `observers`, `runner`, `host`, `rows`, `queries` | one run of a function |
//! | `commands`, `entities`, `states` | what happens between the runs |

mod budget;
mod commands;
mod conditions;
mod convert;
#[cfg(feature = "egui")]
mod drawing;
mod dynamic_query;
mod entities;
mod exports;
mod fields;
mod host;
mod host_types;
mod instance;
mod interpreter;
pub(crate) mod library;
mod loans;
mod observers;
mod one_shot;
mod order;
mod outline;
mod pool;
mod program;
mod queries;
mod real_types;
mod recording;
mod reference;
mod resting;
mod rows;
mod runner;
mod schedules;
mod script;
mod shared_types;
mod states;
mod storage;
mod systems;
mod validate;
mod vocabulary;

pub use self::{
    dynamic_query::DynamicQuery,
    exports::ExportedType,
    fields::{ScriptField, script_fields, set_script_field},
    interpreter::{
        Interpreter, ScriptPlugin, ScriptType, begin_frame, script_output, script_type,
        script_warnings,
    },
    outline::{Outline, SystemOutline},
    program::Program,
    reference::{EntryKind, ReferenceEntry, reference},
    script::{BeforeScheduleChange, Script, stop_script},
    vocabulary::{ScriptFunction, Vocabulary},
};
