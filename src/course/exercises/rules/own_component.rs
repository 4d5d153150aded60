//! Only the cell of this game's latest move has `Newest`.

use bevy::prelude::*;

use crate::course::exercises::{Check, Outcome, Rule, Trial};

#[derive(Reflect)]
pub struct Newest;

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule::new(CHECK);

async fn check(game: &mut Trial<'_>) -> Outcome {
    let mut latest = None;
    while let Some(frame) = game.next_frame_async().await {
        latest = if frame.is_new_game { None } else { frame.played.or(latest) };
        game.expect_position(&frame.usual())?;
        let marked = game.own_components::<Newest>()?.into_iter().map(|(entity, _)| entity);
        game.expect_cells("Newest", marked.collect(), latest.as_slice())?;
    }
    Ok(())
}
