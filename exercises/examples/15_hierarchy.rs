//! Each move of this game has a flag on its cell, which refers to the cell of the move before.

#[allow(unused)]
#[path = "../15_hierarchy.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::prelude::*;
use exercises::{Exercise, Outcome, Trial};
use tictactoe::components::Cell;

fn flags(world: &mut World) -> Vec<String> {
    let mut flags = world.query::<(&exercise::Flag, Option<&ChildOf>)>();
    let name = |entity: Option<Entity>| match entity.map(|entity| world.get::<Cell>(entity)) {
        Some(Some(cell)) => cell.at().to_string(),
        Some(None) => "something that is no cell of this game".to_owned(),
        None => "none".to_owned(),
    };
    let describe = |(flag, parent): (&exercise::Flag, Option<&ChildOf>)| {
        format!("on {}, after {}", name(parent.map(ChildOf::parent)), name(flag.previous))
    };
    let mut found: Vec<_> = flags.iter(world).map(describe).collect();
    found.sort();
    found
}

fn check(game: &mut Trial) -> Outcome {
    let mut wanted = Vec::new();
    let mut previous = String::new();
    while let Some(frame) = game.next_frame() {
        if frame.is_new_game {
            wanted.clear();
            previous = "none".to_owned();
        }
        if let Some(at) = frame.played {
            wanted.push(format!("on {at}, after {previous}"));
            wanted.sort();
            previous = at.to_string();
        }
        game.expect_position(&frame.usual())?;
        let found = flags(game.world());
        game.expect("The list of flags", &found, &wanted)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../15_hierarchy.rs"), check).run()
}
