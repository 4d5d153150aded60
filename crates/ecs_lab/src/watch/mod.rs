//! Watches and breakpoints: who changed a value while the game ran at full speed, and when to pause.
//!
//! A watch is *sampled* whenever the World passes from one writer to the next. In a stepped schedule
//! that is after each system and after each system's `Commands`. Elsewhere it is after each schedule.
//! A sample compares one change tick, so it costs the same however many entities there are.
#![cfg(feature = "panel")]

mod author;
mod condition;
mod count;
mod probes;
mod value;

use std::sync::Arc;

use bevy::prelude::*;

use self::author::Phase;
pub use self::{
    author::Author,
    condition::Condition,
    count::Counter,
    value::{Entry, Field, Target, Watch},
};
use crate::{
    schedule::{SystemInfo, Turn},
    translations::{Notice, notice},
};

/// This is a resource of the inspected World, since it is sampled while that World's systems run.
#[derive(Resource, Default)]
pub struct Watches {
    pub watches: Vec<Watch>,
    /// The systems to pause before.
    pub breakpoints: Vec<Arc<SystemInfo>>,
    /// How many frames the game has had since the first watch was added. A pause has none.
    pub frame: usize,
    phase: Phase,
    /// A watch has asked for a pause, for this reason, and the lab has not yet paused.
    hit: Option<Notice>,
}

impl Watches {
    pub fn is_empty(&self) -> bool {
        self.watches.is_empty() && self.breakpoints.is_empty()
    }

    pub fn can_pause(&self) -> bool {
        let pauses = |watch: &Watch| watch.pauses_at_change || watch.condition.is_some();
        !self.breakpoints.is_empty() || self.watches.iter().any(pauses)
    }

    pub fn get_mut(&mut self, target: &Target) -> Option<&mut Watch> {
        self.watches.iter_mut().find(|watch| watch.target == *target)
    }

    pub fn toggle_breakpoint(&mut self, system: Arc<SystemInfo>) {
        if self.breakpoints.contains(&system) {
            self.breakpoints.retain(|other| *other != system);
        } else {
            self.breakpoints.push(system);
        }
    }

    /// The reason to pause now, if there is one. `next` is the system that is about to run.
    pub fn take_hit(&mut self, next: Option<&Arc<SystemInfo>>) -> Option<Notice> {
        let next = next.filter(|next| self.breakpoints.contains(next));
        let before = next.map(|system| notice("watch-hit-system", &[("system", &system.name)]));
        self.hit.take().or(before)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Watches>();
    app.add_systems(probes::Probe, |world: &mut World| sample(world, author::by_change_tick));
    let end_frame = |world: &mut World| enter(world, Phase::BetweenFrames);
    app.add_systems(Main, end_frame.run_if(is_active).after(Main::run_main));
}

pub fn is_active(world: &World) -> bool {
    !world.resource::<Watches>().is_empty()
}

/// Call this and the other functions that change the list between two frames.
pub fn add(world: &mut World, target: Target, title: String) {
    if world.resource_mut::<Watches>().get_mut(&target).is_some() {
        return;
    }
    let mut watch = Watch::new(world, target, title);
    watch.observer = probes::observe_inserts(world, &watch.target);
    world.resource_mut::<Watches>().watches.insert(0, watch);
    probes::set(world, true);
}

pub fn remove(world: &mut World, target: &Target) {
    let watches = &mut world.resource_mut::<Watches>().into_inner().watches;
    let Some(index) = watches.iter().position(|watch| watch.target == *target) else {
        return;
    };
    let observer = watches.remove(index).observer;
    let has_watches = !watches.is_empty();
    probes::set(world, has_watches);
    if let Some(observer) = observer {
        world.try_despawn(observer).ok();
    }
}

pub fn clear(world: &mut World) {
    while let Some(watch) = world.resource::<Watches>().watches.first() {
        remove(world, &watch.target.clone());
    }
    *world.resource_mut() = Watches::default();
}

pub fn begin_frame(world: &mut World) {
    enter(world, Phase::OtherSchedules);
}

/// The stepper calls this before each turn that it gives, and with `None` after it.
pub fn follow_stepper(world: &mut World, turn: Option<Turn>) {
    enter(world, turn.map_or(Phase::OtherSchedules, Phase::Stepped));
}

/// Puts what has changed so far down to the phase that is ending.
fn enter(world: &mut World, phase: Phase) {
    sample(world, author::by_change_tick);
    world.resource_mut::<Watches>().phase = phase;
}

fn sample(world: &mut World, find_author: author::Finder) {
    if world.resource::<Watches>().watches.is_empty() {
        return;
    }
    // Finding an author needs the whole World, so the watches leave it for a moment.
    let mut all = std::mem::take(&mut *world.resource_mut::<Watches>());
    for watch in &mut all.watches {
        let Some(update) = watch.read(world) else {
            continue;
        };
        let author = find_author(world, &all.phase, update.tick);
        // An edit by hand is no news to the user who made it.
        let is_news = author != Author::BetweenFrames;
        if watch.record(update, all.frame, author) && is_news {
            all.hit = Some(notice("watch-hit-value", &[("value", &watch.title)]));
        }
    }
    *world.resource_mut() = all;
}
