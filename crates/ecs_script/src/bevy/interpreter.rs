//! The resource that holds the running script, and what an app can ask of it.

use std::sync::Arc;

use bevy::{
    ecs::{component::ComponentId, schedule::InternedScheduleLabel},
    prelude::*,
};

use super::{
    Vocabulary,
    instance::Instance,
    resting::RestingState,
    states::{self, NamedTransition},
    stop_script,
};
use crate::diagnostics::Diagnostic;

/// Lets [`Script`](super::Script)s run in an app.
pub struct ScriptPlugin;

impl Plugin for ScriptPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Interpreter>().init_resource::<Vocabulary>();
        app.register_type::<Name>().register_type::<Time>();
        app.register_type::<ChildOf>().register_type::<Children>();
        app.add_plugins(states::plugin);
    }
}

/// The script that is running in this World, or what the last one left behind.
#[derive(Resource, Default)]
pub struct Interpreter {
    pub(super) running: Option<RunningScript>,
    /// What the last script printed, and the error that stopped it.
    pub(super) stopped: RestingState,
    /// How many of the warnings [`script_warnings`] has handed out.
    warnings_taken: usize,
}

pub(super) struct RunningScript {
    pub instance: Arc<Instance>,
    /// The schedules to take its systems out of. A `Program` has no such list, and lasts as long as its World.
    pub schedules: Option<Vec<InternedScheduleLabel>>,
    pub has_entered_states: bool,
    /// What has happened to its states in this frame.
    pub transitions: Vec<NamedTransition>,
}

impl RunningScript {
    pub fn new(instance: Arc<Instance>, schedules: Option<Vec<InternedScheduleLabel>>) -> Self {
        Self { instance, schedules, has_entered_states: false, transitions: Vec::new() }
    }
}

impl Interpreter {
    pub(super) fn running(script: RunningScript) -> Self {
        Self { running: Some(script), ..default() }
    }

    pub(super) fn instance(&self) -> Option<Arc<Instance>> {
        Some(self.running.as_ref()?.instance.clone())
    }

    /// Whether a script's systems are in the schedule.
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Returns the source of the running script's system or observer of this name.
    pub fn source_of(&self, system: &str) -> Option<&str> {
        let instance = &self.running.as_ref()?.instance;
        let mut labels = instance
            .recording
            .functions()
            .into_iter()
            .map(|function| &instance.code.labels[function.id]);
        labels
            .find(|label| label.name == system && !label.source.is_empty())
            .map(|label| label.source.as_str())
    }

    /// Returns the latest lines that the script has printed.
    pub fn printed(&self) -> Vec<String> {
        self.read_state(|state| state.output.lines())
    }

    /// Returns the error that has stopped the script, or is about to.
    pub fn error(&self) -> Option<Diagnostic> {
        self.read_state(|state| state.error.clone())
    }

    /// Returns what is doubtful in the script, though it does not keep it from running.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.read_state(|state| state.warnings.clone())
    }

    /// Forgets what the last script printed, its warnings and its error.
    pub fn clear_output(&mut self) {
        self.stopped = default();
        if self.running.is_none() {
            self.warnings_taken = 0;
        }
    }

    /// Keeps the error of a script that could not be started, to be shown like any other.
    pub fn set_error(&mut self, error: Diagnostic) {
        self.stopped.error = Some(error);
    }

    fn read_state<T>(&self, read: impl FnOnce(&RestingState) -> T) -> T {
        match &self.running {
            Some(running) => read(&running.instance.state()),
            None => read(&self.stopped),
        }
    }
}

/// Gives the script a new frame's allowance of steps, and stops it if it has had an error.
pub fn begin_frame(world: &mut World) {
    let Some(instance) = world.get_resource().and_then(Interpreter::instance) else {
        return;
    };
    instance.begin_frame(world);
    let has_failed = instance.state().error.is_some();
    if has_failed {
        stop_script(world);
    }
}

/// Takes what the script has printed since the last call, and returns its error if it has had one.
///
/// An app with no lab calls this after each run of the schedule. It also calls [`begin_frame`].
pub fn script_output(world: &mut World) -> (Vec<String>, Option<Diagnostic>) {
    begin_frame(world);
    let take = |state: &mut RestingState| (state.output.take_lines(), state.error.clone());
    let mut interpreter = world.get_resource_or_init::<Interpreter>();
    match interpreter.instance() {
        Some(instance) => take(&mut instance.state()),
        None => take(&mut interpreter.stopped),
    }
}

/// Takes the warnings that the script has had since the last call.
pub fn script_warnings(world: &mut World) -> Vec<Diagnostic> {
    let mut interpreter = world.get_resource_or_init::<Interpreter>();
    let warnings = interpreter.warnings();
    let taken = std::mem::replace(&mut interpreter.warnings_taken, warnings.len());
    warnings.into_iter().skip(taken).collect()
}

/// One of the running script's own types, as an inspector should show it.
pub struct ScriptType {
    /// The name that the script has given it.
    pub name: String,
    /// Whether it has no fields.
    pub is_marker: bool,
}

/// Says which of the running script's types the component or resource `id` carries, if any.
pub fn script_type(world: &World, id: ComponentId) -> Option<ScriptType> {
    let instance = &world.get_resource::<Interpreter>()?.running.as_ref()?.instance;
    let (data, storage) = instance.pooled().find(|(_, storage)| storage.component_id == id)?;
    let name = instance.name_of(data);
    if storage.message_slot().is_some() {
        return Some(ScriptType { name: format!("Messages<{name}>"), is_marker: false });
    }
    let as_struct = instance.code.definitions.data_definition(data)?.as_struct();
    Some(ScriptType { name, is_marker: as_struct.is_some_and(|variant| variant.fields.is_empty()) })
}
