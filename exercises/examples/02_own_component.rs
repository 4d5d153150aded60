//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/own_component.rs`.

#[allow(unused)]
#[path = "../02_own_component.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, StandIns, rules::own_component::*};

fn main() -> ExitCode {
    let stand_ins = StandIns::default().reading(|_: &exercise::Newest| Newest);
    Exercise::with_rule(exercise::plugin, include_str!("../02_own_component.rs"), RULE)
        .with_stand_ins(stand_ins)
        .run()
}
