//! Finds systems of the student's whose place in the frame is left to chance.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use tictactoe::{
    GameSet, RuleLoop,
    components::{Owner, Winning},
    resources::{self, History, PendingMove, Turn},
};

use crate::{Outcome, run_frame};

/// Two systems that touch the same data, one of them writing, with no order between them, can work by luck.
pub fn check(mut app: App) -> Outcome {
    app.add_systems(Update, the_rule_loop.in_set(GameSet::Play));
    run_frame(&mut app);

    if let Some((own, _)) = unordered(&app, Update).find(|(_, other)| other == "the_rule_loop") {
        return Err(format!(
            "Add `{own}` to `RuleLoop`, not to `Update`, and order it against a `RuleSet`.\n\
             In `Update`, nothing says whether it runs before the game's rules or after them."
        ));
    }
    match unordered(&app, RuleLoop).next() {
        Some((own, other)) => Err(format!(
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

/// The names of each conflicting pair in which the first is the student's.
fn unordered(app: &App, label: impl ScheduleLabel) -> impl Iterator<Item = (String, String)> {
    let mut pairs = Vec::new();
    if let Some(schedule) = app.get_schedule(label) {
        let name = |wanted| {
            let (_, system) = schedule.systems().ok()?.find(|(key, _)| *key == wanted)?;
            Some(system.name())
        };
        for &(first, second, _) in schedule.graph().conflicting_systems().iter() {
            for (own, other) in [(first, second), (second, first)] {
                if let (Some(own), Some(other)) = (name(own), name(other))
                    && own.contains("::exercise::")
                {
                    pairs.push((own.shortname().to_string(), other.shortname().to_string()));
                }
            }
        }
    }
    pairs.into_iter()
}
