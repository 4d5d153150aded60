//! Decides, each frame, who runs the stepped schedules and how far. One run of a schedule is called a *pass*.
//!
//! | The lab is | The systems are run by |
//! |---|---|
//! | closed, or open and running | Bevy, and nothing is recorded |
//! | paused or slow | the lab, a step at a time, while [`freeze`] keeps the frame still |
//! | in a sandbox, watching or timing | the lab, a pass at a time |
//! | turn-based, or waiting for a breakpoint | the lab, a pass at a time, and it records the steps |
//!
//! A pass begins when the app runs the schedule. If it stops part of the way through, the frame's later
//! passes and fixed ticks wait in a queue. Later steps are taken before a frame begins, and work
//! through that queue. So the schedules are stepped in the order in which the app itself has run them.
#![cfg(feature = "panel")]

mod driver;
mod freeze;
mod passes;
mod playback;
mod turns;

use bevy::{
    ecs::schedule::{InternedScheduleLabel, InternedSystemSet},
    prelude::*,
    window::RequestRedraw,
};

use self::{driver::DriverState, freeze::Freeze};
pub use self::{driver::with_driver, playback::*};
use crate::{
    recording::{RecordingPlugin, StepLog},
    resources::{LabAccess, LabResources, notify},
    schedule::{self, ArrangeSchedules, SandboxMode, SteppedSchedules, Stepper},
    watch::{self, Watches},
    world::Inspector,
};

/// How many changes of a group are kept as text. The rest are only counted.
const MAX_EXAMPLES: usize = 12;

/// `EcsLabPlugin` documents these settings. They stay in the inspected World as a resource.
#[derive(Resource, Clone, Copy)]
pub struct SteppingPlugin {
    pub schedule: InternedScheduleLabel,
    pub is_turn_based: bool,
    pub is_run_by_hand: bool,
    pub after_pass: Option<InternedScheduleLabel>,
}

/// The user has done something that can change the World.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum UserAction {
    Step,
    StartOver,
    Other,
}

pub fn init_resources(lab: &mut LabResources) {
    lab.init::<Playback>();
    lab.init::<StepLog>();
    lab.init::<Inspector>();
}

impl Plugin for SteppingPlugin {
    fn build(&self, app: &mut App) {
        let on_run = if self.is_run_by_hand { Stepper::run_whole_pass } else { on_run };
        let mut stepper = Stepper::new(self.schedule);
        stepper.stops_before_last_sync = !self.is_turn_based;
        stepper.on_turn = watch::follow_stepper;
        schedule::add_stepper(app, stepper, on_run);
        app.add_plugins((RecordingPlugin { max_examples: MAX_EXAMPLES }, watch::plugin));
        app.insert_resource(*self).init_resource::<DriverState>().add_plugins(freeze::plugin);

        // `Main` runs every other schedule, so only here are they all at rest.
        let begin_frame = begin_frame.run_if(is_in_use);
        app.add_systems(Main, begin_frame.after(ArrangeSchedules).before(Main::run_main));
        stay_awake_while(app, |lab| {
            let playback = lab.get::<Playback>();
            playback.wants_step() || (playback.has_systems && !playback.is_open)
        });
    }
}

/// Whether the lab is open, or still has something to give back.
pub fn is_in_use(world: &World) -> bool {
    let playback = world.lab().get::<Playback>();
    playback.is_open || playback.has_systems || SandboxMode::is_on(world) || watch::is_active(world)
}

/// An app that sleeps between inputs would have no frame in which to do the work that waits.
pub fn stay_awake_while(app: &mut App, has_work: fn(&LabResources) -> bool) {
    let has_work = move |world: &World| has_work(world.lab());
    app.add_systems(Main, request_redraw.run_if(has_work).after(Main::run_main));
}

pub fn request_redraw(world: &mut World) {
    if let Some(mut requests) = world.get_resource_mut::<Messages<RequestRedraw>>() {
        requests.write(RequestRedraw);
    }
}

