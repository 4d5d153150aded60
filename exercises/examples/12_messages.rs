//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/messages.rs`.

#[allow(unused)]
#[path = "../12_messages.rs"]
mod exercise;

use std::process::ExitCode;

use exercises::{Exercise, StandIns, rules::messages::*};

fn main() -> ExitCode {
    let stand_ins = StandIns::default()
        .reading(|top_moves: &exercise::TopMoves| TopMoves(top_moves.0))
        .message(
            |moved: &exercise::Moved| Moved { at: moved.at },
            |Moved { at }| exercise::Moved { at },
        );
    Exercise::with_rule(exercise::plugin, include_str!("../12_messages.rs"), RULE)
        .with_stand_ins(stand_ins)
        .run()
}
