//! Putting a script into a World, and taking it out again.

use std::{
    borrow::Cow,
    sync::{Arc, Mutex},
};

use bevy::{
    ecs::{
        component::ComponentId,
        query::FilteredAccess,
        schedule::{InternedScheduleLabel, ScheduleCleanupPolicy, ScheduleLabel},
    },
    prelude::*,
};

use super::{
    check,
    definitions::{Definition, Definitions},
    fault::{Fault, Position},
    order::{Constraint, ScriptSet, check_for_cycles},
    run::{Machine, Shared},
    slots::{COMPONENT_SLOTS, RESOURCE_SLOTS, Storage},
    system::Installed,
    tree::{Parameter, Program},
    vocabulary::Vocabulary,
};
use crate::{
    schedule::{self, Stepper},
    world::Role,
};

/// The script that is in the World, if there is one.
#[derive(Resource, Default)]
pub struct Workbench {
    installed: Option<(Arc<Installed>, InternedScheduleLabel)>,
    /// What the last script printed, and what ended it.
    ended: Shared,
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
        let storage = find_storage(world, &program)?;
        let installed = Installed { program: Arc::new(program), storage, shared: Mutex::default() };
        check_parameters(world, &installed)?;
        if let Some(schedule) = world.resource::<Schedules>().get(schedule) {
            check_for_cycles(schedule.graph(), &installed.program.systems)?;
        }
        Ok(Self { installed: Arc::new(installed), schedule })
    }

    /// Adds its resources and its systems.
    pub fn start(self, world: &mut World) -> Result<(), Fault> {
        let Self { installed, schedule } = self;
        stop_script(world);
        world.get_resource_or_init::<Workbench>().installed = Some((installed.clone(), schedule));
        let systems: Vec<_> = (0..installed.program.systems.len())
            .map(|it| installed.build_system(it, world))
            .collect();
        change_schedule(world, schedule, |_, schedule| {
            for (system, script) in systems.into_iter().zip(&installed.program.systems) {
                let mut system = system.in_set(ScriptSystems).in_set(ScriptSet(script.function));
                for &(_, constraint) in &script.constraints {
                    system = match constraint {
                        Constraint::After(target) => system.after(target.set()),
                        Constraint::Before(target) => system.before(target.set()),
                        Constraint::InSet(set) => system.in_set(set),
                    };
                }
                schedule.add_systems(system);
            }
        });
        add_resources(world, &installed).inspect_err(|_| stop_script(world))
    }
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

fn add_resources(world: &mut World, installed: &Installed) -> Result<(), Fault> {
    let program = &installed.program;
    for &(definition, function) in &program.resources {
        let (mut shared, mut cannot_spawn) = (installed.shared(), || None);
        let mut machine = Machine::new(program, &mut shared, &mut cannot_spawn);
        let value = machine.run(function, Vec::new())?;
        let value = machine.prepare(definition, value)?;
        drop(shared);
        if let Some(storage) = installed.storage(definition) {
            // A resource is a component on an entity of its own, which it keeps when it is removed.
            let holder = world
                .resource_entities()
                .get(storage.id)
                .unwrap_or_else(|| world.spawn_empty().id());
            storage.insert(&mut world.entity_mut(holder), value, &program.definitions);
            world.flush();
        }
    }
    Ok(())
}

/// Takes the script out of the World: its systems, resources and components, and what it spawned.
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
    *world.resource_mut() = Workbench { installed: None, ended };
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
pub fn script_type(world: &World, id: ComponentId) -> Option<(&str, bool)> {
    let (installed, _) = world.get_resource::<Workbench>()?.installed.as_ref()?;
    let is_it = |&(index, definition): &(usize, &Definition)| {
        definition.host.is_none() && installed.storage(index).is_some_and(|it| it.id == id)
    };
    let (_, definition) = installed.program.definitions.iter().find(is_it)?;
    Some((&definition.name, definition.as_struct().is_some_and(|it| it.fields.is_empty())))
}

