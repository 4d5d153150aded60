//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/first_query.rs`.

#[allow(unused)]
#[path = "../01_first_query.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, StandIns, rules::first_query::*};

fn main() -> ExitCode {
    let stand_ins = StandIns::default().reading(|tally: &exercise::Tally| Tally {
        player1: tally.player1,
        player2: tally.player2,
    });
    Exercise::with_rule(exercise::plugin, include_str!("../01_first_query.rs"), RULE)
        .with_stand_ins(stand_ins)
        .run()
}
