//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/spawning.rs`.

#[allow(unused)]
#[path = "../11_spawning.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, StandIns, rules::spawning::*};

fn main() -> ExitCode {
    let stand_ins = StandIns::default()
        .reading(|_: &exercise::Smoke| Smoke)
        .reading(|lifetime: &exercise::Lifetime| Lifetime(lifetime.0))
        .writing(|Lifetime(seconds)| exercise::Lifetime(seconds));
    Exercise::with_rule(exercise::plugin, include_str!("../11_spawning.rs"), RULE)
        .with_stand_ins(stand_ins)
        .run()
}
