//! Each move of this game has a flag on its cell, which refers to the cell of the move before.

use bevy::prelude::*;

use crate::{
    components::Cell,
    course::exercises::{Check, Outcome, Rule, Trial},
};

#[derive(Reflect)]
pub struct Flag {
    pub previous: Option<Entity>,
}

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule::new(CHECK);

async fn check(game: &mut Trial<'_>) -> Outcome {
    let mut wanted = Vec::new();
    let mut previous = String::new();
    while let Some(frame) = game.next_frame_async().await {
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
        let found = flags(game)?;
        game.expect("The list of flags", &found, &wanted)?;
    }
    Ok(())
}

fn flags(game: &mut Trial) -> Result<Vec<String>, String> {
    let flags = game.own_components::<Flag>()?;
    let world = game.world();
    let name = |entity: Option<Entity>| match entity.map(|entity| world.get::<Cell>(entity)) {
        Some(Some(cell)) => cell.at().to_string(),
        Some(None) => "something that is no cell of this game".to_owned(),
        None => "none".to_owned(),
    };
    let describe = |(entity, flag): (Entity, Flag)| {
        let parent = world.get::<ChildOf>(entity).map(ChildOf::parent);
        format!("on {}, after {}", name(parent), name(flag.previous))
    };
    let mut found: Vec<_> = flags.into_iter().map(describe).collect();
    found.sort();
    Ok(found)
}
