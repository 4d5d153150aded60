//! Puts a plugin file into a World, and takes it out again.

use std::{mem, sync::Arc};

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleCleanupPolicy, ScheduleLabel},
    prelude::*,
};

use super::{
    Interpreter,
    entities::despawn_tree,
    instance::{Instance, check},
    interpreter::RunningScript,
    order::check_order,
    recording::ScheduleName,
    schedules::{ScriptSchedule, ScriptSystems},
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
    schedule: InternedScheduleLabel,
}

impl Script {
    /// Finds the first error that can be found in `text` with none of it being run.
    pub fn check(
        world: &World,
        schedule: impl ScheduleLabel,
        text: &str,
    ) -> Result<(), Diagnostic> {
        check(world, text, FileKind::Plugin { schedule: format!("{schedule:?}") })
    }

    /// Parses and checks `text`, whose `plugin` function must add its systems to `schedule`. This
    /// stops any script that is running, and otherwise changes nothing.
    pub fn new(
        world: &mut World,
        schedule: impl ScheduleLabel,
        text: &str,
    ) -> Result<Self, Diagnostic> {
        stop_script(world);
        world.get_resource_or_init::<Interpreter>().clear_output();
        let schedule = schedule.intern();
        let offered = format!("{schedule:?}");
        let instance = Instance::new(world, text, FileKind::Plugin { schedule: offered.clone() })?;
        check_schedules(&instance, &offered)?;
        check_adds_something(&instance, &offered)?;
        validate(world, &instance)?;
        let empty = Schedule::default();
        for name in instance.schedules() {
            let existing =
                world.resource::<Schedules>().get(schedule).filter(|_| name.is(&offered));
            check_order(&instance, name, existing.unwrap_or(&empty).graph())?;
        }
        Ok(Self { instance: Arc::new(instance), schedule })
    }

    /// Adds everything that the script's `plugin` function adds.
    pub fn start(self, world: &mut World) -> Result<(), Diagnostic> {
        let Self { instance, schedule } = self;
        stop_script(world);
        world.insert_resource(Interpreter::running(RunningScript::new(
            instance.clone(),
            Some(schedule),
        )));
        change_schedule(world, schedule, |world, schedule| {
            for name in instance.schedules() {
                match name {
                    ScheduleName::Plain(_) => instance.add_systems(world, name, schedule),
                    _ => {
                        instance.add_systems_to(world, name, ScriptSchedule(name.clone()).intern())
                    }
                }
            }
        });
        instance.add_data(world).inspect_err(|_| stop_script(world))
    }
}

fn change_schedule(
    world: &mut World,
    label: InternedScheduleLabel,
    change: impl FnOnce(&mut World, &mut Schedule),
) {
    world.try_run_schedule(BeforeScheduleChange).ok();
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
    let Some(schedule) = running.schedule else { return };
    instance.stop();
    change_schedule(world, schedule, |world, schedule| {
        let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
        schedule.remove_systems_in_set(ScriptSystems, world, policy).ok();
    });
    for name in instance.schedules() {
        world.resource_mut::<Schedules>().remove(ScriptSchedule(name.clone()));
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
