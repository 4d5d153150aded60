//! The tests that need no display. They are one program because linking Bevy is slow.
#![allow(clippy::unwrap_used, clippy::panic, reason = "that is how a test fails")]
#![cfg_attr(not(all(feature = "ui", feature = "lab")), allow(dead_code))]

mod cli;
mod docs;
mod every_position;
mod new_rules;
mod other_boards;
mod rule_loop;
mod support;

/// These tests need the screen and the lab. Their files are in this same folder.
#[cfg(all(feature = "ui", feature = "lab"))]
#[path = ""]
mod whole_game {
    mod access;
    mod added_systems;
    mod coach;
    mod computer;
    mod confetti;
    mod dialogs;
    mod focus;
    mod lab;
    mod lab_layout;
    mod lessons;
    mod looking;
    mod matchplay;
    mod monkey;
    mod saving;
    mod screen;
    mod themes;
    mod tutorials;
    mod two_windows;
    mod work_file;
    mod workbench;
}
