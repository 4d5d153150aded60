//! Decides, each frame, who runs the schedule and how far.
//!
//! | The lab is | The systems are run by |
//! |---|---|
//! | closed, or open and running | Bevy, and nothing is recorded |
//! | paused or slow | the lab, a step at a time, while [`hold`] keeps the frame still |
//! | in a sandbox, or turn-based | the lab, a pass at a time |
//!
//! A pass begins when the app runs the schedule, through [`take_turn`]. Its later steps are taken
//! before a frame begins, since a paused `FixedUpdate` is not run at all.

mod checkpoint;
mod experiments;
mod hold;
mod passes;
#[cfg(feature = "workbench")]
pub mod scripts;
mod turns;

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

pub use self::{checkpoint::Checkpoint, experiments::refresh_sandbox};
use self::{experiments::OwnErrorHandler, hold::Hold, turns::LastPass};
use crate::{
    EcsLab, Pace,
    lessons::{self, Action},
    plugin::Settings,
    recorder::{Cause, Recorder},
    schedule::{self, Outcome, OutsideSystems, Stepper},
};

const SLOW_STEP: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    app.init_resource::<DriverState>().init_resource::<OwnErrorHandler>();
    // `Main` runs every other schedule, so only here are they all at rest.
    let is_busy = |lab: Res<EcsLab>| {
        lab.is_open || lab.has_systems || lab.is_in_sandbox || !lab.commands.is_empty()
    };
    app.add_systems(
        Main,
        (
            begin_frame.run_if(is_busy).before(Main::run_main),
            end_frame
                .run_if(|state: Res<DriverState>| state.hold.needs_release())
                .after(Main::run_main),
        ),
    );
    app.add_systems(Last, redraw_while_work_waits.run_if(is_busy));
}

#[derive(Resource, Default)]
struct DriverState {
    hold: Hold,
    /// When the next step of slow motion is due.
    due: Duration,
    last_pass: LastPass,
}

/// The lab's own resources, out of the World. `EcsLab` stays in, since the app's systems may use it.
struct Driver<'a> {
    world: &'a mut World,
    stepper: &'a mut Stepper,
    recorder: &'a mut Recorder,
    state: &'a mut DriverState,
    settings: Settings,
}

/// Does nothing if it is called from within a step.
fn with_driver(world: &mut World, drive: impl FnOnce(&mut Driver)) {
    world.try_resource_scope(|world, mut stepper: Mut<Stepper>| {
        world.try_resource_scope(|world, mut recorder: Mut<Recorder>| {
            world.try_resource_scope(|world, mut state: Mut<DriverState>| {
                let settings = *world.resource::<Settings>();
                let (stepper, recorder, state) = (&mut *stepper, &mut *recorder, &mut *state);
                drive(&mut Driver { world, stepper, recorder, state, settings });
                let mut lab = world.resource_mut::<EcsLab>();
                (lab.has_systems, lab.is_mid_pass) = (stepper.has_systems(), stepper.is_mid_pass());
            });
        });
    });
}

fn begin_frame(world: &mut World) {
    experiments::run_commands(world);
    #[cfg(feature = "workbench")]
    scripts::begin_frame(world);
    if Stepper::is_stale(world) {
        with_driver(world, |driver| {
            if driver.stepper.is_mid_pass() {
                driver.finish_pass();
            }
        });
        schedule::give_back_systems(world);
    }
    with_driver(world, |driver| {
        driver.keep_slow_time();
        if !driver.settings.is_run_by_hand {
            driver.continue_pass();
        }
    });

    let lab = world.resource::<EcsLab>();
    let is_watching = lab.pace != Pace::Running || world.resource::<Settings>().is_turn_based;
    if lab.is_mid_pass || lab.is_in_sandbox || (lab.is_open && is_watching) {
        schedule::borrow_systems(world);
    } else {
        schedule::give_back_systems(world);
    }
    with_driver(world, |driver| {
        driver.keep_log();
        driver.hold_frame();
    });
}

fn end_frame(world: &mut World) {
    with_driver(world, |driver| driver.state.hold.release(driver.world));
}

/// An app that sleeps between inputs would have no frame to do it in.
fn redraw_while_work_waits(lab: Res<EcsLab>, redraw: Option<MessageWriter<RequestRedraw>>) {
    let has_work = lab.steps_wanted > 0 || !lab.commands.is_empty() || lab.course.is_starting();
    if let Some(mut redraw) = redraw.filter(|_| has_work || (lab.has_systems && !lab.is_open)) {
        redraw.write(RequestRedraw);
    }
}

