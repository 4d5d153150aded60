//! The studio's tutorials, and the checks of each step.
//!
//! Their code is in `assets/tutorials`, and their texts are in each language's `tutorials.ftl`.

mod assignment;
mod board;
mod debugging;
mod exercises;
mod grid;
mod own_rule;
mod part3;
mod rules;
mod rust;
mod trial;

use ecs_lab::Tutorial;

/// The first lesson with a task comes after this one.
const END_OF_PART_ONE: usize = 10;
const END_OF_PART_TWO: usize = 18;

/// Reads a file of `assets/tutorials` at compile time.
macro_rules! asset {
    ($($part:literal),*) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tutorials/", $($part),*))
    };
}
use asset;

// A web build puts this in its second download, and finds it by its name.
pub fn all() -> Vec<Tutorial> {
    let mut all = vec![
        Tutorial::new("rust1", END_OF_PART_ONE, rust::values()),
        Tutorial::new("rust2", END_OF_PART_ONE, rust::choices()),
    ];
    all.extend(exercises::all());
    let debugging = Tutorial::new("debugging", END_OF_PART_TWO, debugging::steps());
    all.extend([part_three(), debugging, assignment()]);
    all
}

pub fn part_three() -> Tutorial {
    Tutorial::new("part3", END_OF_PART_TWO, part3::steps())
}

pub fn assignment() -> Tutorial {
    Tutorial::new("assignment", END_OF_PART_TWO, vec![assignment::step()])
}
