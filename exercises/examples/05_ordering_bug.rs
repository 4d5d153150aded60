//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/ordering_bug.rs`.

#[allow(unused)]
#[path = "../05_ordering_bug.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::ordering_bug::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../05_ordering_bug.rs"), RULE).run()
}
