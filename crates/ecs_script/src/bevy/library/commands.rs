//! `Commands`. These functions only queue a command, which is applied at the next sync point.
//!
//! An `EntityCommands` is held as its entity, and a `ChildSpawnerCommands` as the parent.

use bevy::prelude::Entity;

use super::{configs::function_of, data_of, default_of, effects, errors::error, state_of};
use crate::{
    bevy::{
        commands::{Command, EntityCommand, IfMissing, NewComponent},
        entities::MAX_ENTITIES,
        states::{PENDING, PENDING_IF_DIFFERENT},
    },
    diagnostics::ErrorKind,
    ir::{Bundle, Callee, DataId, Witness},
    library::{Native, Section, methods},
    run::{Evaluated, MAX_VALUES, Machine, Value, count_values},
};

/// Queueing and applying a command, or one component of it, takes about this many steps.
const STEPS_PER_COMMAND: usize = 200;
/// A queued command takes as much room as this many values.
const VALUES_PER_COMMAND: usize = 4;

const COMMANDS: &str = "
    #[prelude] #[opaque] struct Commands;
    #[prelude] #[opaque] #[derive(Borrows)] struct EntityCommands;
    #[opaque] #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] struct SystemId<T = (), R = ()>;
";

const HIERARCHY: &str = "#[prelude] #[opaque] struct ChildSpawnerCommands;";

fn queue(machine: &mut Machine, command: Command) -> Evaluated<()> {
    let values = command.values();
    let size = VALUES_PER_COMMAND + count_values(values.iter().copied());
    machine.spend(STEPS_PER_COMMAND * (1 + values.len()) + size)?;
    let position = machine.position;
    let effects = effects(machine)?;
    effects.commands.push((position, command));
    effects.queued_values += size;
    if effects.queued_values > MAX_VALUES {
        Err(ErrorKind::OutOfMemory { count: MAX_VALUES }.into())
    } else {
        Ok(())
    }
}

fn queue_for(machine: &mut Machine, entity: Entity, command: EntityCommand) -> Evaluated<()> {
    queue(machine, Command::Entity(entity, command, IfMissing::Fail))
}

/// Queues a command for the entity of a `&mut EntityCommands`, and returns that for the next call.
fn chained(
    machine: &mut Machine,
    this: Value,
    command: EntityCommand,
    if_missing: IfMissing,
) -> Evaluated {
    let entity = entity_of(machine, &this)?;
    queue(machine, Command::Entity(entity, command, if_missing))?;
    Ok(this)
}

fn entity_of(machine: &mut Machine, pointer: &Value) -> Evaluated<Entity> {
    machine.read(pointer)?.as_entity()
}

fn bundle_of<'a>(machine: &Machine<'a>, witness: &Value) -> Evaluated<&'a Bundle> {
    if let Witness::Bundle(bundle) = machine.witness(witness)? {
        Ok(bundle)
    } else {
        Value::wrong_kind("Bundle")
    }
}

fn spawn_empty(machine: &mut Machine, parent: Option<Entity>) -> Evaluated<Entity> {
    machine.spend(STEPS_PER_COMMAND)?;
    if effects(machine)?.spawned.len() >= MAX_ENTITIES {
        return Err(ErrorKind::TooManyEntities { count: MAX_ENTITIES }.into());
    }
    let entity = machine.host.spawn()?;
    effects(machine)?.spawned.push(entity);
    queue(machine, Command::CountEntity(entity))?;
    if let Some(parent) = parent {
        queue_for(machine, entity, EntityCommand::SetParent(parent))?;
    }
    Ok(entity)
}

fn spawn(
    machine: &mut Machine,
    parent: Option<Entity>,
    bundle: &Bundle,
    value: &Value,
) -> Evaluated<Entity> {
    let entity = spawn_empty(machine, parent)?;
    insert(machine, entity, bundle, value, Insertion::Replace)?;
    Ok(entity)
}

#[derive(Clone, Copy, PartialEq)]
enum Insertion {
    Replace,
    IfNew,
    IfEntityExists,
}

/// What a bundle holds, once its tuples and structs have been opened.
#[derive(Default)]
struct Contents<'a> {
    components: Vec<NewComponent>,
    children: Vec<(&'a Bundle, &'a Value)>,
}

