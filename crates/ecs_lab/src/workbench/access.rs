//! Whether the World can give each system what it asks for.

use std::any::TypeId;

use bevy::{ecs::query::FilteredAccess, prelude::*};

use super::{
    definitions::Definition,
    fault::{Fault, Position},
    installed::Installed,
    tree::Parameter,
};

/// Finds what Bevy would panic at: a missing resource, and two parameters that conflict.
pub fn check_parameters(world: &World, installed: &Installed) -> Result<(), Fault> {
    let program = &installed.program;
    let added = &program.added;
    for system in
        added.systems.iter().chain(&added.observers).chain(added.conditions.iter().map(|it| &it.0))
    {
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
    let (definitions, added) = (&installed.program.definitions, &installed.program.added);
    let not_added = |definition: usize, what| {
        at.fault("script-not-added", &[("name", &definitions.get(definition).name), ("what", what)])
    };
    match *parameter {
        Parameter::Messages { definition, .. } if !added.messages.contains(&definition) => {
            return Err(not_added(definition, "add_message"));
        }
        Parameter::Resource { definition, .. } => {
            let is_there = installed
                .storage(definition)
                .is_some_and(|it| world.contains_resource_by_id(it.id));
            if !is_there && !added.resources.iter().any(|it| it.0 == definition) {
                return Err(match definitions.states_of(definition) {
                    Some(states) => not_added(states, "init_state"),
                    None => at.fault(
                        "script-no-resource",
                        &[("name", &definitions.get(definition).name)],
                    ),
                });
            }
        }
        _ => {}
    }
    for definition in parameter.written() {
        let info = installed.storage(definition).and_then(|it| world.components().get_info(it.id));
        let Definition { name, host, .. } = definitions.get(definition);
        let is_bevys = [TypeId::of::<Time>(), TypeId::of::<Children>()].map(Some).contains(host)
            || name.starts_with("State<");
        if is_bevys || info.is_some_and(|info| !info.mutable()) {
            return Err(at.fault("script-read-only", &[("name", name)]));
        }
    }
    Ok(())
}
