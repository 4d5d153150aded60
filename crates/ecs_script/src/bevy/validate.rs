//! Finds what Bevy would panic at, before anything is added to the World.

use bevy::{ecs::query::FilteredAccess, prelude::*};

use super::{
    conditions::CONDITION_QUERIES,
    instance::{Instance, signatures},
    recording::{Addition, Config, Node, Rule, ScheduleName, SetName, Subject, SystemFunction},
    storage::StorageKind,
};
use crate::{
    diagnostics::{Diagnostic, ErrorKind},
    ir::{DataId, Role, SystemParameter, SystemSignature, Trait},
};

type Validated = Result<(), Diagnostic>;

pub fn validate(world: &World, instance: &Instance) -> Validated {
    for signature in signatures(&instance.code) {
        check_accesses(world, instance, signature)?;
    }
    for addition in &instance.recording.additions {
        check_config(world, instance, addition, &addition.config, false)?;
    }
    // An observer may never run, and then nothing that it asks for is missed.
    instance
        .recording
        .observers
        .iter()
        .try_for_each(|observer| check_exists(world, instance, observer, true))
}

/// A plugin file may add only to the host's `schedules`, or to those of its own states.
pub fn check_schedules(instance: &Instance, schedules: &[String]) -> Validated {
    let is_wrong = |addition: &&Addition| matches!(&addition.schedule, ScheduleName::Plain(name) if !schedules.contains(name));
    match instance.recording.additions.iter().find(is_wrong) {
        Some(addition) => {
            Err(ErrorKind::WrongSchedule { schedule: schedules.join("` / `") }
                .at(addition.position))
        }
        None => Ok(()),
    }
}

/// A plugin that adds nothing has most likely left out its `add_systems`.
pub fn check_adds_something(instance: &Instance, schedule: &str) -> Validated {
    let recording = &instance.recording;
    if recording.systems().is_empty()
        && recording.observers.is_empty()
        && recording.resources.is_empty()
    {
        let labels = &instance.code.labels;
        let other =
            labels.iter().find(|&(id, label)| id != instance.entry && label.source.contains("fn "));
        let name = other.map_or("my_system", |(_, label)| &label.name).to_owned();
        return Err(ErrorKind::NothingAdded { schedule: schedule.to_owned(), name }
            .at(labels[instance.entry].position));
    }
    Ok(())
}

/// `is_guarded` says that a tuple around `config` has a condition.
fn check_config(
    world: &World,
    instance: &Instance,
    addition: &Addition,
    config: &Config,
    is_guarded: bool,
) -> Validated {
    for condition in config.conditions() {
        let functions = condition.functions();
        let queries: usize =
            functions.iter().map(|function| instance.accesses(&function.signature).len()).sum();
        let writes = |function: &&SystemFunction| {
            function.signature.has_parameter(|leaf| {
                !leaf.writes().is_empty() || matches!(leaf, SystemParameter::Commands)
            })
        };
        if queries > CONDITION_QUERIES || functions.iter().any(writes) {
            return Err(ErrorKind::InvalidCondition.at(addition.position));
        }
        // Of conditions that are joined, only the first is sure to run.
        for (index, function) in functions.into_iter().enumerate() {
            check_exists(world, instance, function, index > 0 || is_guarded)?;
        }
    }
    let is_guarded = is_guarded || config.may_be_skipped();
    let mismatch = |expected: &str, found: &str| {
        Err(ErrorKind::Mismatch { expected: expected.into(), found: found.into() }
            .at(addition.position))
    };
    for (_, rule) in &config.rules {
        if matches!(rule, Rule::InSet(SetName::Value(name)) if instance.host_system(name).is_some())
        {
            return mismatch("SystemSet", "fn");
        }
    }
    match (&config.node, addition.subject) {
        (Node::Tuple(members), _) => members
            .iter()
            .try_for_each(|member| check_config(world, instance, addition, member, is_guarded)),
        (Node::System(function), Subject::Systems) => {
            let may_never_run = is_guarded || !matches!(addition.schedule, ScheduleName::Plain(_));
            check_exists(world, instance, function, may_never_run)
        }
        (Node::System(_), Subject::Sets) => mismatch("SystemSet", "fn"),
        (Node::Set(_), Subject::Systems) => mismatch("fn", "SystemSet"),
        // What is said of one of the host's sets could not be taken back when the script stops.
        (Node::Set(set @ SetName::Value(name)), _) if instance.host_set(set).is_some() => {
            Err(ErrorKind::unsupported(format!("configure_sets(…, {name})")).at(addition.position))
        }
        (Node::Set(_), Subject::Sets) => Ok(()),
    }
}

