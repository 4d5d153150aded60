//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/first_system.rs`.

#[allow(unused)]
#[path = "../06b_first_system.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::first_system::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../06b_first_system.rs"), RULE).run()
}
