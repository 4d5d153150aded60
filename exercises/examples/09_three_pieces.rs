//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/three_pieces.rs`.

#[allow(unused)]
#[path = "../09_three_pieces.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, rules::three_pieces::RULE};

fn main() -> ExitCode {
    Exercise::with_rule(exercise::plugin, include_str!("../09_three_pieces.rs"), RULE).run()
}
