//! Opening and closing the sandbox, and the experiments that the user makes inside it.
//!
//! The app's [`Sandbox`] alone decides whether a sandbox is open. The lab asks it before each request,
//! and switches [`SandboxMode`] on or off to match.
#![cfg(feature = "panel")]

mod app_sandbox;
mod checkpoint;
mod saved_world;

use std::collections::VecDeque;

use bevy::prelude::*;
use ecs_script::{Interpreter, stop_script};

pub use self::{
    app_sandbox::{Performed, ReflectedSandbox, Sandbox, SandboxStart, SandboxStatus},
    checkpoint::Checkpoint,
    saved_world::SavedWorld,
};
use crate::{
    resources::{LabAccess, LabResources, notify},
    schedule::{PlannedSystem, SandboxMode, next_in_schedule},
    stepping::{self, Playback, UserAction, with_driver},
    world::{
        Inspector,
        edit::{self, Edit},
    },
};

#[derive(Resource)]
pub struct SandboxControl {
    /// It is absent only while one of its methods is being called.
    sandbox: Option<Box<dyn Sandbox>>,
    /// These wait until the app's sandbox is ready for them.
    pub requests: VecDeque<SandboxRequest>,
}

pub enum SandboxRequest {
    /// Turns the World as it stands into a sandbox, unless one is open.
    Open,
    /// Opens a sandbox on a lesson's `game`.
    OpenLesson(Option<String>),
    Close,
    /// Ends the sandbox, and leaves the World as it stands.
    Keep,
    /// This is dropped unless a sandbox is open.
    Experiment(Experiment),
    /// Other work on the World, which keeps its place in the queue.
    Call(Box<dyn FnOnce(&mut World) + Send + Sync>),
}

/// The app could not set up a lesson's `game`, for this reason.
#[derive(Event, Clone)]
pub struct GameRefused(pub String);

impl Default for SandboxControl {
    fn default() -> Self {
        Self { sandbox: Some(Box::new(ReflectedSandbox::default())), requests: default() }
    }
}

pub fn plugin(app: &mut App) {
    let has_work = |world: &World| stepping::is_in_use(world) || has_requests(world.lab());
    app.add_plugins(edit::plugin);
    app.add_systems(Main, run_requests.run_if(has_work).before(stepping::begin_frame));
    stepping::stay_awake_while(app, has_requests);
}

pub fn get(lab: &LabResources) -> Result<&dyn Sandbox, &'static str> {
    lab.get::<SandboxControl>().sandbox.as_deref().ok_or("the lab has no sandbox")
}

pub fn replace(lab: &mut LabResources, sandbox: Box<dyn Sandbox>) {
    lab.get_mut::<SandboxControl>().sandbox = Some(sandbox);
}

/// Takes the app's sandbox out of the lab for a call, so that it can have the whole World.
pub fn with_sandbox<T>(
    world: &mut World,
    work: impl FnOnce(&mut dyn Sandbox, &mut World) -> T,
) -> Option<T> {
    let mut sandbox = world.lab_mut().get_mut::<SandboxControl>().sandbox.take()?;
    let result = work(&mut *sandbox, world);
    // The call may have given the lab another sandbox, and then that one stays.
    world.lab_mut().get_mut::<SandboxControl>().sandbox.get_or_insert(sandbox);
    Some(result)
}

pub fn has_requests(lab: &LabResources) -> bool {
    !lab.get::<SandboxControl>().requests.is_empty()
}

pub fn request(lab: &mut LabResources, request: SandboxRequest) {
    lab.get_mut::<SandboxControl>().requests.push_back(request);
}

pub fn call(lab: &mut LabResources, work: impl FnOnce(&mut World) + Send + Sync + 'static) {
    request(lab, SandboxRequest::Call(Box::new(work)));
}

/// Asks for a change by hand, and first for a sandbox to make it in.
pub fn experiment(lab: &mut LabResources, experiment: Experiment) {
    lab.dismiss_notice();
    // The status bar must now offer the way out of the sandbox.
    lab.get_mut::<Playback>().paused_by = None;
    request(lab, SandboxRequest::Open);
    request(lab, SandboxRequest::Experiment(experiment));
}

