//! The workbench's script runs only while a sandbox is open.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    EcsLab, Pace, Sandbox, Script,
    lab::LabCommand,
    lessons,
    schedule::Stepper,
    selection::{Tab, WorkbenchPage},
    stop_script,
    workbench::{self, Workbench, drafts::Export},
};

pub enum ScriptCommand {
    /// Checks this text and, only if it is sound, opens a sandbox and starts it there.
    Run(String),
    Start(Script),
    Stop,
    Export(Export, String),
}

pub fn run_command(world: &mut World, sandbox: &dyn Sandbox, command: ScriptCommand) {
    let outcome = match command {
        ScriptCommand::Run(text) => Script::new(world, world.resource::<Stepper>().schedule, &text)
            .map(|script| {
                lessons::note_code(world, &text, sandbox);
                let commands = &mut world.resource_mut::<EcsLab>().into_inner().commands;
                commands.push_front(LabCommand::Script(ScriptCommand::Start(script)));
                commands.push_front(LabCommand::OpenSandbox);
            }),
        ScriptCommand::Start(script) if world.resource::<EcsLab>().is_in_sandbox => {
            script.start(world)
        }
        ScriptCommand::Start(_) | ScriptCommand::Stop => return stop_script(world),
        ScriptCommand::Export((_, export), text) => return export(world, &text),
    };
    if let Err(fault) = outcome {
        world.resource_mut::<Workbench>().keep_fault(fault);
    }
}

pub fn begin_frame(world: &mut World) {
    if !world.resource::<Workbench>().is_running() {
        return;
    }
    workbench::begin_frame(world);
    let has_failed = !world.resource::<Workbench>().is_running();
    let mut lab = world.resource_mut::<EcsLab>();
    if has_failed {
        (lab.panel.tab, lab.panel.workbench) = (Tab::Workbench, WorkbenchPage::Code);
    }
    // A script may count frames or seconds, so an app that sleeps between inputs must stay awake.
    if lab.pace != Pace::Paused
        && let Some(mut requests) = world.get_resource_mut::<Messages<RequestRedraw>>()
    {
        requests.write(RequestRedraw);
    }
}
