//! What the lab and the features share, so that neither needs to know the other.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use crate::rules::Game;

/// The lab writes this, and the save keeps it.
#[derive(Resource, Default)]
pub struct LessonProgress {
    /// The ids of the lessons that have been finished.
    pub done: BTreeSet<String>,
}

/// The workbench's files, by name. The lab writes them too, and the save keeps them.
#[derive(Resource, Default)]
pub struct Drafts(pub BTreeMap<String, String>);

/// The player has chosen who plays for one of the two.
#[derive(Message)]
pub struct SeatChanged;

/// A link has been opened that has this after an `&`, such as `lab` or `lesson=3`.
#[derive(Message)]
#[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "only the lab has options"))]
pub struct LinkOption(pub String);

/// The parts of the last link that still describe the screen. The page's address shows them, so a
/// reload brings back what is there and nothing that has been left.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Address {
    pub game: Option<Game>,
    /// Whoever acts on an option takes it out when it no longer holds.
    pub options: Vec<String>,
}
