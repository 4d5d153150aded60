//! Keeps a pause from showing in the World.
//!
//! Frames go on during a pause, since the panel must be drawn. In such a *frozen* frame no virtual
//! time passes, no message expires and no state changes. A frame is let through whole only to begin
//! a pass, so the schedule sees the same frames as it would have with no pause between them.

use std::{mem, time::Duration};

use bevy::{
    app::{FixedMain, FixedMainScheduleOrder, MainScheduleOrder},
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::{InternedScheduleLabel, ScheduleLabel},
    },
    prelude::*,
    state::state::StateTransition,
};

use super::SteppingPlugin;

#[derive(Default)]
pub struct Freeze {
    /// The clocks as the pass under way first saw them.
    clocks: Option<Clocks>,
    /// Fixed time that the frame had not yet spent on ticks when the pass began.
    overstep: Duration,
    /// The schedules that follow the watched one in a fixed tick. They wait for the end of its pass.
    pub postponed: Vec<InternedScheduleLabel>,
    /// The earlier values of whatever this frame has changed.
    undo: Undo,
}

pub struct Clocks {
    generic: Time,
    virtual_time: Time<Virtual>,
}

#[derive(Default, PartialEq)]
struct Undo {
    was_time_running: bool,
    messages: Option<ShouldUpdateMessages>,
    main_order: Option<Vec<InternedScheduleLabel>>,
    fixed_order: Option<Vec<InternedScheduleLabel>>,
}

impl Freeze {
    pub fn prepare_running_frame(&mut self, world: &mut World) {
        self.postponed.clear();
        // The frame that the pause interrupted has its last ticks first.
        if !self.overstep.is_zero() && self.return_overstep(world) {
            self.freeze(world);
        }
    }

    /// Has the rest of each fixed tick wait for the end of the watched schedule's pass.
    pub fn postpone_rest_of_tick(&mut self, world: &mut World) {
        let watched = world.resource::<SteppingPlugin>().schedule;
        let mut order = world.resource_mut::<FixedMainScheduleOrder>();
        if let Some(index) = order.labels.iter().position(|&label| label == watched) {
            self.undo.fixed_order = Some(order.labels.clone());
            self.postponed = order.labels.split_off(index + 1);
        }
    }

    pub fn prepare_paused_frame(&mut self, world: &mut World, begins_pass: bool) {
        self.postpone_rest_of_tick(world);
        // A frame may have several fixed ticks, and needs no new time until it has had them all.
        if !begins_pass || self.return_overstep(world) {
            self.freeze(world);
        }
    }

    fn freeze(&mut self, world: &mut World) {
        if let Some(mut time) = world.get_resource_mut::<Time<Virtual>>() {
            self.undo.was_time_running = !time.is_paused();
            time.pause();
        }
        if let Some(mut messages) = world.get_resource_mut::<MessageRegistry>() {
            let waiting = ShouldUpdateMessages::Waiting;
            self.undo.messages = Some(mem::replace(&mut messages.should_update, waiting));
        }
        if !world.resource::<SteppingPlugin>().is_turn_based {
            let mut order = world.resource_mut::<MainScheduleOrder>();
            self.undo.main_order = Some(order.labels.clone());
            order.labels.retain(|&label| label != StateTransition.intern());
        }
    }

    /// Returns whether a fixed tick is now due.
    fn return_overstep(&mut self, world: &mut World) -> bool {
        world.get_resource_mut::<Time<Fixed>>().is_some_and(|mut time| {
            time.accumulate_overstep(mem::take(&mut self.overstep));
            time.overstep() >= time.timestep()
        })
    }

    pub fn needs_release(&self) -> bool {
        self.undo != Undo::default()
    }

    /// Undoes the freeze, at the end of the frame.
    pub fn release(&mut self, world: &mut World) {
        let undo = mem::take(&mut self.undo);
        if undo.was_time_running {
            world.resource_mut::<Time<Virtual>>().unpause();
        }
        if let Some(before) = undo.messages {
            let should_update =
                &mut world.resource_mut::<MessageRegistry>().into_inner().should_update;
            // A fixed tick that ended in this frame has set it anew.
            if *should_update == ShouldUpdateMessages::Waiting {
                *should_update = before;
            }
        }
        if let Some(labels) = undo.main_order {
            world.resource_mut::<MainScheduleOrder>().labels = labels;
        }
        if let Some(labels) = undo.fixed_order {
            world.resource_mut::<FixedMainScheduleOrder>().labels = labels;
        }
    }

    /// Call it where the app runs the schedule: what `Time` holds depends on the schedule that asks.
    pub fn begin_pass(&mut self, world: &mut World) {
        self.clocks = Clocks::read(world);
        // A schedule is absent from `Schedules` while it runs.
        let is_in_fixed_tick = !world.resource::<Schedules>().contains(FixedMain);
        if let Some(mut time) = world.get_resource_mut::<Time<Fixed>>().filter(|_| is_in_fixed_tick)
        {
            let unspent = time.overstep();
            time.discard_overstep(unspent);
            self.overstep += unspent;
        }
    }

    /// Shows a step the same `Time` as the first of its pass. Returns what it replaced.
    pub fn set_clocks(&self, world: &mut World) -> Option<Clocks> {
        let replaced = Clocks::read(world);
        self.clocks.as_ref()?.write(world);
        replaced
    }
}

impl Clocks {
    fn read(world: &World) -> Option<Self> {
        Some(Self { generic: *world.get_resource()?, virtual_time: *world.get_resource()? })
    }

    pub fn write(&self, world: &mut World) {
        *world.resource_mut() = self.generic;
        let mut time = world.resource_mut::<Time<Virtual>>();
        // Whether it is paused, and its speed, are the app's to set.
        let settings = *time.context();
        *time = self.virtual_time;
        *time.context_mut() = settings;
    }
}
