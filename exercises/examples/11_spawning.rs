//! There is a puff of smoke for each move of the last second, and anything else lasts its `Lifetime`.

#[allow(unused)]
#[path = "../11_spawning.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::prelude::*;
use exercises::{Exercise, Outcome, Trial};

use self::exercise::{Lifetime, Smoke};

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

fn check(game: &mut Trial) -> Outcome {
    // This entity has no `Smoke`, and must expire all the same.
    let seconds = 0.5 + game.rng.f32() * 2.0;
    let extra_entity = game.world().spawn(Lifetime(seconds)).id();
    let mut extra = Countdown { seconds_left: seconds, first_frame: 0.0 };
    let mut puffs = Vec::new();

    while let Some(frame) = game.next_frame() {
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
        let mut smoke = game.world().query_filtered::<(), (With<Smoke>, With<Lifetime>)>();
        let found = smoke.iter(game.world()).count();
        let label = "The number of entities with Smoke and a Lifetime";
        game.expect(label, found, found.clamp(min, max))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../11_spawning.rs"), check)
        .timed(1.0)
        .with_games(&["b2 3s"])
        .run()
}
