//! Turns a script's function into a real observer, and triggers a script's events.
//!
//! Two real types carry all of the events. Each says which of the script's types it holds, and an
//! observer passes over those that it does not wait for.

use std::sync::Arc;

use bevy::{ecs::system::FunctionSystem, prelude::*};

use super::{
    instance::Instance,
    recording::SystemFunction,
    runner::Runner,
    systems::{FactParameters, QuerySet, SystemBody, WriteQuery},
};
use crate::{
    diagnostics::ErrorKind,
    ir::{self, DataId, Definitions, LifecycleEvent, Role, Type, TypeKind, VariantIndex},
    run::{Evaluated, Value},
};

/// Bevy takes about this many steps to start an observer that then has nothing to do.
const STEPS_PER_GLANCE: usize = 60;

#[derive(Event)]
struct ScriptEvent {
    id: DataId,
    value: Value,
}

#[derive(EntityEvent)]
struct ScriptEntityEvent {
    entity: Entity,
    id: DataId,
    value: Value,
}

/// Marks the entity of an observer that a script has added, and may therefore despawn.
#[derive(Component)]
pub struct ScriptObserver;

/// Returns the entity that an event is about: its field `entity`, or else its first `Entity`.
pub fn target_of(definitions: &Definitions, ty: &Type, event: &Value) -> Evaluated<Entity> {
    let fields = definitions.fields_of(ty, VariantIndex::FIRST);
    let named = fields.iter().position(|field| field.name == "entity");
    let index = named.or_else(|| fields.iter().position(|field| field.ty.kind == TypeKind::Entity));
    index.map_or_else(|| Value::wrong_kind("EntityEvent"), |index| event.item(index)?.as_entity())
}

impl Instance {
    pub fn trigger(&self, world: &mut World, id: DataId, value: Value) -> Result<(), ErrorKind> {
        let definitions = &self.code.definitions;
        if self.is_entity_event(id) {
            let entity =
                target_of(definitions, &definitions.data[id].ty, &value).map_err(|error| *error)?;
            world.trigger(ScriptEntityEvent { entity, id, value });
        } else {
            world.trigger(ScriptEvent { id, value });
        }
        Ok(())
    }

    fn is_entity_event(&self, id: DataId) -> bool {
        self.code
            .definitions
            .data_definition(id)
            .is_some_and(|definition| definition.role == Some(Role::EntityEvent))
    }
}

/// Makes the observer that the function's `On` parameter asks for.
pub fn make_observer(
    instance: &Arc<Instance>,
    function: &SystemFunction,
    world: &mut World,
) -> Option<Observer> {
    fn about(entity: Entity) -> Option<Value> {
        Some(Value::tuple([Value::Entity(entity)]))
    }
    let runner = Runner::new(instance, function, 0);
    Some(match function.signature.trigger()? {
        ir::Trigger::Event(id) if instance.is_entity_event(id) => {
            observe(runner, world, move |on: &ScriptEntityEvent| {
                (on.id == id).then(|| on.value.clone())
            })
        }
        ir::Trigger::Event(id) => {
            observe(runner, world, move |on: &ScriptEvent| (on.id == id).then(|| on.value.clone()))
        }
        ir::Trigger::Lifecycle { event, component } => {
            let observer = match event {
                LifecycleEvent::Add => observe(runner, world, |on: &Add| about(on.entity)),
                LifecycleEvent::Insert => observe(runner, world, |on: &Insert| about(on.entity)),
                LifecycleEvent::Remove => observe(runner, world, |on: &Remove| about(on.entity)),
                LifecycleEvent::Despawn => observe(runner, world, |on: &Despawn| about(on.entity)),
            };
            observer.with_component(instance.component_id(component)?)
        }
    })
}

/// A `RemovedComponents` reads a queue of messages. If `queue` is one, this makes the observer that fills it.
pub fn watch_removals(instance: &Arc<Instance>, queue: DataId) -> Option<Observer> {
    let definitions = &instance.code.definitions;
    let ty = &definitions.data[queue].ty;
    if definitions.library_type("bevy", "RemovedComponents") != Some(ty.kind) {
        return None;
    }
    let component = instance.component_id(definitions.find_data(&ty.inner())?)?;
    let instance = instance.clone();
    let observer = Observer::new(move |on: On<Remove>, mut commands: Commands| {
        let instance = instance.clone();
        let entity = Value::Entity(on.entity);
        commands.queue(move |world: &mut World| {
            instance.write_message(world, queue, entity).ok();
        });
    });
    Some(observer.with_component(component))
}

fn observe<E: Event>(
    runner: Runner,
    world: &mut World,
    value_of: impl Fn(&E) -> Option<Value> + Send + Sync + 'static,
) -> Observer {
    let name = runner.name();
    let (mut body, parameters) = SystemBody::new(runner, world);
    let run = move |on: On<E>,
                    alone: Vec<WriteQuery>,
                    sets: Vec<QuerySet>,
                    commands: Vec<Commands>,
                    facts: FactParameters| {
        match value_of(on.event()) {
            Some(event) => body.run(Some(event), alone, sets, commands, facts),
            None => {
                body.runner.skip(facts.into());
                body.runner.instance.state().steps += STEPS_PER_GLANCE;
            }
        }
    };
    let system: FunctionSystem<_, On<'static, 'static, E>, (), _> =
        parameters.build_system_with_input(run);
    Observer::new(system.with_name(name))
}
