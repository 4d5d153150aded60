//! Putting a script into a World, and taking it out again.

use std::{borrow::Cow, sync::Arc};

use bevy::{
    ecs::{
        component::ComponentId,
        schedule::{InternedScheduleLabel, ScheduleCleanupPolicy, ScheduleConfigs, ScheduleLabel},
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{
    access::check_parameters,
    check,
    definitions::{Definition, Definitions, Role},
    fault::Fault,
    installed::Installed,
    order::{Constraint, ScriptSet, check_for_cycles},
    run::Shared,
    states::apply_transitions,
    system::{build_condition, build_observer, build_system},
    tree::ScriptSystem,
    vocabulary::Vocabulary,
};
use crate::schedule::{self, Stepper};

/// The script that is in the World, if there is one.
#[derive(Resource, Default)]
pub struct Workbench {
    installed: Option<(Arc<Installed>, InternedScheduleLabel)>,
    /// What the last script printed, and what ended it.
    ended: Shared,
    observers: Vec<Entity>,
    /// Its states have yet to be entered.
    pub(super) is_new: bool,
}

/// Every system of the script.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct ScriptSystems;

/// Lets [`Script`]s run in an app that has no lab. The `EcsLabPlugin` adds this by itself.
pub struct ScriptPlugin;

impl Plugin for ScriptPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Workbench>().insert_resource(Vocabulary::standard());
        app.register_type::<Name>().register_type::<Time>();
        app.register_type::<ChildOf>().register_type::<Children>();
        app.add_systems(StateTransition, apply_transitions);
    }
}

/// What the script has printed since this was last called, and its fault if it has had one. An app
/// with no lab calls it after each run of the schedule, which also renews the script's steps.
pub fn script_output(world: &mut World) -> (Vec<String>, Option<Fault>) {
    begin_frame(world);
    let take = |shared: &mut Shared| (shared.printed.drain(..).collect(), shared.fault.clone());
    let mut workbench = world.get_resource_or_init::<Workbench>();
    match workbench.installed.clone() {
        Some((installed, _)) => take(&mut installed.shared()),
        None => take(&mut workbench.ended),
    }
}

/// A workbench file that has been checked against a World, and can be started in it.
pub struct Script {
    installed: Arc<Installed>,
    schedule: InternedScheduleLabel,
}

impl Script {
    /// Reads and checks `text`, whose `plugin` must add its systems to `schedule`. It stops any script
    /// that is running, and otherwise changes nothing.
    pub fn new(world: &mut World, schedule: impl ScheduleLabel, text: &str) -> Result<Self, Fault> {
        stop_script(world);
        world.get_resource_or_init::<Workbench>().ended = default();
        let schedule = schedule.intern();
        let program =
            check::program(text, Definitions::of_the_app(world), &format!("{schedule:?}"))?;
        let installed = Installed::new(world, program)?;
        check_parameters(world, &installed)?;
        let empty = Schedule::default();
        let graph = world.resource::<Schedules>().get(schedule).unwrap_or(&empty).graph();
        check_for_cycles(graph, &installed.program.added.systems)?;
        Ok(Self { installed: Arc::new(installed), schedule })
    }

    /// Adds all that its `plugin` does.
    pub fn start(self, world: &mut World) -> Result<(), Fault> {
        let Self { installed, schedule } = self;
        let added = &installed.program.added;
        stop_script(world);
        world.insert_resource(Workbench {
            installed: Some((installed.clone(), schedule)),
            is_new: true,
            ..default()
        });
        for slot in added.messages.iter().filter_map(|&it| installed.storage(it)?.messages()) {
            (slot.add)(world);
        }
        let mut watched = Vec::new();
        for system in &added.systems {
            let configured = configured(&installed, system, world);
            match system.transition {
                Some(transition) => {
                    world.resource_mut::<Schedules>().add_systems(transition, configured);
                }
                None => watched.push(configured),
            }
        }
        change_schedule(world, schedule, |_, schedule| {
            for system in watched {
                schedule.add_systems(system);
            }
        });
        for observer in &added.observers {
            let entity = build_observer(&installed, observer, world).map(|it| world.spawn(it).id());
            world.resource_mut::<Workbench>().observers.extend(entity);
        }
        world.flush();
        let add = |&(definition, function): &(usize, usize)| {
            installed
                .insert_resource(world, definition, |machine| machine.run(function, Vec::new()))
        };
        let outcome = added.resources.iter().try_for_each(add);
        outcome.inspect_err(|_| stop_script(world))
    }
}

fn configured(
    installed: &Arc<Installed>,
    system: &Arc<ScriptSystem>,
    world: &mut World,
) -> ScheduleConfigs<ScheduleSystem> {
    let mut configured = build_system(installed, system, world)
        .in_set(ScriptSystems)
        .in_set(ScriptSet(system.function));
    for &(_, constraint) in &system.constraints {
        match constraint {
            Constraint::After(target) => configured = configured.after(target.set()),
            Constraint::Before(target) => configured = configured.before(target.set()),
            Constraint::InSet(set) => configured = configured.in_set(set),
            Constraint::RunIf(index) => configured.run_if_dyn(build_condition(
                installed,
                &installed.program.added.conditions[index],
                world,
            )),
        }
    }
    configured
}

