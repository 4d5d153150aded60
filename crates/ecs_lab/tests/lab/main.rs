//! The lab in apps that are not board games.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../examples/breakout/main.rs"]
#[allow(dead_code, reason = "the example's `main`")]
mod breakout;
mod breakpoints;
mod editing;
mod harness;
mod host_game;
mod layers;
mod other_world;
mod schedules;
mod setup;
mod showing;
mod sprites;
mod watching;
mod workbench;
