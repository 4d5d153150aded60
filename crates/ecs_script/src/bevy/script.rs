//! Puts a plugin file into a World, and takes it out again.

use std::{mem, sync::Arc};

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleCleanupPolicy, ScheduleLabel},
    prelude::*,
};

use super::{
    Interpreter, Vocabulary,
    entities::despawn_tree,
    instance::{Instance, check},
    interpreter::RunningScript,
    order::check_order,
    schedules::{ScriptSystems, label_of},
    validate::{check_adds_something, check_schedules, validate},
};
use crate::{check::FileKind, diagnostics::Diagnostic};

/// The interpreter runs this schedule, if it exists, before it adds or removes a script's systems.
/// A debugger that has taken the systems out of their schedule can put them back here.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BeforeScheduleChange;

/// A Rust file that has been checked against a World, and can be started in it.
pub struct Script {
    instance: Arc<Instance>,
    /// The host's schedules that it may add to.
    offered: Vec<InternedScheduleLabel>,
}

impl Script {
    /// Finds the first error that can be found in `text` with none of it being run.
    pub fn check(
        world: &World,
        schedule: impl ScheduleLabel,
        text: &str,
    ) -> Result<(), Diagnostic> {
        let schedules = names(&offered_schedules(world, schedule.intern()));
        check(world, text, FileKind::Plugin { schedules })
    }

    /// Parses and checks `text`, whose `plugin` function must add its systems to `schedule`, or to one of
    /// the [`Vocabulary`]'s. This stops any script that is running, and otherwise changes nothing.
    pub fn new(
        world: &mut World,
        schedule: impl ScheduleLabel,
        text: &str,
    ) -> Result<Self, Diagnostic> {
        stop_script(world);
        world.get_resource_or_init::<Interpreter>().clear_output();
        let offered = offered_schedules(world, schedule.intern());
        let schedules = names(&offered);
        let instance =
            Instance::new(world, text, FileKind::Plugin { schedules: schedules.clone() })?;
        check_schedules(&instance, &schedules)?;
        check_adds_something(&instance, &schedules[0])?;
        validate(world, &instance)?;
        let empty = Schedule::default();
        for name in instance.schedules() {
            let existing = world.resource::<Schedules>().get(label_of(name, &offered));
            check_order(&instance, name, existing.unwrap_or(&empty).graph())?;
        }
        Ok(Self { instance: Arc::new(instance), offered })
    }

    /// Adds everything that the script's `plugin` function adds.
    pub fn start(self, world: &mut World) -> Result<(), Diagnostic> {
        let Self { instance, offered } = self;
        stop_script(world);
        let labels =
            instance.schedules().into_iter().map(|name| label_of(name, &offered)).collect();
        world.insert_resource(Interpreter::running(RunningScript::new(
            instance.clone(),
            Some(labels),
        )));
        world.try_run_schedule(BeforeScheduleChange).ok();
        for name in instance.schedules() {
            change_schedule(world, label_of(name, &offered), |world, schedule| {
                instance.add_systems(world, name, schedule);
            });
        }
        instance.add_data(world).inspect_err(|_| stop_script(world))
    }
}

/// `first`, and then the vocabulary's schedules.
fn offered_schedules(world: &World, first: InternedScheduleLabel) -> Vec<InternedScheduleLabel> {
    let listed = world.get_resource::<Vocabulary>().into_iter().flat_map(|known| &known.schedules);
    [first].into_iter().chain(listed.copied().filter(|&other| other != first)).collect()
}

fn names(labels: &[InternedScheduleLabel]) -> Vec<String> {
    labels.iter().map(|label| format!("{label:?}")).collect()
}

fn change_schedule(
    world: &mut World,
    label: InternedScheduleLabel,
    change: impl FnOnce(&mut World, &mut Schedule),
) {
    world.resource_mut::<Schedules>().entry(label);
    world.schedule_scope(label, |world, schedule| {
        change(world, schedule);
        // The script's order has been checked, so any error here is the host's, for Bevy to report.
        schedule.initialize(world).ok();
    });
}

/// Takes the running script out of the World, with all that it has added and spawned.
///
/// The lab does this when its sandbox closes. An app that closes the sandbox by itself calls this
/// before it runs the schedule again.
pub fn stop_script(world: &mut World) {
    let Some(running) =
        world.get_resource::<Interpreter>().and_then(|interpreter| interpreter.running.as_ref())
    else {
        return;
    };
    let instance = running.instance.clone();
    let Some(labels) = running.schedules.clone() else { return };
    instance.stop();
    world.try_run_schedule(BeforeScheduleChange).ok();
    for label in labels {
        change_schedule(world, label, |world, schedule| {
            let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
            schedule.remove_systems_in_set(ScriptSystems, world, policy).ok();
        });
    }
    for slot in
        instance.messages().into_iter().filter_map(|id| instance.storages.get(id)?.message_slot())
    {
        (slot.remove_from_world)(world);
    }
    let mut stopped = mem::take(&mut *instance.state());
    // The youngest go first, since Bevy finds those soonest in a parent's list of children.
    for entity in stopped.spawned.drain(..).rev() {
        despawn_tree(world, entity);
    }
    for (_, storage) in instance.pooled() {
        for owner in storage.owners(world) {
            if let Ok(mut owner) = world.get_entity_mut(owner) {
                owner.remove_by_id(storage.component_id);
            }
        }
    }
    stopped.output.flush();
    let mut interpreter = world.resource_mut::<Interpreter>();
    interpreter.running = None;
    interpreter.stopped = stopped;
}