fn change_schedule(
    world: &mut World,
    label: InternedScheduleLabel,
    change: impl FnOnce(&mut World, &mut Schedule),
) {
    if world.contains_resource::<Stepper>() {
        world.resource_scope(|world, mut stepper: Mut<Stepper>| stepper.abandon_pass(world));
        schedule::give_back_systems(world);
    }
    world.resource_mut::<Schedules>().entry(label);
    world.schedule_scope(label, |world, schedule| {
        change(world, schedule);
        // The script's order has been checked, so any fault is the app's, and Bevy's to report.
        schedule.initialize(world).ok();
    });
}

/// Takes the script out of the World: all that it added, and what it spawned.
///
/// The lab does this when its sandbox closes. An app that closes the sandbox itself calls it before
/// it runs the schedule again.
pub fn stop_script(world: &mut World) {
    let running =
        world.get_resource::<Workbench>().and_then(|workbench| workbench.installed.clone());
    let Some((installed, schedule)) = running else {
        return;
    };
    change_schedule(world, schedule, |world, schedule| {
        schedule
            .remove_systems_in_set(
                ScriptSystems,
                world,
                ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages,
            )
            .ok();
    });
    for observer in std::mem::take(&mut world.resource_mut::<Workbench>().observers) {
        world.try_despawn(observer).ok();
    }
    let added = &installed.program.added;
    for transition in added.systems.iter().filter_map(|system| system.transition) {
        world.resource_mut::<Schedules>().remove(transition);
    }
    for slot in added.messages.iter().filter_map(|&it| installed.storage(it)?.messages()) {
        (slot.remove)(world);
    }
    let own =
        installed.program.definitions.iter().filter(|(_, definition)| definition.host.is_none());
    for storage in own.filter_map(|(index, _)| installed.storage(index)) {
        let archetypes = world.archetypes().iter().filter(|it| it.contains(storage.id));
        let owners: Vec<_> = archetypes.flat_map(|it| it.entities()).map(|it| it.id()).collect();
        for owner in owners {
            if let Ok(mut owner) = world.get_entity_mut(owner) {
                owner.remove_by_id(storage.id);
            }
        }
    }
    let mut ended = std::mem::take(&mut *installed.shared());
    for entity in ended.spawned.drain(..) {
        world.try_despawn(entity).ok();
    }
    *world.resource_mut() = Workbench { ended, ..default() };
}

/// Gives the script a frame's worth of steps, and stops it if it has had a fault.
pub fn begin_frame(world: &mut World) {
    let Some((installed, _)) =
        world.get_resource::<Workbench>().and_then(|it| it.installed.clone())
    else {
        return;
    };
    let mut shared = installed.shared();
    shared.steps = 0;
    shared.spawned.retain(|&entity| world.get_entity(entity).is_ok());
    if shared.fault.is_some() {
        drop(shared);
        stop_script(world);
    }
}

/// The script's name for a type of the pool, and whether it is a marker.
pub fn script_type(world: &World, id: ComponentId) -> Option<(String, bool)> {
    let (installed, _) = world.get_resource::<Workbench>()?.installed.as_ref()?;
    let is_it = |&(index, definition): &(usize, &Definition)| {
        definition.host.is_none() && installed.storage(index).is_some_and(|it| it.id == id)
    };
    let (_, definition) = installed.program.definitions.iter().find(is_it)?;
    let Definition { name, role, .. } = definition;
    if *role == Some(Role::Message) {
        return Some((format!("Messages<{name}>"), false));
    }
    Some((name.clone(), definition.as_struct().is_some_and(|it| it.fields.is_empty())))
}

impl Workbench {
    pub(super) fn installed(&self) -> Option<Arc<Installed>> {
        Some(self.installed.as_ref()?.0.clone())
    }

    pub fn is_running(&self) -> bool {
        self.installed.is_some()
    }

    /// The code of one of the running script's systems.
    pub fn source_of(&self, system: &str) -> Option<&str> {
        let added = &self.installed.as_ref()?.0.program.added;
        Some(&added.systems.iter().chain(&added.observers).find(|it| it.name == system)?.source)
    }

    /// Forgets what the last script printed, and its fault.
    pub fn clear_output(&mut self) {
        self.ended = default();
    }

    /// Keeps the fault of a script that could not be started, to be shown like any other.
    pub fn keep_fault(&mut self, fault: Fault) {
        self.ended.fault = Some(fault);
    }

    /// Reads what the script has printed, and its fault if it has had one.
    pub fn with_output<T>(&self, read: impl FnOnce(&Shared) -> T) -> T {
        match &self.installed {
            Some((installed, _)) => read(&installed.shared()),
            None => read(&self.ended),
        }
    }

    /// The app's types, and those of the script that is running.
    pub(super) fn definitions(&self, world: &World) -> Cow<'_, Definitions> {
        match &self.installed {
            Some((installed, _)) => Cow::Borrowed(&installed.program.definitions),
            None => Cow::Owned(Definitions::of_the_app(world)),
        }
    }

    pub(super) fn component_id(&self, definition: usize) -> Option<ComponentId> {
        Some(self.installed.as_ref()?.0.storage(definition)?.id)
    }
}
