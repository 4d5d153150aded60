//! There is a puff of smoke for each move of the last second, and anything else lasts its `Lifetime`.

#[allow(unused)]
#[path = "../11_spawning.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::prelude::*;
use exercises::{Exercise, Outcome, Trial};

use self::exercise::{Lifetime, Smoke};

/// Something that should exist until its time is up, give or take a frame at each end.
struct Mortal {
    seconds_left: f32,
    first_frame: f32,
}

impl Mortal {
    fn must_live(&self) -> bool {
        self.seconds_left > self.first_frame + 0.11
    }

    fn may_live(&self, frame: f32) -> bool {
        self.seconds_left > -frame - 0.11
    }
}

fn check(game: &mut Trial) -> Outcome {
    let seconds = 0.5 + game.rng.f32() * 2.0;
    let other = game.world().spawn(Lifetime(seconds)).id();
    let mut mortals = vec![Mortal { seconds_left: seconds, first_frame: 0.0 }];

    while let Some(frame) = game.next_frame() {
        game.expect_position(&frame.usual())?;
        mortals.iter_mut().for_each(|it| it.seconds_left -= frame.seconds);
        mortals
            .extend(frame.played.map(|_| Mortal { seconds_left: 1.0, first_frame: frame.seconds }));

        let is_there = game.world().get_entity(other).is_ok();
        if mortals[0].must_live() || !mortals[0].may_live(frame.seconds) {
            let what = format!(
                "Whether an entity that began with only a Lifetime of {seconds:.2} s is there"
            );
            game.expect(&what, is_there, mortals[0].must_live())?;
        }
        let least = mortals[1..].iter().filter(|it| it.must_live()).count();
        let most = mortals[1..].iter().filter(|it| it.may_live(frame.seconds)).count();
        let mut puffs = game.world().query_filtered::<(), (With<Smoke>, With<Lifetime>)>();
        let found = puffs.iter(game.world()).count();
        game.expect(
            "The number of entities with Smoke and a Lifetime",
            found,
            found.clamp(least, most),
        )?;
    }
    Ok(())
}

fn main() -> ExitCode {
    Exercise::new(exercise::plugin, include_str!("../11_spawning.rs"), check)
        .timed(1.0)
        .with_games(&["b2 3s"])
        .run()
}
