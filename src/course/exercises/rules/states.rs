//! The phase is `Opening` while there are under two pieces, and only then does the guard run.

use bevy::{ecs::change_detection::Tick, prelude::*};

use crate::course::exercises::{Check, Outcome, Rule, Trial, own_systems};

#[derive(Reflect, Debug, PartialEq)]
pub enum Phase {
    Opening,
    Middle,
}

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule::new(CHECK);

async fn check(game: &mut Trial<'_>) -> Outcome {
    let mut earlier_run = None;
    while let Some(mut frame) = game.next_frame_async().await {
        if frame.before.pieces.len() < 2 {
            frame.played.take_if(|at| at.row == 0 || at.column == 0);
        }
        let position = frame.usual();
        game.expect_position(&position)?;
        let latest_run = latest_run_of_guard(game)?;
        let has_run = earlier_run.is_some_and(|earlier_run| earlier_run != latest_run);
        if has_run && game.own_resource::<Phase>()? != Phase::Opening {
            return Err("`guard_edges` ran after the opening. Give it a run condition.".to_owned());
        }

        if position.pieces.len() <= 2 {
            // A system may need a frame to see the move, and the state takes another to change.
            game.run_extra_frame();
            game.run_extra_frame();
        }
        let phase = if position.pieces.len() < 2 { Phase::Opening } else { Phase::Middle };
        let found = game.own_resource()?;
        game.expect("The phase", found, phase)?;
        earlier_run = Some(latest_run_of_guard(game)?);
    }
    Ok(())
}

fn latest_run_of_guard(game: &mut Trial) -> Result<Tick, String> {
    let guard = own_systems(game.world()).into_iter().find(|system| system.name == "guard_edges");
    Ok(guard.ok_or("There should be a system named `guard_edges`.")?.last_run)
}