/// Runs as much of the schedule as the lab's pace allows: a pass, a step or nothing.
///
/// Only an app that is [run by hand](crate::EcsLabPlugin::run_by_hand) calls this.
pub fn take_turn(world: &mut World) {
    with_driver(world, |driver| {
        if !driver.stepper.has_systems() {
            return;
        }
        driver.keep_log();
        if !driver.stepper.is_mid_pass() {
            driver.begin_pass();
        } else if driver.settings.is_run_by_hand {
            driver.continue_pass();
        }
    });
}

/// Tells the lab that the app is about to start afresh, as for a new level. It drops the rest of a
/// pass that is under way, and its record of the steps so far.
pub fn start_over(world: &mut World) {
    with_driver(world, |driver| driver.start_over());
    world.resource_mut::<EcsLab>().course.note(Action::StartOver);
}

/// Records what the outside set at `index` has just changed, as a step of one of its systems.
pub fn record_outside_set(world: &mut World, index: usize) {
    let mut has_acted = false;
    with_driver(world, |driver| {
        if driver.lab().log.is_empty() {
            return;
        }
        let systems = driver.world.resource::<OutsideSystems>().0[index].systems.clone();
        let mut changes = driver.recorder.look(driver.world, &driver.stepper.info, &[]);
        for system in systems {
            let is_its = |kind| system.writes.contains(kind);
            if changes.groups.iter().filter_map(|group| group.kind.as_ref()).any(is_its) {
                changes
                    .groups
                    .retain(|it| it.kind.as_ref().is_some_and(|it| system.writes.contains(it)));
                let step =
                    driver.recorder.step_to_latest(Cause::System(system, Outcome::Ran), changes);
                (driver.state.last_pass, has_acted) = (default(), true);
                return driver.lab().log.push(step);
            }
        }
    });
    if has_acted {
        lessons::note_action(world);
    }
}

impl Driver<'_> {
    fn lab(&mut self) -> Mut<'_, EcsLab> {
        self.world.resource_mut()
    }

    fn pace(&self) -> Pace {
        let lab = self.world.resource::<EcsLab>();
        if lab.is_open { lab.pace } else { Pace::Running }
    }

    fn is_recording(&self) -> bool {
        let is_watching = self.pace() != Pace::Running || self.settings.is_turn_based;
        self.stepper.has_systems() && self.world.resource::<EcsLab>().is_open && is_watching
    }

    /// A log starts with the World as it is, and ends as soon as steps go by unrecorded.
    fn keep_log(&mut self) {
        self.recorder.update_scope(self.world, &self.stepper.info);
        if !self.is_recording() {
            self.lab().log = default();
            self.recorder.forget();
        } else if self.lab().log.is_empty() {
            self.recorder.look(self.world, &self.stepper.info, &[]);
            let start = self.recorder.step_to_latest(Cause::Start, default());
            self.lab().log.push(start);
        }
    }

    fn start_over(&mut self) {
        self.stepper.abandon_pass(self.world);
        self.lab().log = default();
    }

    fn request_redraw(&mut self) {
        if let Some(mut requests) = self.world.get_resource_mut::<Messages<RequestRedraw>>() {
            requests.write(RequestRedraw);
        }
    }

    fn now(&self) -> Duration {
        self.world.get_resource::<Time<Real>>().map(Time::elapsed).unwrap_or_default()
    }

    /// Slow motion is a step asked for now and then.
    fn keep_slow_time(&mut self) {
        if self.pace() != Pace::Slow || self.is_waiting_for_a_turn() {
            return;
        }
        if self.now() >= self.state.due {
            self.state.due = self.now() + SLOW_STEP;
            self.lab().steps_wanted = 1;
        }
        self.request_redraw();
    }

    fn hold_frame(&mut self) {
        let holds_states = !self.settings.is_turn_based;
        if self.pace() == Pace::Running || !self.stepper.has_systems() {
            return self.state.hold.let_run(self.world, holds_states);
        }
        let wants_a_pass = !self.stepper.is_mid_pass()
            && (self.lab().steps_wanted > 0 || self.is_waiting_for_a_turn());

        self.state.hold.hold(self.world, self.stepper.schedule, wants_a_pass, holds_states);
    }
}
