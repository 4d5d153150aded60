//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/three_loses.rs`.

#[allow(unused)]
#[path = "../07_three_loses.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::three_loses::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../07_three_loses.rs"), RULE).run()
}
