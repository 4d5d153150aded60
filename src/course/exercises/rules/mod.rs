//! The rule of each of the course's exercises. A rule says what must be true, and not how to make it true,
//! so reading one does not give its exercise away.
//!
//! A struct or an enum here is a stand-in for the one of that name in the student's file.
#![allow(missing_docs, reason = "each rule and stand-in is described at the top of its file")]

pub mod conflicting_access;
pub mod first_query;
pub mod first_system;
pub mod gravity;
pub mod hierarchy;
pub mod messages;
pub mod move_clock;
pub mod observers;
pub mod ordering_bug;
pub mod own_component;
pub mod own_game;
pub mod placement;
pub mod result_check;
pub mod spawning;
pub mod states;
pub mod three_loses;
pub mod three_pieces;
