//! Opening and closing the sandbox, and what is done by hand inside it.

use bevy::{
    ecs::error::{self, FallbackErrorHandler},
    prelude::*,
};

use super::{Driver, with_driver};
use crate::{
    EcsLab, Sandbox, SandboxStart, SandboxStatus,
    lab::{Experiment, LabCommand},
    recorder::Cause,
    words::Notice,
};

/// The app's error handler, while a sandbox has put a gentler one in its place.
#[derive(Resource, Default)]
pub struct OwnErrorHandler(Option<FallbackErrorHandler>);

/// Carries out what the panel has asked for, as far as the app's sandbox is ready for it.
pub fn run_commands(world: &mut World) {
    let Some(mut sandbox) = world.resource_mut::<EcsLab>().sandbox.take() else {
        return;
    };
    while follow_status(world, &mut *sandbox)
        && let Some(command) = world.resource_mut::<EcsLab>().commands.pop_front()
    {
        run_command(world, &mut *sandbox, command);
    }
    world.resource_mut::<EcsLab>().sandbox.get_or_insert(sandbox);
}

/// Asks the app again whether its sandbox is open.
pub fn refresh_sandbox(world: &mut World) {
    if let Some(mut sandbox) = world.resource_mut::<EcsLab>().sandbox.take() {
        follow_status(world, &mut *sandbox);
        world.resource_mut::<EcsLab>().sandbox.get_or_insert(sandbox);
    }
}

fn run_command(world: &mut World, sandbox: &mut dyn Sandbox, command: LabCommand) {
    let is_open = world.resource::<EcsLab>().is_in_sandbox;
    match command {
        LabCommand::OpenSandbox => {
            if !is_open {
                sandbox.open(world, SandboxStart::Experiment);
            }
        }
        LabCommand::OpenLesson(game) => {
            with_driver(world, |driver| {
                // A pass of the real app must not be left half done.
                if !is_open && driver.stepper.is_mid_pass() {
                    driver.finish_pass();
                }
            });
            end_experiments(world);
            sandbox.open(world, SandboxStart::Lesson(game.as_deref()));
        }
        LabCommand::Call(function) => function(world),
        LabCommand::CloseSandbox => {
            if is_open {
                end_experiments(world);
                sandbox.close(world);
            }
        }
        LabCommand::Experiment(experiment) => {
            if is_open {
                with_driver(world, |driver| driver.experiment(experiment));
                crate::note_action(world);
            }
        }
        #[cfg(feature = "workbench")]
        LabCommand::Script(command) => super::scripts::run_command(world, sandbox, command),
    }
}

/// Returns whether the sandbox is ready for a command.
fn follow_status(world: &mut World, sandbox: &mut dyn Sandbox) -> bool {
    let status = sandbox.status(world);
    let mut lab = world.resource_mut::<EcsLab>();
    lab.course.is_sandbox_busy = status == SandboxStatus::Busy;
    if status == SandboxStatus::Busy {
        return false;
    }
    let is_open = status != SandboxStatus::Closed;
    if let (SandboxStatus::Refused(cause), Some(active)) = (&status, &lab.course.active) {
        let values = [("file", &*active.lesson.name), ("cause", cause)];
        lab.notice = Some(Notice::new("lesson-faulty", &values));
        lab.leave_sandbox();
    }
    if std::mem::replace(&mut lab.is_in_sandbox, is_open) != is_open {
        swap_error_handler(world, is_open);
        with_driver(world, |driver| driver.stepper.catches_panics = is_open);
        if !is_open {
            end_experiments(world);
        }
    }
    true
}

/// Puts the schedule back as the app made it.
fn end_experiments(world: &mut World) {
    #[cfg(feature = "workbench")]
    {
        crate::stop_script(world);
        world.resource_mut::<crate::workbench::Workbench>().clear_output();
    }
    with_driver(world, |driver| {
        driver.start_over();
        driver.stepper.reset_plan();
    });
}

/// By default Bevy panics at a failed system or command, and an experiment is meant to cause those.
fn swap_error_handler(world: &mut World, is_in_sandbox: bool) {
    if is_in_sandbox {
        world.resource_mut::<OwnErrorHandler>().0 = world.remove_resource();
        world.insert_resource(FallbackErrorHandler(error::warn));
    } else {
        let own = world.resource_mut::<OwnErrorHandler>().0.take();
        world.insert_resource(own.unwrap_or_default());
    }
}

impl Driver<'_> {
    fn experiment(&mut self, experiment: Experiment) {
        let plan = &mut self.stepper.plan;
        match experiment {
            Experiment::Toggle(place) => {
                if let Some(planned) = plan.get_mut(place) {
                    planned.on = !planned.on;
                }
            }
            Experiment::Swap(place) => {
                if place + 1 < plan.len() {
                    plan.swap(place, place + 1);
                }
            }
            Experiment::Edit(edit) => {
                let is_recording = self.is_recording();
                if is_recording {
                    self.recorder.look(self.world, &self.stepper.info, &[]);
                }
                match edit.apply(self.world) {
                    Ok(spawned) => {
                        let panel = &mut self.lab().into_inner().panel;
                        panel.entity = spawned.or(panel.entity);
                    }
                    Err(notice) => self.lab().notice = Some(notice),
                }
                if is_recording {
                    self.record_edit();
                }
            }
        }
        self.state.last_pass = default();
    }

    fn record_edit(&mut self) {
        let changes = self.recorder.look(self.world, &self.stepper.info, &[]);
        if !changes.is_empty() {
            let step = self.recorder.step_to_latest(Cause::ByHand, changes);
            self.lab().log.push(step);
        }
    }
}
