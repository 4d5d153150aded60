//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/gravity.rs`.

#[allow(unused)]
#[path = "../08_gravity.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::gravity::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../08_gravity.rs"), RULE).run()
}
