//! Practice: checks the compiled exercise by its rule, which is in `src/course/exercises/rules/result_check.rs`.

#[allow(unused)]
#[path = "../04_result_check.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::result_check::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../04_result_check.rs"), RULE).run()
}
