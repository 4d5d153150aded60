//! Sampling the watches in the schedules that the lab does not step.

use bevy::{
    app::{FixedMainScheduleOrder, MainScheduleOrder},
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
};

use super::{Target, author, sample};

/// This schedule takes a sample. While there is a watch, it follows each of the frame's schedules.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Probe;

pub fn set(world: &mut World, is_on: bool) {
    interleave(&mut world.resource_mut::<MainScheduleOrder>().labels, is_on);
    interleave(&mut world.resource_mut::<FixedMainScheduleOrder>().labels, is_on);
}

fn interleave(labels: &mut Vec<InternedScheduleLabel>, is_on: bool) {
    labels.retain(|&label| label != Probe.intern());
    if is_on {
        *labels = labels.iter().flat_map(|&label| [label, Probe.intern()]).collect();
    }
}

/// `Commands` have no tick of their own, so their insert would be put down to whatever runs next. This
/// spawns an observer that takes a sample first.
pub fn observe_inserts(world: &mut World, target: &Target) -> Option<Entity> {
    let Target::Value(entity, kind) = target else {
        return None;
    };
    let entity = *entity;
    // An observer on the entity itself would give it a component, and so move it in every query.
    let observer = Observer::new(move |insert: On<Insert>, mut commands: Commands| {
        if insert.entity == entity {
            commands.queue(|world: &mut World| sample(world, author::by_phase));
        }
    });
    Some(world.spawn(observer.with_component(kind.id)).id())
}