pub fn run_requests(world: &mut World) {
    while poll(world)
        && let Some(request) = world.lab_mut().get_mut::<SandboxControl>().requests.pop_front()
    {
        run_request(world, request);
    }
}

fn run_request(world: &mut World, request: SandboxRequest) {
    let is_open = SandboxMode::is_on(world);
    match request {
        SandboxRequest::Open if !is_open => {
            with_sandbox(world, |sandbox, world| sandbox.open(world, SandboxStart::Experiment));
        }
        SandboxRequest::OpenLesson(game) => {
            // A pass of the real app must not be left half done.
            if !is_open {
                with_driver(world, |driver| driver.finish_frame());
            }
            end_experiments(world);
            let start = SandboxStart::Lesson(game.as_deref());
            with_sandbox(world, |sandbox, world| sandbox.open(world, start));
        }
        SandboxRequest::Close if is_open => {
            end_experiments(world);
            with_sandbox(world, |sandbox, world| sandbox.close(world));
        }
        SandboxRequest::Keep if is_open => {
            // The World lives on, so its pass must not be left half done.
            with_driver(world, |driver| driver.finish_frame());
            with_sandbox(world, |sandbox, world| sandbox.keep(world));
        }
        SandboxRequest::Experiment(experiment) if is_open => experiment.run(world),
        SandboxRequest::Call(work) => work(world),
        SandboxRequest::Open
        | SandboxRequest::Close
        | SandboxRequest::Keep
        | SandboxRequest::Experiment(_) => {}
    }
}

/// Asks the app whether its sandbox is open. Returns whether the app is ready for a request.
pub fn poll(world: &mut World) -> bool {
    let is_open = match with_sandbox(world, |sandbox, world| sandbox.status(world)) {
        None | Some(SandboxStatus::Busy) => return false,
        Some(SandboxStatus::Closed) => false,
        Some(SandboxStatus::Open) => true,
        Some(SandboxStatus::Refused(cause)) => {
            notify(world, GameRefused(cause));
            true
        }
    };
    if is_open && !SandboxMode::is_on(world) {
        SandboxMode::switch_on(world);
    } else if !is_open && SandboxMode::is_on(world) {
        SandboxMode::switch_off(world);
        end_experiments(world);
    }
    true
}

/// Puts the schedule back as the app made it.
fn end_experiments(world: &mut World) {
    discard_script(world);
    with_driver(world, |driver| {
        driver.start_over();
        driver.stepper.reset_plan();
    });
}

fn discard_script(world: &mut World) {
    stop_script(world);
    if let Some(mut interpreter) = world.get_resource_mut::<Interpreter>() {
        interpreter.clear_output();
    }
}

/// A change that the user can make by hand.
pub enum Experiment {
    /// Switches the system at this index of the plan on or off.
    Toggle(usize),
    /// Swaps the system at this index with the app's next one in the same schedule.
    Swap(usize),
    Edit(Edit),
}

impl Experiment {
    /// An edit leaves the plan as it is.
    pub fn change_plan(&self, plan: &mut [PlannedSystem]) {
        match *self {
            Self::Toggle(index) if index < plan.len() => plan[index].on = !plan[index].on,
            Self::Swap(index) => {
                if let Some(next) = next_in_schedule(plan, index) {
                    plan.swap(index, next);
                }
            }
            _ => {}
        }
    }

    fn run(self, world: &mut World) {
        with_driver(world, |driver| {
            self.change_plan(&mut driver.stepper.plan);
            driver.forget_last_pass();
            if let Self::Edit(edit) = self {
                driver.record_edit(|world| apply_edit(edit, world));
            }
        });
        notify(world, UserAction::Other);
    }
}

fn apply_edit(edit: Edit, world: &mut World) {
    match edit.apply(world) {
        Ok(Some(spawned)) => world.lab_mut().get_mut::<Inspector>().entity = Some(spawned),
        Ok(None) => {}
        Err(notice) => world.lab_mut().show_notice(notice),
    }
}