pub fn begin_frame(world: &mut World) {
    let is_open = world.lab().get::<Playback>().is_open;
    if !is_open {
        watch::clear(world);
    }
    watch::begin_frame(world);
    if schedule::is_stale(world) {
        with_driver(world, |driver| driver.finish_frame());
        schedule::give_back_systems(world);
    }
    let is_timing = is_open && world.lab().get::<Inspector>().shows_timings;
    with_driver(world, |driver| {
        let timings = driver.stepper.timings.take();
        driver.stepper.timings = is_timing.then(|| timings.unwrap_or_default());
        // A schedule that is not stepped may have changed a watched value in the last frame.
        let hit = driver.world.resource_mut::<Watches>().take_hit(None);
        driver.pause_for(hit);
        driver.pace_slow_motion();
        if !driver.settings.is_run_by_hand {
            driver.continue_frame();
        }
    });

    if world.lab().get::<Playback>().is_mid_pass
        || SandboxMode::is_on(world)
        || driver::wants_recording(world)
        || watch::is_active(world)
        || is_timing
    {
        schedule::borrow_systems(world);
    } else {
        schedule::give_back_systems(world);
    }
    with_driver(world, |driver| {
        driver.playback().has_systems = schedule::has_systems(driver.world);
        driver.update_log();
        driver.prepare_frame();
    });
}

/// The app has run a schedule whose systems the lab has borrowed.
fn on_run(world: &mut World, schedule: InternedScheduleLabel) {
    let is_frozen = world.resource::<Freeze>().is_frozen;
    let was_between_steps = with_driver(world, |driver| {
        if is_frozen {
            // Only the panel needs this frame. For the game it does not exist.
        } else if driver.stepper.is_mid_pass() {
            driver.stepper.postpone(driver.world, schedule);
        } else {
            driver.update_log();
            driver.begin_pass(schedule);
        }
    });
    if was_between_steps.is_none() {
        world.resource_mut::<SteppedSchedules>().nested_runs.push(schedule);
    }
}

/// Runs as much of the schedule as the lab's pace allows: a pass, a step or nothing.
///
/// Only an app that is [run by hand](crate::EcsLabPlugin::run_by_hand) calls this.
pub fn take_turn(world: &mut World) {
    with_driver(world, |driver| {
        driver.playback().has_systems = schedule::has_systems(driver.world);
        if !driver.playback().has_systems {
            return;
        }
        driver.update_log();
        if !driver.stepper.is_mid_pass() && (driver.may_step() || driver.is_waiting_for_a_turn()) {
            driver.begin_pass(driver.settings.schedule);
            driver.end_frame_step();
        } else {
            driver.continue_frame();
        }
    });
}

/// Whether the lab, and not Bevy, is running the schedule's systems this frame. It is a run condition
/// for a World that has no [`EcsLab`](crate::EcsLab) to ask, such as that of a tutorial's harness.
pub fn has_systems(world: &World) -> bool {
    world.lab().get::<Playback>().has_systems
}

/// Tells the lab that the app is about to start afresh, as for a new level. It drops the rest of a
/// pass that is under way, and its record of the steps so far.
pub fn start_over(world: &mut World) {
    with_driver(world, |driver| driver.start_over());
    notify(world, UserAction::StartOver);
}

/// Records what a set in another schedule changes, as a step of one of its systems.
pub fn record_outside_set(app: &mut App, schedule: InternedScheduleLabel, set: InternedSystemSet) {
    let index = schedule::watch_outside_set(app.world_mut(), schedule, set);
    let record = move |world: &mut World| {
        if with_driver(world, |driver| driver.record_outside_set(index)) == Some(true) {
            notify(world, UserAction::Other);
        }
    };
    let is_open = |world: &World| world.lab().get::<Playback>().is_open;
    app.add_systems(schedule, record.run_if(is_open).after(set));
}
