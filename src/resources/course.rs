//! What the lab and the features share, so that neither needs to know the other.

use std::collections::BTreeSet;

use bevy::prelude::*;

/// The lab writes this, and the save keeps it.
#[derive(Resource, Default)]
pub struct LessonProgress {
    /// The ids of the lessons that have been finished.
    pub done: BTreeSet<String>,
}

/// A link has been opened that has this after an `&`, such as `lab` or `lesson=3`.
#[derive(Event)]
pub struct LinkOption(pub String);
