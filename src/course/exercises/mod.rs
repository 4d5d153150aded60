//! The exercises' checks. `cargo xtask` runs them on compiled code, and the page on interpreted code.
//!
//! An exercise's [`Rule`] says what must be true after each frame. [`judge()`] plays random games against
//! a student's [`Answer`], and finds the shortest one that breaks the rule.
//!
//! This module is public only for the crate in the folder `exercises`, and may change in any release.

mod answer;
mod failure;
mod interpreted;
mod judge;
mod list;
mod order;
mod own_data;
mod own_systems;
mod position;
mod random;
mod replay;
mod rule;
pub mod rules;
mod shrink;
mod step;
mod trial;

pub use ecs_script::Diagnostic;

pub use self::{
    answer::Answer,
    failure::{Cause, Failure},
    interpreted::Interpreted,
    judge::{judge, judge_replay},
    list::{EXERCISES, Exercise, NAMES},
    own_systems::{OwnSystem, own_systems},
    position::Position,
    replay::Replay,
    rule::{Check, Outcome, Rule},
    trial::{Frame, Trial},
};
