//! An interpreter for a subset of Rust, whose functions run as real Bevy systems.
//!
//! A script goes through the stages below. Each stage imports only the stages that are listed
//! before it, and a test holds them to that.
//!
//! | Folder | What it does |
//! |---|---|
//! | `diagnostics` | lists every error that a script can have |
//! | `syntax` | parses the text with `syn`, within limits |
//! | `ir` | defines the intermediate representation: a script with its names and types resolved |
//! | `check` | turns the syntax tree into the IR, and refuses whatever is outside the subset |
//! | `run` | defines the bytecode, and the virtual machine that runs it |
//! | `compile` | turns the IR into bytecode |
//! | `library` | defines the methods of numbers, `Option`, `Vec`, iterators, and Bevy's math and time |
//! | `egui` | lets a whole program draw with egui |
//! | `bevy` | reads the app's types, and turns the script's functions into systems in a `World` |
//!
//! The app that a script runs in is called the *host*. The checker infers types as rustc does, so a
//! number has the width that it would have when compiled.
//!
//! A [`Script`] is a file with `fn plugin`, which adds systems to the host. A [`Program`] is a file
//! with `fn main`, which runs in a World of its own.
//!
//! ```
//! use bevy::prelude::*;
//! use ecs_script::{Script, ScriptPlugin, script_output};
//!
//! let text = r#"
//!     fn greet() { println!("Hello"); }
//!     fn plugin(app: &mut App) { app.add_systems(Update, greet); }
//! "#;
//! let mut app = App::new();
//! app.add_plugins(ScriptPlugin);
//! Script::new(app.world_mut(), Update, text)?.start(app.world_mut())?;
//! app.update();
//! assert_eq!(script_output(app.world_mut()).0, ["Hello"]);
//! # Ok::<(), ecs_script::Diagnostic>(())
//! ```
#![cfg_attr(
    not(feature = "egui"),
    allow(dead_code, reason = "some of the machine is there for egui")
)]

mod bevy;
mod check;
mod compile;
mod diagnostics;
#[cfg(feature = "egui")]
mod egui;
mod ir;
mod library;
pub mod reflection;
mod run;
mod syntax;
#[cfg(test)]
mod tests;

#[cfg(feature = "egui")]
pub use self::egui::{Control, Pass};
pub use self::{
    bevy::{
        BeforeScheduleChange, DynamicQuery, EntryKind, ExportedType, Interpreter, Outline, Program,
        ReferenceEntry, Script, ScriptField, ScriptFunction, ScriptPlugin, ScriptType,
        SystemOutline, Vocabulary, begin_frame, reference, script_fields, script_output,
        script_type, script_warnings, set_script_field, stop_script,
    },
    diagnostics::{Diagnostic, ENGLISH, Message},
    syntax::MAX_SOURCE_BYTES,
};
