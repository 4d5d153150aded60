//! The workbench: the user's drafts, and running one, in a sandbox or as a whole program.
//! `ecs_script` is the interpreter.
#![cfg(feature = "panel")]

mod drafts;
mod merge;
mod program;
mod starter;

use bevy::prelude::*;
use ecs_script::{Interpreter, Program, Script, ScriptPlugin, Vocabulary, stop_script};

pub use self::{
    drafts::{Drafts, TaskDraft, has_main, title},
    program::{ProgramPhase, ProgramRun, Replay, RunOutput},
};
use crate::{
    recording::with_view,
    resources::{LabAccess, LabResources, notify},
    sandbox::{self, SandboxControl, SandboxRequest},
    schedule::{SandboxMode, Stepper},
    stepping::{self, Pace, Playback, SteppingPlugin},
    translations::notice,
};

/// Without the cargo feature, the lab has no Workbench tab and a lesson can have no tasks.
pub const IS_ENABLED: bool = cfg!(feature = "workbench");

/// The user has run this code, and the interpreter has found no error in it.
#[derive(Event, Clone)]
pub struct CodeAccepted(pub String);

pub fn plugin(app: &mut App) {
    let is_running = |interpreter: Res<Interpreter>| interpreter.is_running();
    app.add_plugins(ScriptPlugin).add_systems(
        Main,
        follow_script.run_if(is_running).after(sandbox::run_requests).before(stepping::begin_frame),
    );
}

/// Tells the interpreter of the app's systems, and makes a file to start from if the app has none.
/// The panel calls it while the workbench is in view.
pub fn describe_app(world: &mut World) {
    // An app that runs its schedule by hand may also run code with no lab, so it says itself what code can use.
    if world.resource::<SteppingPlugin>().is_run_by_hand {
        return;
    }
    let info = world.resource::<Stepper>().info.clone();
    let own_systems = info.systems.iter().filter(|system| !system.is_engine);
    let mut vocabulary = world.get_resource_or_init::<Vocabulary>();
    for set in own_systems.filter_map(|system| system.function_set) {
        vocabulary.system(set);
    }
    let drafts = world.lab().get::<Drafts>();
    if drafts.examples.is_empty() && drafts.generated_starter.is_none() {
        let text = with_view(world, starter::generate);
        world.lab_mut().get_mut::<Drafts>().generated_starter = Some(text);
    }
}

/// Runs the open draft. A lesson's task is about the app's own World, so it is never a whole program.
pub fn run_draft(lab: &mut LabResources) {
    let drafts = lab.get::<Drafts>();
    if !drafts.is_task_open() && Program::is_program(drafts.text()) {
        return run_program(lab);
    }
    let text = lab.get_mut::<Drafts>().mark_as_run();
    *lab.get_mut() = ProgramRun::default();
    run_plugin(lab, text);
}

/// Runs the open draft as a whole program, whatever it holds.
pub fn run_program(lab: &mut LabResources) {
    let text = lab.get_mut::<Drafts>().mark_as_run();
    *lab.get_mut() = ProgramRun::of(text);
    sandbox::call(lab, stop_script);
}

/// Stops whichever is running, a program or a plugin.
pub fn stop(lab: &mut LabResources) {
    lab.get_mut::<ProgramRun>().stop();
    sandbox::call(lab, stop_script);
}

/// What the last run has had to say.
pub fn output(lab: &LabResources, interpreter: &Interpreter) -> RunOutput {
    let program = lab.get::<ProgramRun>();
    if program.phase != ProgramPhase::Absent {
        return program.output.clone();
    }
    RunOutput {
        printed: interpreter.printed(),
        warnings: interpreter.warnings(),
        error: interpreter.error(),
    }
}

/// Checks a plugin's file and, only if it has no error, opens a sandbox and starts it there.
fn run_plugin(lab: &mut LabResources, text: String) {
    stepping::go_to_present(lab);
    sandbox::call(lab, move |world| {
        let schedule = world.resource::<Stepper>().schedule;
        match Script::new(world, schedule, &text) {
            Ok(script) => {
                notify(world, CodeAccepted(text));
                let requests = &mut world.lab_mut().get_mut::<SandboxControl>().requests;
                requests.push_front(SandboxRequest::Call(Box::new(|world| start(world, script))));
                requests.push_front(SandboxRequest::Open);
            }
            Err(error) => world.resource_mut::<Interpreter>().set_error(error),
        }
    });
}

fn start(world: &mut World, script: Script) {
    if SandboxMode::is_on(world)
        && let Err(error) = script.start(world)
    {
        world.resource_mut::<Interpreter>().set_error(error);
    }
}

/// Gives the running script its next frame, or notes that an error has stopped it.
fn follow_script(world: &mut World) {
    ecs_script::begin_frame(world);
    if !world.resource::<Interpreter>().is_running() {
        note_error(world.lab_mut());
        // The World must stay as the error left it. A turn-based game stands still by itself.
        if !world.resource::<SteppingPlugin>().is_turn_based {
            stepping::set_pace(world.lab_mut(), Pace::Paused);
        }
    }
    // A script may count frames or seconds, so an app that sleeps between inputs must stay awake.
    if world.lab().get::<Playback>().pace != Pace::Paused {
        stepping::request_redraw(world);
    }
}

/// Has the panel turn to the error that has just stopped the running code.
pub fn note_error(lab: &mut LabResources) {
    lab.get_mut::<Drafts>().has_new_error = true;
    // The error is shown under the code's own draft, and another may be open by now.
    if !lab.get::<Drafts>().was_run() {
        lab.show_notice(notice("workbench-other-stopped", &[]));
    }
}
