//! Working out who made a change.
//!
//! Bevy gives each run of a system a tick of its own, and stamps whatever the system writes with that
//! tick. So the author of a change is the system, or the observer, that last ran at the change's tick.

use bevy::{ecs::change_detection::Tick, prelude::*};
use ecs_script::reflection::is_host_type;

use crate::{data_kind::short_name, schedule::Turn};

#[derive(Clone, PartialEq)]
pub enum Author {
    System(String),
    Observer(String),
    /// The `Commands` of this system in a stepped schedule.
    Commands(String),
    /// `Commands` in another schedule. Bevy does not say whose they were.
    OtherCommands,
    /// No schedule was running, as when the user edits a value.
    BetweenFrames,
}

/// Who has the World.
#[derive(Default)]
pub enum Phase {
    #[default]
    BetweenFrames,
    Stepped(Turn),
    OtherSchedules,
}

/// Finds the author of a change that was made in a phase, and that has a tick unless it is a removal.
pub type Finder = fn(&mut World, &Phase, Option<Tick>) -> Author;

/// The author of an insert, for which the phase says all that can be known.
pub fn by_phase(_: &mut World, phase: &Phase, _: Option<Tick>) -> Author {
    match phase {
        Phase::BetweenFrames => Author::BetweenFrames,
        Phase::Stepped(Turn::System(system)) => Author::System(system.name.clone()),
        Phase::Stepped(Turn::Commands(system)) => Author::Commands(system.name.clone()),
        Phase::OtherSchedules => Author::OtherCommands,
    }
}

pub fn by_change_tick(world: &mut World, phase: &Phase, tick: Option<Tick>) -> Author {
    let found = tick.and_then(|tick| match phase {
        Phase::OtherSchedules => system_at(world, tick).or_else(|| observer_at(world, tick)),
        Phase::Stepped(Turn::Commands(_)) => observer_at(world, tick),
        Phase::Stepped(Turn::System(_)) | Phase::BetweenFrames => None,
    });
    found.unwrap_or_else(|| by_phase(world, phase, tick))
}

fn system_at(world: &World, tick: Tick) -> Option<Author> {
    let schedules = world.resource::<Schedules>().iter();
    let mut systems = schedules.filter_map(|(_, schedule)| schedule.systems().ok()).flatten();
    let (_, system) = systems.find(|(_, system)| system.get_last_run() == tick)?;
    Some(Author::System(short_name(&system.name())))
}

/// Bevy writes to an `Observer` component just before it runs the observer.
fn observer_at(world: &mut World, tick: Tick) -> Option<Author> {
    let mut observers = world.query::<Ref<Observer>>();
    let observer = observers.iter(world).find(|observer| {
        observer.last_changed() == tick && is_host_type(&observer.system_name())
    })?;
    Some(Author::Observer(short_name(&observer.system_name())))
}
