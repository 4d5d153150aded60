//! Pause a Bevy schedule, step it one system at a time, and see what each one changed.
//!
//! ```no_run
//! # #[cfg(feature = "panel")] {
//! use bevy::prelude::*;
//!
//! App::new()
//!     .add_plugins((DefaultPlugins, bevy_egui::EguiPlugin::default()))
//!     .add_plugins(ecs_lab::EcsLabPlugin::new(FixedUpdate))
//!     .run();
//! # }
//! ```
//!
//! The lab knows nothing of your app but what Bevy tells it: each system's access, and the values
//! of the types that are registered for reflection. `EcsLab` is the resource through which an app
//! can give it more: source files, lessons, translations, colours and a sandbox of its own.

#![cfg_attr(
    not(all(feature = "panel", feature = "workbench")),
    allow(dead_code, unused_imports, reason = "each feature uses only some of what the two share")
)]

mod names;
mod recorder;
mod schedule;
mod trace;
mod world;

#[cfg(feature = "panel")]
mod driver;
#[cfg(feature = "panel")]
mod edit;
#[cfg(feature = "panel")]
mod lab;
#[cfg(feature = "panel")]
mod lessons;
#[cfg(feature = "panel")]
mod log;
#[cfg(feature = "panel")]
mod plugin;
#[cfg(feature = "panel")]
mod sandbox;
#[cfg(feature = "panel")]
mod saved_world;
#[cfg(feature = "panel")]
mod selection;
#[cfg(feature = "panel")]
mod ui;
#[cfg(any(feature = "panel", feature = "workbench"))]
mod words;
#[cfg(feature = "workbench")]
mod workbench;

#[cfg(all(feature = "panel", feature = "workbench"))]
pub use self::lessons::TaskVerdict;
#[cfg(feature = "workbench")]
pub use self::workbench::{
    Fault, Script, ScriptFunction, ScriptPlugin, Vocabulary, script_output, stop_script,
};
#[cfg(feature = "panel")]
pub use self::{
    driver::{start_over, take_turn},
    edit::ReflectFromStr,
    lab::{EcsLab, Pace},
    lessons::note_action,
    plugin::{EcsLabPlugin, EcsLabSet},
    sandbox::{Sandbox, SandboxStart, SandboxStatus},
    saved_world::SavedWorld,
    ui::Theme,
    words::ENGLISH,
};
pub use self::{
    trace::{TracePlugin, TraceStep, trace_pass},
    world::{Change, Snapshot},
};
