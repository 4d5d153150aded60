//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/move_clock.rs`.

#[allow(unused)]
#[path = "../10_move_clock.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::move_clock::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../10_move_clock.rs"), RULE).run()
}
