//! Finds systems of the student's whose place in the frame is left to chance.

use bevy::{ecs::schedule::ScheduleLabel, platform::collections::HashMap, prelude::*};

use super::{Outcome, Trial, own_systems::is_own};
use crate::{
    GameSet, RuleLoop,
    components::{Owner, Winning},
    resources::{self, History, PendingMove, Turn},
};

/// Fails if one of the student's systems has no order against the game's rules, or against another.
pub fn check(game: &mut Trial) -> Outcome {
    let marker = the_rule_loop.in_set(GameSet::Play);
    game.world().resource_mut::<Schedules>().add_systems(Update, marker);
    game.run_extra_frame();
    let world = game.world();

    for Conflict { own, other } in conflicts(world, Update) {
        if other == "the_rule_loop" {
            return Err(format!(
                "Add `{own}` to `RuleLoop`, not to `Update`, and order it against a `RuleSet`.\n\
                 In `Update`, nothing says whether it runs before the game's rules or after them."
            ));
        }
    }
    expect_order(world, RuleLoop)
}

/// Fails if two systems in `schedule` touch the same data, one of them writes it, and they have no
/// order. The schedule must have run.
pub fn expect_order(world: &World, schedule: impl ScheduleLabel) -> Outcome {
    match conflicts(world, schedule).first() {
        Some(Conflict { own, other }) => Err(format!(
            "Give `{own}` an order against `{other}`, with `.after(…)`, `.before(…)` or `.chain()`.\n\
             They touch the same data, and with no order the game can work only by luck."
        )),
        None => Ok(()),
    }
}

/// The system that runs the rule loop takes the whole World, and so conflicts with everything. This one
/// stands beside it, and asks only for what the rules really write.
fn the_rule_loop(
    _: (ResMut<Turn>, ResMut<resources::Result>, ResMut<PendingMove>, ResMut<History>),
    _: Query<(&mut Owner, &mut Winning)>,
) {
}

/// The names of one of the student's own systems, and of a system that it has no order against.
struct Conflict {
    own: String,
    other: String,
}

fn conflicts(world: &World, label: impl ScheduleLabel) -> Vec<Conflict> {
    let Some(schedule) = world.resource::<Schedules>().get(label) else { return Vec::new() };
    let systems = schedule.systems().into_iter().flatten();
    let names: HashMap<_, _> = systems.map(|(key, system)| (key, system.name())).collect();
    let mut conflicts = Vec::new();
    for (first, second, _) in schedule.graph().conflicting_systems().iter() {
        let (Some(first), Some(second)) = (names.get(first), names.get(second)) else { continue };
        for (own, other) in [(first, second), (second, first)] {
            if is_own(own) {
                let [own, other] = [own, other].map(|name| name.shortname().to_string());
                conflicts.push(Conflict { own, other });
            }
        }
    }
    conflicts
}
