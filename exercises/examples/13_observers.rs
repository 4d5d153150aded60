//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/observers.rs`.

#[allow(unused)]
#[path = "../13_observers.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, StandIns, rules::observers::*};

fn main() -> ExitCode {
    let stand_ins = StandIns::default().reading(|marked: &exercise::Marked| Marked(marked.0));
    Exercise::with_rule(exercise::plugin, include_str!("../13_observers.rs"), RULE)
        .with_stand_ins(stand_ins)
        .run()
}
