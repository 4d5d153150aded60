//! How far through the course the student is.

use std::collections::BTreeSet;

use bevy::prelude::*;

/// The lab writes this and the save keeps it, and so neither needs to know the other.
#[derive(Resource, Default)]
pub struct LessonProgress {
    /// The ids of the lessons that have been finished.
    pub done: BTreeSet<String>,
}