impl<'a> Contents<'a> {
    fn add(&mut self, bundle: &'a Bundle, value: &'a Value, replaces: bool) -> Evaluated<()> {
        match bundle {
            &Bundle::Component(id) => {
                self.components.push(NewComponent { id, value: value.clone(), replaces })
            }
            Bundle::Children(children) => {
                self.children.extend(children.iter().zip(value.fields()?))
            }
            Bundle::Fields(parts) => {
                parts
                    .iter()
                    .zip(value.fields()?)
                    .try_for_each(|(part, value)| self.add(part, value, replaces))?;
            }
        }
        Ok(())
    }

    /// Adds what `#[require(…)]` asks for, and then what those components require in their turn.
    fn add_required(&mut self, machine: &mut Machine) -> Evaluated<()> {
        let mut visited = 0;
        while let Some(component) = self.components.get(visited) {
            visited += 1;
            let definition = machine.code.definitions.data_definition(component.id);
            for &(id, function) in
                definition.into_iter().flat_map(|definition| &definition.required)
            {
                if self.components.iter().all(|known| known.id != id) {
                    let value = machine.call(Callee::Function(function), Vec::new())?;
                    self.components.push(NewComponent { id, value, replaces: false });
                }
            }
        }
        Ok(())
    }
}

fn insert(
    machine: &mut Machine,
    entity: Entity,
    bundle: &Bundle,
    value: &Value,
    insertion: Insertion,
) -> Evaluated<()> {
    let mut contents = Contents::default();
    contents.add(bundle, value, insertion != Insertion::IfNew)?;
    for (index, component) in contents.components.iter().enumerate() {
        if contents.components[..index].iter().any(|earlier| earlier.id == component.id) {
            return Err(ErrorKind::Duplicate {
                name: machine.code.definitions.data_name(component.id),
            }
            .into());
        }
    }
    contents.add_required(machine)?;
    let if_missing =
        if insertion == Insertion::IfEntityExists { IfMissing::Ignore } else { IfMissing::Fail };
    queue(
        machine,
        Command::Entity(entity, EntityCommand::Insert(contents.components), if_missing),
    )?;
    contents
        .children
        .into_iter()
        .try_for_each(|(bundle, value)| spawn(machine, Some(entity), bundle, value).map(drop))
}

fn insert_chained(
    machine: &mut Machine,
    this: Value,
    value: &Value,
    witness: &Value,
    insertion: Insertion,
) -> Evaluated {
    let entity = entity_of(machine, &this)?;
    insert(machine, entity, bundle_of(machine, witness)?, value, insertion)?;
    Ok(this)
}

fn components_in(bundle: &Bundle) -> Vec<DataId> {
    match bundle {
        Bundle::Component(id) => vec![*id],
        Bundle::Fields(parts) => parts.iter().flat_map(components_in).collect(),
        Bundle::Children(_) => Vec::new(),
    }
}

fn remove(machine: &mut Machine, this: Value, witness: &Value, if_missing: IfMissing) -> Evaluated {
    let components = components_in(bundle_of(machine, witness)?);
    machine.spend(STEPS_PER_COMMAND * components.len())?;
    chained(machine, this, EntityCommand::Remove(components), if_missing)
}

