//! Practice: checks the compiled exercise by its rule, which is in `src/course/exercises/rules/placement.rs`.

#[allow(unused)]
#[path = "../03_placement.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::placement::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../03_placement.rs"), RULE).run()
}
