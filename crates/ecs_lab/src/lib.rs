//! Pause a Bevy game, step it one system at a time, and see what each one changed.
//!
//! ```no_run
//! # #[cfg(feature = "panel")] {
//! use bevy::prelude::*;
//!
//! App::new()
//!     .add_plugins((DefaultPlugins, bevy_egui::EguiPlugin::default()))
//!     .add_plugins(ecs_lab::EcsLabPlugin::default())
//!     .run();
//! # }
//! ```
//!
//! The lab knows nothing of your app but what Bevy tells it: each system's access, and the values
//! of the types that are registered for reflection. `EcsLab` is the resource through which an app
//! can give it more: source files, lessons, translations, colours and a sandbox of its own.

#![cfg_attr(
    not(feature = "panel"),
    allow(dead_code, unused_imports, reason = "tracing uses only a part of the lower layers")
)]

// The layers, from the top down. Each imports only from those below it, and a test holds them to that.
// The blank lines keep rustfmt from sorting them.
mod plugin;

mod lab;

mod panel;

mod lessons;
mod tutorials;

mod workbench;

mod sandbox;

mod stepping;
mod trace;

mod recording;
mod watch;

mod world;

mod schedule;

mod resources;

mod data_kind;
mod translations;

// `Fault` is the name under which `Diagnostic` was first released.
pub use ecs_script::{
    Diagnostic, Diagnostic as Fault, Script, ScriptFunction, ScriptPlugin, Vocabulary,
    script_output, stop_script,
};

#[cfg(feature = "panel")]
pub use self::{
    lab::{Bookmarks, EcsLab, Work},
    lessons::{TaskVerdict, check_lesson, note_action},
    panel::{EcsLabSet, Theme},
    plugin::EcsLabPlugin,
    sandbox::{Performed, Sandbox, SandboxStart, SandboxStatus, SavedWorld},
    stepping::{Pace, has_systems, start_over, take_turn},
    tutorials::{Check, CheckFailure, Harness, Scene, TurnSchedules, Tutorial, TutorialStep},
    workbench::Replay,
};
pub use self::{
    trace::{TracePlugin, TraceStep, trace_pass},
    translations::ENGLISH,
    world::{Change, Snapshot, edit::ReflectFromStr},
};