const ON_COMMANDS: &[Native] = methods! { machine;
    /// Spawns an entity with a component, or with a tuple of them.
    fn spawn(this: &mut Commands, bundle: T, parts: BundleOf<T>) -> EntityCommands {
        spawn(machine, None, bundle_of(machine, &parts)?, &bundle)?
    }
    fn spawn_empty(this: &mut Commands) -> EntityCommands { spawn_empty(machine, None)? }
    /// Spawns an entity for each bundle.
    fn spawn_batch(this: &mut Commands, bundles: Iterator<T>, parts: BundleOf<T>) {
        while let Some(bundle) = machine.next(&mut bundles)? {
            spawn(machine, None, bundle_of(machine, &parts)?, &bundle)?;
        }
    }
    /// Gives the commands for one entity.
    fn entity(this: &mut Commands, entity: Entity) -> EntityCommands { entity }
    /// Gives the commands for one entity, unless it has been despawned.
    fn get_entity(this: &mut Commands, entity: Entity) -> Result<EntityCommands, InvalidEntityError> {
        let entity = entity.as_entity()?;
        machine.spend(80)?;
        machine.host.exists(entity).then_some(entity).ok_or_else(|| {
            error(format!("InvalidEntityError({entity})"), format!("The entity with ID {entity} is invalid"))
        })
    }
    /// Adds a resource, or replaces it.
    fn insert_resource(this: &mut Commands, resource: T, id: ResourceOf<T>) {
        queue(machine, Command::InsertResource(NewComponent { id: data_of(machine, &id)?, value: resource, replaces: true }))?
    }
    /// Adds a resource with its default value, unless it is there already.
    fn init_resource<T>(this: &mut Commands, id: ResourceOf<T>, ty: DefaultOf<T>) {
        let value = default_of(machine, &ty)?;
        queue(machine, Command::InsertResource(NewComponent { id: data_of(machine, &id)?, value, replaces: false }))?
    }
    fn remove_resource<T>(this: &mut Commands, id: ResourceOf<T>) {
        queue(machine, Command::RemoveResource(data_of(machine, &id)?))?
    }
    /// Does what `NextState::set` does.
    fn set_state(this: &mut Commands, state: T, ids: StateOf<T>) {
        let value = Value::record(PENDING, [state]);
        queue(machine, Command::InsertResource(NewComponent { id: state_of(machine, &ids)?.next, value, replaces: true }))?
    }
    /// Does what `NextState::set_if_neq` does.
    fn set_state_if_neq(this: &mut Commands, state: T, ids: StateOf<T>) {
        let value = Value::record(PENDING_IF_DIFFERENT, [state]);
        queue(machine, Command::InsertResource(NewComponent { id: state_of(machine, &ids)?.next, value, replaces: true }))?
    }
    /// Keeps a system that is in no schedule, for `run_system` to run.
    fn register_system(this: &mut Commands, system: T, signature: OneShotOf<T>) -> SystemId {
        let function = function_of(machine, system, &signature)?;
        let entity = spawn_empty(machine, None)?;
        queue_for(machine, entity, EntityCommand::BecomeSystem(function))?;
        entity
    }
    fn run_system(this: &mut Commands, id: SystemId) { queue(machine, Command::RunSystem(id.as_entity()?))? }
    /// Runs a system once. Its `Local`s are kept for the next time.
    fn run_system_cached(this: &mut Commands, system: T, signature: OneShotOf<T>) {
        queue(machine, Command::RunCachedSystem(function_of(machine, system, &signature)?))?
    }
    fn reborrow(this: &mut Commands) -> Commands {}
    /// Runs the event's observers. Bevy promises no order among them, and ours may differ from its.
    fn trigger(this: &mut Commands, event: T, id: EventOf<T>) {
        queue(machine, Command::Trigger(data_of(machine, &id)?, event))?
    }
    fn write_message(this: &mut Commands, message: T, id: MessageOf<T>) -> &mut Commands {
        queue(machine, Command::WriteMessage(data_of(machine, &id)?, message))?;
        this
    }
    /// Adds an observer, which is an entity of its own.
    fn add_observer(this: &mut Commands, observer: T, signature: ObserverOf<T>) -> EntityCommands {
        let function = function_of(machine, observer, &signature)?;
        let entity = spawn_empty(machine, None)?;
        queue_for(machine, entity, EntityCommand::BecomeObserver(function))?;
        entity
    }
};

