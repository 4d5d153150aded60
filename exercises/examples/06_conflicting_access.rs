//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/conflicting_access.rs`.

#[allow(unused)]
#[path = "../06_conflicting_access.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::conflicting_access::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../06_conflicting_access.rs"), RULE).run()
}
