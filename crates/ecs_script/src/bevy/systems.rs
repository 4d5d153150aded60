//! Turns a script's function into a real Bevy system.
//!
//! Its parameters are real queries with the access that the script wrote, so Bevy and any inspector
//! see what they would see of the compiled system.

use bevy::{
    ecs::{
        change_detection::Tick,
        component::Components,
        entity::Entities,
        query::FilteredAccess,
        system::{
            ParamBuilder, ParamSetBuilder, QueryParamBuilder, ScheduleSystem, SystemChangeTick,
            SystemState,
        },
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
};

use super::runner::{Inputs, Runner};
use crate::{ir::SystemParameter, run::Value};

pub type ReadQuery<'w, 's> = Query<'w, 's, FilteredEntityRef<'static, 'static>>;
pub type WriteQuery<'w, 's> = Query<'w, 's, FilteredEntityMut<'static, 'static>>;

/// The real queries of a system, numbered in the order of the script's parameters.
pub trait Queries {
    fn can_write(&self) -> bool;
    fn read(&mut self, index: usize) -> Option<ReadQuery<'_, '_>>;
    fn write(&mut self, index: usize) -> Option<WriteQuery<'_, '_>>;
}

/// The real parameters that any system may have, because they claim no access.
pub type FactParameters<'w> = (&'w Entities, &'w Components, SystemChangeTick);

#[derive(Clone, Copy)]
pub struct WorldFacts<'w> {
    pub entities: &'w Entities,
    pub components: &'w Components,
    pub last_run: Tick,
    pub this_run: Tick,
}

impl<'w> From<FactParameters<'w>> for WorldFacts<'w> {
    fn from((entities, components, ticks): FactParameters<'w>) -> Self {
        Self { entities, components, last_run: ticks.last_run(), this_run: ticks.this_run() }
    }
}

pub type QuerySet<'w, 's> = ParamSet<'w, 's, Vec<WriteQuery<'static, 'static>>>;

/// The third holds one `Commands` or none, since Bevy adds a sync point after a system that has any.
pub type Parameters<'w, 's> =
    (Vec<WriteQuery<'w, 's>>, Vec<QuerySet<'w, 's>>, Vec<Commands<'w, 's>>, FactParameters<'w>);

/// Where one of the numbered queries is among the real parameters.
#[derive(Clone, Copy)]
enum Route {
    Alone(usize),
    InSet { set: usize, member: usize },
}

struct SystemQueries<'a, 'w, 's> {
    routes: &'a [Route],
    alone: Vec<WriteQuery<'a, 'a>>,
    sets: Vec<QuerySet<'w, 's>>,
}

impl Queries for SystemQueries<'_, '_, '_> {
    fn can_write(&self) -> bool {
        true
    }

    fn read(&mut self, index: usize) -> Option<ReadQuery<'_, '_>> {
        self.write(index).map(Query::into_readonly)
    }

    #[inline(always)]
    fn write(&mut self, index: usize) -> Option<WriteQuery<'_, '_>> {
        Some(match *self.routes.get(index)? {
            Route::Alone(index) => self.alone.get_mut(index)?.reborrow(),
            Route::InSet { set, member } => self.sets.get_mut(set)?.get_mut(member),
        })
    }
}

/// The body of a real system or observer.
pub struct SystemBody {
    pub runner: Runner,
    routes: Vec<Route>,
}

impl SystemBody {
    /// Also builds the real parameters that the body will be run with.
    pub fn new(
        runner: Runner,
        world: &mut World,
    ) -> (Self, SystemState<Parameters<'static, 'static>>) {
        let query = |access: FilteredAccess| {
            QueryParamBuilder::new(move |builder: &mut QueryBuilder<FilteredEntityMut>| {
                builder.extend_access(access)
            })
        };
        let signature = &runner.function.signature;
        let mut routes = Vec::new();
        let mut alone = Vec::new();
        let mut sets = Vec::new();
        for parameter in signature.parameters.iter().flat_map(|(_, whole)| whole.members()) {
            let members: Vec<_> =
                runner.instance.accesses_of(parameter).into_iter().map(query).collect();
            if members.len() > 1 {
                routes.extend(
                    (0..members.len()).map(|member| Route::InSet { set: sets.len(), member }),
                );
                sets.push(ParamSetBuilder(members));
            } else if !members.is_empty() {
                routes.push(Route::Alone(alone.len()));
                alone.extend(members);
            }
        }
        let has_commands =
            signature.has_parameter(|parameter| matches!(parameter, SystemParameter::Commands));
        let commands = Vec::from_iter(has_commands.then_some(ParamBuilder));
        let parameters = (alone, sets, commands, ParamBuilder).build_state(world);
        (Self { runner, routes }, parameters)
    }

    /// Calls the function, and then queues its commands.
    pub fn run(
        &mut self,
        event: Option<Value>,
        alone: Vec<WriteQuery>,
        sets: Vec<QuerySet>,
        mut commands: Vec<Commands>,
        facts: FactParameters,
    ) {
        let queries = &mut SystemQueries { routes: &self.routes, alone, sets };
        let mut spawn = commands.first_mut().map(|commands| || commands.spawn_empty().id());
        let spawn = spawn.as_mut().map(|spawn| spawn as &mut dyn FnMut() -> Entity);
        let (_, effects) = self.runner.run(Inputs { queries, world: facts.into(), event, spawn });
        if let Some(commands) = commands.first_mut().filter(|_| !effects.commands.is_empty()) {
            let instance = self.runner.instance.clone();
            let queued = effects.commands;
            commands.queue(move |world: &mut World| instance.apply_commands(world, queued));
        }
    }
}

pub fn make_system(runner: Runner, world: &mut World) -> ScheduleSystem {
    let name = runner.name();
    let (mut body, parameters) = SystemBody::new(runner, world);
    let run = move |alone: Vec<WriteQuery>,
                    sets: Vec<QuerySet>,
                    commands: Vec<Commands>,
                    facts: FactParameters| {
        body.run(None, alone, sets, commands, facts);
    };
    Box::new(parameters.build_system(run).with_name(name))
}
