//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/hierarchy.rs`.

#[allow(unused)]
#[path = "../15_hierarchy.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, StandIns, rules::hierarchy::*};

fn main() -> ExitCode {
    let stand_ins =
        StandIns::default().reading(|flag: &exercise::Flag| Flag { previous: flag.previous });
    Exercise::with_rule(exercise::plugin, include_str!("../15_hierarchy.rs"), RULE)
        .with_stand_ins(stand_ins)
        .run()
}
