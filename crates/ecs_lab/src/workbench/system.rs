//! A script's function as a real Bevy system, run condition or observer.
//!
//! Its parameters are real queries with the access that the script wrote.

use std::sync::Arc;

use bevy::{
    ecs::{
        query::FilteredAccess,
        schedule::BoxedCondition,
        system::{
            FunctionSystem, ParamBuilder, QueryParamBuilder, ScheduleSystem, SystemChangeTick,
            SystemState,
        },
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
};

use super::{
    call::{Call, Outcome},
    installed::Installed,
    run::Value,
    tree::{Parameter, ScriptSystem, Trigger},
    types::Lifecycle,
};

type Queries<'w, 's> = Vec<Query<'w, 's, FilteredEntityMut<'static, 'static>>>;
type ReadOnlyQuery<'w, 's> = Query<'w, 's, FilteredEntityRef<'static, 'static>>;
pub type Parameters =
    SystemState<(Queries<'static, 'static>, Vec<Commands<'static, 'static>>, SystemChangeTick)>;

/// What a system keeps from run to run.
pub struct Body {
    installed: Arc<Installed>,
    system: Arc<ScriptSystem>,
    /// By parameter: a `Local`'s value, or how far a `MessageReader` has read.
    locals: Vec<Value>,
}

impl Body {
    fn new(installed: &Arc<Installed>, system: &Arc<ScriptSystem>) -> Self {
        let first_value = |(_, parameter): &(_, Parameter)| match parameter {
            Parameter::Local(first) => first.clone(),
            _ => Value::size(0),
        };
        Self {
            installed: installed.clone(),
            system: system.clone(),
            locals: system.parameters.iter().map(first_value).collect(),
        }
    }

    fn accesses(&self) -> impl Iterator<Item = FilteredAccess> {
        self.system.parameters.iter().filter_map(|(_, parameter)| self.installed.access(parameter))
    }

    fn parameters(&self, world: &mut World) -> Parameters {
        let query = |access| {
            QueryParamBuilder::new(move |builder: &mut QueryBuilder<FilteredEntityMut>| {
                builder.extend_access(access)
            })
        };
        // Bevy places a sync point only after a system that has `Commands`.
        let has_commands =
            self.system.parameters.iter().any(|it| matches!(it.1, Parameter::Commands));
        (
            Vec::from_iter(self.accesses().map(query)),
            Vec::from_iter(has_commands.then_some(ParamBuilder)),
            ParamBuilder,
        )
            .build_state(world)
    }

    /// Returns nothing if the script has had a fault, in this call or before.
    fn call(
        &mut self,
        entities: Vec<Vec<FilteredEntityRef>>,
        event: Option<Value>,
        commands: Option<&mut Commands>,
        ticks: &SystemChangeTick,
    ) -> Option<Outcome> {
        let mut shared = self.installed.shared();
        if shared.fault.is_some() {
            return None;
        }
        let call =
            Call { installed: &self.installed, entities, event, ticks, locals: &mut self.locals };
        call.run(&self.system, commands, &mut shared)
            .map_err(|fault| shared.fault = Some(fault))
            .ok()
    }

    fn run(
        &mut self,
        event: Option<Value>,
        mut queries: Queries,
        mut commands: Vec<Commands>,
        ticks: SystemChangeTick,
    ) {
        let entities = queries.iter().map(|query| query.iter().collect()).collect();
        let Some(Outcome { writes, queued, .. }) =
            self.call(entities, event, commands.first_mut(), &ticks)
        else {
            return;
        };
        for write in writes {
            if let (Ok(mut entity), Some(storage)) = (
                queries[write.query].get_mut(write.entity),
                self.installed.storage(write.definition),
            ) {
                storage.set(&mut entity, write.value, &self.installed.program.definitions);
            }
        }
        if let Some(commands) = commands.first_mut() {
            for queued in queued {
                let installed = self.installed.clone();
                commands.queue(move |world: &mut World| installed.apply(world, queued));
            }
        }
    }
}

pub fn build_system(
    installed: &Arc<Installed>,
    system: &Arc<ScriptSystem>,
    world: &mut World,
) -> ScheduleSystem {
    let mut body = Body::new(installed, system);
    let parameters = body.parameters(world);
    let run = move |queries: Queries, commands: Vec<Commands>, ticks: SystemChangeTick| {
        body.run(None, queries, commands, ticks)
    };
    Box::new(parameters.build_system(run).with_name(system.name.clone()))
}

pub fn build_condition(
    installed: &Arc<Installed>,
    (system, is_negated): &(Arc<ScriptSystem>, bool),
    world: &mut World,
) -> BoxedCondition {
    let (mut body, is_negated) = (Body::new(installed, system), *is_negated);
    let mut accesses = Vec::from_iter(body.accesses()).into_iter();
    let mut query = || {
        let access = accesses.next().unwrap_or_else(FilteredAccess::matches_nothing);
        QueryParamBuilder::new(move |builder: &mut QueryBuilder<FilteredEntityRef>| {
            builder.extend_access(access)
        })
    };
    let parameters = (query(), query(), query(), ParamBuilder).build_state(world);
    let ask =
        move |a: ReadOnlyQuery, b: ReadOnlyQuery, c: ReadOnlyQuery, ticks: SystemChangeTick| {
            let entities = [&a, &b, &c].map(|query| query.iter().collect()).into();
            body.call(entities, None, None, &ticks)
                .is_some_and(|it| it.result.is_true() != is_negated)
        };
    let name = if is_negated { format!("not({})", system.name) } else { system.name.clone() };
    Box::new(parameters.build_system(ask).with_name(name))
}

pub fn build_observer(
    installed: &Arc<Installed>,
    system: &Arc<ScriptSystem>,
    world: &mut World,
) -> Option<Observer> {
    let body = Body::new(installed, system);
    let parameters = body.parameters(world);
    fn about(entity: Entity) -> Value {
        Value::list(vec![Value::Entity(entity)])
    }
    match system.parameters.first()?.1 {
        Parameter::On(Trigger::Event(event)) => {
            Some((installed.event_slot(event)?.observe)(parameters, body))
        }
        Parameter::On(Trigger::Lifecycle(event, component)) => {
            let observer = match event {
                Lifecycle::Add => observer(parameters, body, |event: &Add| about(event.entity)),
                Lifecycle::Insert => {
                    observer(parameters, body, |event: &Insert| about(event.entity))
                }
                Lifecycle::Remove => {
                    observer(parameters, body, |event: &Remove| about(event.entity))
                }
            };
            Some(observer.with_component(installed.storage(component)?.id))
        }
        _ => None,
    }
}

pub fn observer<E: Event>(
    parameters: Parameters,
    mut body: Body,
    value_of: fn(&E) -> Value,
) -> Observer {
    let name = body.system.name.clone();
    let run =
        move |on: On<E>, queries: Queries, commands: Vec<Commands>, ticks: SystemChangeTick| {
            body.run(Some(value_of(on.event())), queries, commands, ticks);
        };
    let system: FunctionSystem<_, On<'static, 'static, E>, (), _> =
        parameters.build_system_with_input(run);
    Observer::new(system.with_name(name))
}