const ON_ENTITY: &[Native] = methods! { machine;
    fn id(this: &EntityCommands) -> Entity { this }
    /// Adds components, and replaces those of the same types.
    fn insert(this: &mut EntityCommands, bundle: T, parts: BundleOf<T>) -> &mut EntityCommands {
        insert_chained(machine, this, &bundle, &parts, Insertion::Replace)?
    }
    /// Adds only the components that the entity lacks.
    fn insert_if_new(this: &mut EntityCommands, bundle: T, parts: BundleOf<T>) -> &mut EntityCommands {
        insert_chained(machine, this, &bundle, &parts, Insertion::IfNew)?
    }
    /// Adds components if a closure says so.
    fn insert_if(this: &mut EntityCommands, bundle: T, condition: Fn<bool>, parts: BundleOf<T>) -> &mut EntityCommands {
        if !machine.call_closure(&mut condition, [])?.as_bool()? {
            return Ok(this);
        }
        insert_chained(machine, this, &bundle, &parts, Insertion::Replace)?
    }
    /// Makes an event from the entity's id with a closure, and triggers it.
    fn trigger(this: &mut EntityCommands, make: Fn<Entity, T>, id: EventOf<T>) -> &mut EntityCommands {
        let entity = machine.read(&this)?;
        let event = machine.call_closure(&mut make, [entity])?;
        queue(machine, Command::Trigger(data_of(machine, &id)?, event))?;
        this
    }
    /// Adds components, unless the entity has been despawned.
    fn try_insert(this: &mut EntityCommands, bundle: T, parts: BundleOf<T>) -> &mut EntityCommands {
        insert_chained(machine, this, &bundle, &parts, Insertion::IfEntityExists)?
    }
    fn remove<T>(this: &mut EntityCommands, parts: RemovedOf<T>) -> &mut EntityCommands {
        remove(machine, this, &parts, IfMissing::Warn)?
    }
    fn try_remove<T>(this: &mut EntityCommands, parts: RemovedOf<T>) -> &mut EntityCommands {
        remove(machine, this, &parts, IfMissing::Ignore)?
    }
    /// Despawns the entity and its descendants. It warns if the entity is gone already.
    fn despawn(this: &mut EntityCommands) { chained(machine, this, EntityCommand::Despawn, IfMissing::Warn)?; }
    /// Does the same as `despawn`, with no warning.
    fn try_despawn(this: &mut EntityCommands) { chained(machine, this, EntityCommand::Despawn, IfMissing::Ignore)?; }
    /// Despawns the entity's descendants, and keeps the entity.
    fn despawn_children(this: &mut EntityCommands) -> &mut EntityCommands {
        chained(machine, this, EntityCommand::DespawnChildren, IfMissing::Fail)?
    }
    fn despawn_related<T>(this: &mut EntityCommands, relation: RelationOf<T>) -> &mut EntityCommands {
        chained(machine, this, EntityCommand::DespawnChildren, IfMissing::Fail)?
    }
    /// Adds an observer that runs only for events about this entity.
    fn observe(this: &mut EntityCommands, observer: T, signature: ObserverOf<T>) -> &mut EntityCommands {
        let function = function_of(machine, observer, &signature)?;
        chained(machine, this, EntityCommand::Observe(function), IfMissing::Fail)?
    }
    /// Spawns one child.
    fn with_child(this: &mut EntityCommands, bundle: T, parts: BundleOf<T>) -> &mut EntityCommands {
        let parent = entity_of(machine, &this)?;
        spawn(machine, Some(parent), bundle_of(machine, &parts)?, &bundle)?;
        this
    }
    /// Calls a closure that spawns children.
    fn with_children(this: &mut EntityCommands, build: Fn<&mut ChildSpawnerCommands, ()>) -> &mut EntityCommands {
        let parent = machine.read(&this)?;
        machine.with_temporary(parent, |machine, spawner| machine.call_closure(&mut build, [Value::Pointer(spawner)]))?;
        this
    }
    /// Makes another entity a child of this one.
    fn add_child(this: &mut EntityCommands, child: Entity) -> &mut EntityCommands {
        let parent = entity_of(machine, &this)?;
        queue_for(machine, child.as_entity()?, EntityCommand::SetParent(parent))?;
        this
    }
    fn add_children(this: &mut EntityCommands, children: &[Entity]) -> &mut EntityCommands {
        let parent = entity_of(machine, &this)?;
        for child in children.fields()? {
            queue_for(machine, child.as_entity()?, EntityCommand::SetParent(parent))?;
        }
        this
    }
    /// Takes a child away from this entity, and does not despawn it.
    fn detach_child(this: &mut EntityCommands, child: Entity) -> &mut EntityCommands {
        let leave = EntityCommand::LeaveParent(entity_of(machine, &this)?);
        queue(machine, Command::Entity(child.as_entity()?, leave, IfMissing::Ignore))?;
        this
    }
    fn detach_all_children(this: &mut EntityCommands) -> &mut EntityCommands {
        chained(machine, this, EntityCommand::DetachChildren, IfMissing::Fail)?
    }
    fn commands(this: &mut EntityCommands) -> Commands {}

    /// Spawns a child.
    fn spawn(this: &mut ChildSpawnerCommands, bundle: T, parts: BundleOf<T>) -> EntityCommands {
        let parent = entity_of(machine, &this)?;
        spawn(machine, Some(parent), bundle_of(machine, &parts)?, &bundle)?
    }
    fn spawn_empty(this: &mut ChildSpawnerCommands) -> EntityCommands {
        let parent = entity_of(machine, &this)?;
        spawn_empty(machine, Some(parent))?
    }
    /// Returns the parent.
    fn target_entity(this: &ChildSpawnerCommands) -> Entity { this }
    fn commands(this: &mut ChildSpawnerCommands) -> Commands {}
};

pub const SECTION: Section = Section {
    title: "Commands",
    crate_name: "bevy",
    types: &[("ecs::system", COMMANDS), ("ecs::hierarchy", HIERARCHY)],
    functions: &[ON_COMMANDS, ON_ENTITY],
    formats: &[],
};
