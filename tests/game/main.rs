//! The tests that need no display. They are one program because linking Bevy is slow.
#![allow(clippy::unwrap_used, clippy::panic, reason = "that is how a test fails")]

#[cfg(feature = "ui")]
mod access;
#[cfg(feature = "ui")]
mod added_systems;
mod cli;
#[cfg(feature = "ui")]
mod coach;
#[cfg(feature = "ui")]
mod computer;
#[cfg(all(feature = "ui", feature = "lab"))]
mod confetti;
#[cfg(all(feature = "ui", feature = "lab"))]
mod dialogs;
mod docs;
mod every_position;
mod game_text;
#[cfg(all(feature = "ui", feature = "lab"))]
mod lab;
#[cfg(all(feature = "ui", feature = "lab"))]
mod lab_layout;
#[cfg(all(feature = "ui", feature = "lab"))]
mod lessons;
#[cfg(all(feature = "ui", feature = "lab"))]
mod looking;
#[cfg(feature = "ui")]
mod matchplay;
#[cfg(feature = "ui")]
mod monkey;
mod new_rules;
mod other_boards;
mod rule_loop;
#[cfg(feature = "ui")]
mod saving;
#[cfg(feature = "ui")]
mod screen;
mod support;
#[cfg(feature = "ui")]
mod themes;
#[cfg(all(feature = "ui", feature = "lab"))]
mod two_windows;
#[cfg(all(feature = "ui", feature = "lab"))]
mod workbench;
