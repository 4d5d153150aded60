//! Checks `15_hierarchy.rs`.

use std::process::ExitCode;

use bevy::prelude::*;
use exercises::{Exercise, Outcome, Trial};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    fn expect(game: &mut Trial, wanted: &[&str]) -> Outcome {
        let world = game.world();
        let mut flags = world.query::<(&exercise::Flag, Option<&ChildOf>)>();
        let name = |entity: Option<Entity>| {
            entity
                .map_or("none", |it| world.get::<Name>(it).map_or("a despawned cell", Name::as_str))
        };
        let mut found: Vec<_> = flags
            .iter(world)
            .map(|(flag, parent)| {
                format!("on {}, after {}", name(parent.map(ChildOf::parent)), name(flag.previous))
            })
            .collect();
        found.sort();
        game.expect(
            "The list of flags",
            found.iter().map(String::as_str).collect(),
            wanted.to_vec(),
        )
    }
    game.click("b2 c3 c3 a1")?;
    expect(game, &["on a1, after c3", "on b2, after none", "on c3, after b2"])?;
    game.start("4x4")?;
    game.click("d4 a2")?;
    expect(game, &["on a2, after d4", "on d4, after none"])?;
    game.expect_a_fixed_order()
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
