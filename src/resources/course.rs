//! What the lab and the features share, so that neither needs to know the other.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::Game;

/// What a student has done in the lab.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Coursework {
    /// The ids of the lessons that have been finished.
    pub lessons: BTreeSet<String>,
    /// The workbench's files, by name.
    pub drafts: BTreeMap<String, String>,
    pub bookmarks: Bookmarks,
}

/// How the save reads and writes the [`Coursework`], wherever that is kept. The lab owns it, and sets these
/// functions. In a build with no lab it is a resource, so that saving does not lose it.
#[derive(Resource)]
pub struct CourseworkOwner {
    pub read: fn(&mut World) -> Coursework,
    pub write: fn(&mut World, Coursework),
}

impl Default for CourseworkOwner {
    fn default() -> Self {
        Self {
            read: |world| world.get_resource_or_init::<Coursework>().clone(),
            write: World::insert_resource,
        }
    }
}

/// Where the student is in the lab. Its fields are part of the save format.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bookmarks {
    /// For each lesson that was left before its end, the number of the step to resume at.
    pub steps: BTreeMap<String, usize>,
    /// The id of the lesson that was last worked on, until it is finished.
    pub lesson: Option<String>,
    /// The number of the draft that was last in the editor.
    pub draft: Option<u32>,
    /// Fingerprints of the code that has been in a work file.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub exchanged: BTreeSet<u32>,
}

/// A lesson or an experiment has begun.
#[derive(Message)]
pub struct SandboxOpened;

/// The player has chosen who plays for one of the two.
#[derive(Message)]
pub struct SeatChanged;

/// A link, or pasted game text, has been opened.
#[derive(Message)]
#[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "only the lab has options"))]
pub struct LinkOpened {
    /// What it has after each `&`, such as `lab` or `lesson=3`.
    pub options: Vec<String>,
}

/// The parts of the last link that still describe the screen. The page's address shows them, so a
/// reload brings back what is there and nothing that has been left.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Address {
    pub game: Option<Game>,
    /// Whoever acts on an option takes it out when it no longer holds.
    pub options: Vec<String>,
}