impl Workbench {
    pub fn is_running(&self) -> bool {
        self.installed.is_some()
    }

    /// The code of one of the running script's systems.
    pub fn source_of(&self, system: &str) -> Option<&str> {
        let systems = &self.installed.as_ref()?.0.program.systems;
        Some(&systems.iter().find(|it| it.name == system)?.source)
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

fn find_storage(world: &mut World, program: &Program) -> Result<Vec<Option<Storage>>, Fault> {
    let (mut components, mut resources) = (COMPONENT_SLOTS.iter(), RESOURCE_SLOTS.iter());
    let mut storage = Vec::new();
    for (index, definition) in program.definitions.iter() {
        storage.push(match (definition.role, definition.host) {
            (None, _) => None,
            (Some(_), Some(type_id)) => Storage::of_host(world, index, type_id),
            (Some(role), None) => {
                let slot =
                    if role == Role::Component { components.next() } else { resources.next() };
                let [components, resources] =
                    [COMPONENT_SLOTS, RESOURCE_SLOTS].map(|it| it.len().to_string());
                let counts = [("components", &*components), ("resources", &resources)];
                let slot =
                    slot.ok_or_else(|| definition.at.fault("script-too-many-types", &counts))?;
                Some(Storage::of_script(world, index, *slot))
            }
        });
    }
    Ok(storage)
}

/// Finds what Bevy would panic at: a missing resource, and two parameters that conflict.
fn check_parameters(world: &World, installed: &Installed) -> Result<(), Fault> {
    let program = &installed.program;
    for system in &program.systems {
        let mut earlier: Vec<(&Parameter, FilteredAccess)> = Vec::new();
        for (at, parameter) in &system.parameters {
            check_parameter(world, installed, parameter, *at)?;
            let Some(access) = installed.access(parameter) else {
                continue;
            };
            if let Some((other, _)) =
                earlier.iter().find(|(_, other)| !other.is_compatible(&access))
            {
                let touched = |it: &Parameter| {
                    installed.access(it).map(|it| it.access().clone()).unwrap_or_default()
                };
                let (ours, theirs) = (touched(parameter), touched(other));
                let is_shared = |id| {
                    (ours.has_write(id) && theirs.has_read(id))
                        || (theirs.has_write(id) && ours.has_read(id))
                };
                let shared = program
                    .definitions
                    .iter()
                    .find(|it| installed.storage(it.0).is_some_and(|it| is_shared(it.id)));
                let id = if let Parameter::Query(..) = parameter {
                    "script-conflict"
                } else {
                    "script-resource-twice"
                };
                return Err(at.fault(id, &[("name", shared.map_or("", |it| &it.1.name))]));
            }
            earlier.push((parameter, access));
        }
    }
    Ok(())
}

fn check_parameter(
    world: &World,
    installed: &Installed,
    parameter: &Parameter,
    at: Position,
) -> Result<(), Fault> {
    let program = &installed.program;
    let mut written = Vec::new();
    match *parameter {
        Parameter::Query(ref data, _) => {
            data.for_each_fetched(&mut |it, is_written| written.extend(is_written.then_some(it)))
        }
        Parameter::Resource { definition, is_mutable } => {
            let is_there = installed
                .storage(definition)
                .is_some_and(|it| world.contains_resource_by_id(it.id));
            if !is_there && !program.resources.iter().any(|added| added.0 == definition) {
                return Err(at.fault(
                    "script-no-resource",
                    &[("name", &program.definitions.get(definition).name)],
                ));
            }
            written.extend(is_mutable.then_some(definition));
        }
        Parameter::Local(_) | Parameter::Commands => {}
    }
    for definition in written {
        let info = installed.storage(definition).and_then(|it| world.components().get_info(it.id));
        let Definition { name, host, .. } = program.definitions.get(definition);
        if info.is_some_and(|info| !info.mutable()) || *host == Some(std::any::TypeId::of::<Time>())
        {
            return Err(at.fault("script-read-only", &[("name", name)]));
        }
    }
    Ok(())
}
