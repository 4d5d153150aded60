//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/states.rs`.

#[allow(unused)]
#[path = "../14_states.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::prelude::State;
use exercises::{Exercise, StandIns, rules::states::*};

fn main() -> ExitCode {
    let stand_ins = StandIns::default().reading(|phase: &State<exercise::Phase>| {
        if *phase.get() == exercise::Phase::Middle { Phase::Middle } else { Phase::Opening }
    });
    Exercise::with_rule(exercise::plugin, include_str!("../14_states.rs"), RULE)
        .with_stand_ins(stand_ins)
        .run()
}
