//! There is a puff of smoke for each move of the last second, and anything else lasts its `Lifetime`.

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use crate::course::exercises::{Check, Outcome, Rule, Trial};

/// The time that an entity has left. An answer may be a frame early or late at each end.
struct Countdown {
    seconds_left: f32,
    /// The length in seconds of the frame that spawned the entity.
    first_frame: f32,
}

impl Countdown {
    fn must_exist(&self) -> bool {
        self.seconds_left > self.first_frame + 0.11
    }

    fn may_exist(&self, frame_seconds: f32) -> bool {
        self.seconds_left > -frame_seconds - 0.11
    }
}

#[derive(Reflect)]
pub struct Smoke;

#[derive(Reflect)]
pub struct Lifetime(pub f32);

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule { time_limit: Some(1.0), games: &["b2 3s"], ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    // This entity has no `Smoke`, and must expire all the same.
    let seconds = 0.5 + game.rng.f32() * 2.0;
    let extra_entity = game.world().spawn_empty().id();
    game.insert_own(extra_entity, Lifetime(seconds))?;
    let mut extra = Countdown { seconds_left: seconds, first_frame: 0.0 };
    let mut puffs = Vec::new();

    while let Some(frame) = game.next_frame_async().await {
        game.expect_position(&frame.usual())?;
        for countdown in puffs.iter_mut().chain([&mut extra]) {
            countdown.seconds_left -= frame.seconds;
        }
        if frame.played.is_some() {
            puffs.push(Countdown { seconds_left: 1.0, first_frame: frame.seconds });
        }

        let exists = game.world().get_entity(extra_entity).is_ok();
        if extra.must_exist() || !extra.may_exist(frame.seconds) {
            let entity = format!("an entity that began with only a Lifetime of {seconds:.2} s");
            game.expect(&format!("Whether {entity} is there"), exists, extra.must_exist())?;
        }
        let min = puffs.iter().filter(|puff| puff.must_exist()).count();
        let max = puffs.iter().filter(|puff| puff.may_exist(frame.seconds)).count();
        let found = count_smoke(game)?;
        let label = "The number of entities with Smoke and a Lifetime";
        game.expect(label, found, found.clamp(min, max))?;
    }
    Ok(())
}

fn count_smoke(game: &mut Trial) -> Result<usize, String> {
    let lifetimes = game.own_components::<Lifetime>()?;
    let with_lifetime: EntityHashSet = lifetimes.into_iter().map(|(entity, _)| entity).collect();
    let smoke = game.own_components::<Smoke>()?;
    Ok(smoke.iter().filter(|(entity, _)| with_lifetime.contains(entity)).count())
}