/// Checks that each resource and each queue of messages is in the World, or that something adds it.
fn check_exists(
    world: &World,
    instance: &Instance,
    function: &SystemFunction,
    may_never_run: bool,
) -> Validated {
    use SystemParameter::*;
    for &(position, ref parameter) in &function.signature.parameters {
        let (Res(id) | ResMut(id) | MessageReader(id) | MessageWriter(id)) = *parameter else {
            continue;
        };
        let is_in_world =
            instance.component_id(id).is_some_and(|id| world.contains_resource_by_id(id));
        let is_added = if instance.code.definitions.data[id].role == Role::Message {
            instance.messages().contains(&id)
        } else {
            let is_recorded =
                instance.recording.resources.iter().any(|(_, resource)| resource.id == id);
            may_never_run || is_recorded || instance.inserted.contains(&id)
        };
        if !is_in_world && !is_added {
            return Err(instance.missing(id).at(position));
        }
    }
    Ok(())
}

/// Checks that a system writes only what it may, and that no two of its parameters conflict.
fn check_accesses(world: &World, instance: &Instance, signature: &SystemSignature) -> Validated {
    let mut earlier: Vec<FilteredAccess> = Vec::new();
    let members = signature.parameters.iter().flat_map(|(position, whole)| {
        whole.members().into_iter().map(move |member| (*position, member))
    });
    for (position, parameter) in members {
        for leaf in parameter.leaves() {
            if let Some(id) =
                leaf.writes().into_iter().find(|&id| is_read_only(world, instance, id))
            {
                return Err(instance.read_only(id).at(position));
            }
            let Some(access) = instance.access(leaf) else { continue };
            if let Some(other) = earlier.iter().find(|other| !other.is_compatible(&access)) {
                return Err(conflict(instance, leaf, &access, other).at(position));
            }
        }
        // The members of a `ParamSet` may conflict with each other, so they are added together.
        earlier.extend(instance.accesses_of(parameter));
    }
    Ok(())
}

fn is_read_only(world: &World, instance: &Instance, id: DataId) -> bool {
    let definitions = &instance.code.definitions;
    let Some(storage) = instance.storages.get(id) else { return true };
    let is_shared_with_host =
        !instance.recording.is_program && definitions.data[id].role == Role::Resource;
    world.components().get_info(storage.component_id).is_some_and(|info| !info.mutable())
        || definitions.data_definition(id).is_some_and(|definition| definition.has(Trait::ReadOnly))
        || matches!(&storage.kind, StorageKind::Real(real) if real.is_a_clock() || is_shared_with_host)
}

/// Names the data that one of two conflicting parameters writes and the other uses.
fn conflict(
    instance: &Instance,
    leaf: &SystemParameter,
    access: &FilteredAccess,
    other: &FilteredAccess,
) -> ErrorKind {
    let [ours, theirs] = [access.access(), other.access()];
    let is_contested = |id| {
        (ours.has_write(id) && theirs.has_read(id)) || (theirs.has_write(id) && ours.has_read(id))
    };
    let contested =
        instance.storages.iter().find(|(_, storage)| is_contested(storage.component_id));
    let name = contested.map(|(id, _)| instance.name_of(id)).unwrap_or_default();
    match leaf {
        SystemParameter::Query { .. } => ErrorKind::QueryConflict { name },
        SystemParameter::MessageReader(_) | SystemParameter::MessageWriter(_) => {
            ErrorKind::MessageConflict { name }
        }
        _ => ErrorKind::ResourceConflict { name },
    }
}
