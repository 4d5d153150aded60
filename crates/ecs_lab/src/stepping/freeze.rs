//! Keeps a pause from showing in the World.
//!
//! Frames go on during a pause, since the panel must be drawn. In such a *frozen* frame no virtual
//! time passes, no message expires and no state changes. A frame is let through whole only when the
//! one before it has been stepped to its end, so the systems see the same frames as they would have
//! with no pause between them.

use std::mem;

use bevy::{
    app::{FixedMainScheduleOrder, MainScheduleOrder},
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::{InternedScheduleLabel, ScheduleLabel},
    },
    prelude::*,
    state::state::StateTransition,
};

use super::SteppingPlugin;
use crate::schedule::Stepper;

/// What has been done to this frame, with the earlier values that undo it.
#[derive(Resource, Default, PartialEq)]
pub struct Freeze {
    pub is_frozen: bool,
    was_time_running: bool,
    messages: Option<ShouldUpdateMessages>,
    main_order: Option<Vec<InternedScheduleLabel>>,
    fixed_order: Option<Vec<InternedScheduleLabel>>,
}

/// While the lab has the systems, this one schedule stands for all those of a fixed tick.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct FixedTick;

pub fn plugin(app: &mut App) {
    let needs_release = |freeze: Res<Freeze>| *freeze != Freeze::default();
    app.init_resource::<Freeze>().add_systems(FixedTick, run_fixed_tick);
    app.add_systems(Main, release.run_if(needs_release).after(Main::run_main));
}

/// Lets this frame run. If a pass stops part of the way through, the fixed ticks wait for its end.
pub fn let_frame_through(world: &mut World) {
    let mut order = world.resource_mut::<FixedMainScheduleOrder>();
    let labels = mem::replace(&mut order.labels, vec![FixedTick.intern()]);
    world.resource_mut::<Freeze>().fixed_order = Some(labels);
}

fn run_fixed_tick(world: &mut World) {
    for schedule in world.resource::<Freeze>().fixed_order.clone().unwrap_or_default() {
        if world.get_resource::<Stepper>().is_some_and(Stepper::is_mid_pass) {
            world.resource_scope(|world, mut stepper: Mut<Stepper>| {
                stepper.postpone(world, schedule);
            });
        } else {
            world.try_run_schedule(schedule).ok();
        }
    }
}

pub fn freeze_frame(world: &mut World) {
    let mut freeze = Freeze { is_frozen: true, ..default() };
    if let Some(mut time) = world.get_resource_mut::<Time<Virtual>>() {
        freeze.was_time_running = !time.is_paused();
        time.pause();
    }
    if let Some(mut messages) = world.get_resource_mut::<MessageRegistry>() {
        let waiting = ShouldUpdateMessages::Waiting;
        freeze.messages = Some(mem::replace(&mut messages.should_update, waiting));
    }
    if !world.resource::<SteppingPlugin>().is_turn_based {
        let mut order = world.resource_mut::<MainScheduleOrder>();
        freeze.main_order = Some(order.labels.clone());
        order.labels.retain(|&label| label != StateTransition.intern());
    }
    *world.resource_mut() = freeze;
}

/// Undoes it all, at the end of the frame.
fn release(world: &mut World) {
    let freeze = mem::take(&mut *world.resource_mut::<Freeze>());
    if freeze.was_time_running {
        world.resource_mut::<Time<Virtual>>().unpause();
    }
    if let Some(before) = freeze.messages {
        let should_update = &mut world.resource_mut::<MessageRegistry>().into_inner().should_update;
        // A fixed tick that ended in this frame has set it anew.
        if *should_update == ShouldUpdateMessages::Waiting {
            *should_update = before;
        }
    }
    if let Some(labels) = freeze.main_order {
        world.resource_mut::<MainScheduleOrder>().labels = labels;
    }
    if let Some(labels) = freeze.fixed_order {
        world.resource_mut::<FixedMainScheduleOrder>().labels = labels;
    }
}
