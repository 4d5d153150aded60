//! A script's function as a real Bevy system.
//!
//! Its parameters are real queries with the access that the script wrote. Each run copies what they
//! match, walks the function over the copies, and writes back what was written. So a run that ends
//! in a fault has changed no value.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::{
    ecs::{
        query::FilteredAccess,
        resource::IS_RESOURCE,
        system::{ParamBuilder, QueryParamBuilder, ScheduleSystem, SystemChangeTick},
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
};

use super::{
    fault::{Fault, Position},
    query::{Freshness, Term},
    run::{Machine, Queued, Shared, Value},
    slots::{Prepared, Storage},
    tree::{Command, Parameter, Program},
};
use crate::world::is_the_apps_entity;

/// A program that has been given its places in one World.
pub struct Installed {
    pub program: Arc<Program>,
    /// By definition, for each component and resource.
    pub storage: Vec<Option<Storage>>,
    pub shared: Mutex<Shared>,
}

type Queries<'w, 's> = Vec<Query<'w, 's, FilteredEntityMut<'static, 'static>>>;

/// Where a value that the script may write came from.
enum Origin {
    World { query: usize, entity: Entity, definition: usize },
    Local(usize),
}

impl Installed {
    pub fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn storage(&self, definition: usize) -> Option<&Storage> {
        self.storage.get(definition)?.as_ref()
    }

    /// A resource is a query for the one entity that holds it.
    pub fn access(&self, parameter: &Parameter) -> Option<FilteredAccess> {
        let id = |definition| self.storage(definition).map_or(IS_RESOURCE, |storage| storage.id);
        match *parameter {
            Parameter::Query(ref data, ref filter) => {
                Some(Term::All(vec![data.clone(), filter.clone()]).access(&id))
            }
            Parameter::Resource { definition, is_mutable } => {
                let mut access =
                    if is_mutable { Term::Write(definition) } else { Term::Read(definition) }
                        .access(&id);
                access.and_with(IS_RESOURCE);
                Some(access)
            }
            Parameter::Local(_) | Parameter::Commands => None,
        }
    }

    pub fn build_system(self: &Arc<Self>, index: usize, world: &mut World) -> ScheduleSystem {
        let system = &self.program.systems[index];
        let parameters = || system.parameters.iter().map(|(_, parameter)| parameter);
        let query = |access: FilteredAccess| {
            QueryParamBuilder::new(move |builder: &mut QueryBuilder<FilteredEntityMut>| {
                builder.extend_access(access)
            })
        };
        let queries: Vec<_> = parameters().filter_map(|it| self.access(it)).map(query).collect();
        // Bevy places a sync point only after a system that has `Commands`.
        let commands =
            parameters().any(|it| matches!(it, Parameter::Commands)).then_some(ParamBuilder);

        let first_value = |parameter: &Parameter| match parameter {
            Parameter::Local(first) => first.clone(),
            _ => Value::unit(),
        };
        let mut locals: Vec<_> = parameters().map(first_value).collect();
        let installed = self.clone();
        let run =
            move |mut queries: Queries, mut commands: Vec<Commands>, ticks: SystemChangeTick| {
                let mut shared = installed.shared();
                if shared.fault.is_none() {
                    let run = Run {
                        installed: &installed,
                        queries: &mut queries,
                        ticks: &ticks,
                        origins: Vec::new(),
                    };
                    shared.fault =
                        run.call(index, &mut locals, commands.first_mut(), &mut shared).err();
                }
            };
        let state = (queries, Vec::from_iter(commands), ParamBuilder).build_state(world);
        Box::new(state.build_system(run).with_name(system.name.clone()))
    }

    /// Carries out one of a script's commands, at the sync point.
    fn apply(&self, world: &mut World, queued: Queued<Prepared>) {
        let is_reachable = is_the_apps_entity(world, queued.entity);
        let Some(mut entity) = world.get_entity_mut(queued.entity).ok().filter(|_| is_reachable)
        else {
            if queued.command != Command::TryDespawn {
                self.shared().fault.get_or_insert(queued.at.fault("script-no-such-entity", &[]));
            }
            return;
        };
        if matches!(queued.command, Command::Despawn | Command::TryDespawn) {
            return entity.despawn();
        }
        for (definition, value) in queued.components {
            match (self.storage(definition), value) {
                // An observer of the component before may have despawned it.
                _ if entity.is_despawned() => {}
                (Some(storage), Some(value)) => {
                    storage.insert(&mut entity, value, &self.program.definitions)
                }
                (Some(storage), None) => {
                    entity.remove_by_id(storage.id);
                }
                (None, _) => {}
            }
        }
    }
}

/// One run of one system.
struct Run<'a, 'w, 's> {
    installed: &'a Arc<Installed>,
    queries: &'a mut Queries<'w, 's>,
    ticks: &'a SystemChangeTick,
    /// One for each of the machine's first places.
    origins: Vec<Origin>,
}

impl Run<'_, '_, '_> {
    fn call(
        mut self,
        index: usize,
        locals: &mut [Value],
        mut commands: Option<&mut Commands>,
        shared: &mut Shared,
    ) -> Result<(), Fault> {
        let program = &*self.installed.program;
        let mut spawn = || commands.as_mut().map(|commands| commands.spawn_empty().id());
        let mut machine = Machine::new(program, shared, &mut spawn);
        let system = &program.systems[index];
        let arguments = self.arguments(&system.parameters, locals, &mut machine)?;
        machine.run(system.function, arguments)?;

        let mut writes = Vec::new();
        for (place, value) in machine.written() {
            match self.origins[place] {
                Origin::Local(index) => locals[index] = machine.keep(value)?,
                Origin::World { query, entity, definition } => {
                    writes.push((query, entity, definition, machine.prepare(definition, value)?));
                }
            }
        }
        let queued = machine.take_commands()?;

        for (query, entity, definition, value) in writes {
            if let (Ok(mut entity), Some(storage)) =
                (self.queries[query].get_mut(entity), self.installed.storage(definition))
            {
                storage.set(&mut entity, value, &program.definitions);
            }
        }
        if let Some(commands) = commands {
            for queued in queued {
                let installed = self.installed.clone();
                commands.queue(move |world: &mut World| installed.apply(world, queued));
            }
        }
        Ok(())
    }

    fn arguments(
        &mut self,
        parameters: &[(Position, Parameter)],
        locals: &[Value],
        machine: &mut Machine,
    ) -> Result<Vec<Value>, Fault> {
        let mut arguments = Vec::new();
        let mut query = 0;
        for (index, (at, parameter)) in parameters.iter().enumerate() {
            machine.at = *at;
            arguments.push(match parameter {
                Parameter::Commands => Value::unit(),
                Parameter::Local(_) => {
                    self.origins.push(Origin::Local(index));
                    machine.add_place(locals[index].clone(), default())
                }
                Parameter::Query(data, filter) => {
                    query += 1;
                    let rows = self.rows(query - 1, data, filter, machine)?;
                    machine.add_query(rows)
                }
                &Parameter::Resource { definition, .. } => {
                    query += 1;
                    let rows =
                        self.rows(query - 1, &Term::Write(definition), &Term::Entity, machine)?;
                    let name = &self.installed.program.definitions.get(definition).name;
                    rows.into_iter()
                        .next()
                        .ok_or_else(|| at.fault("script-no-resource", &[("name", name)]))?
                        .1
                }
            });
        }
        Ok(arguments)
    }

    fn rows(
        &mut self,
        query: usize,
        data: &Term,
        filter: &Term,
        machine: &mut Machine,
    ) -> Result<Vec<(Entity, Value)>, Fault> {
        let mut rows = Vec::new();
        for entity in self.queries[query].iter() {
            machine.spend(4)?;
            let mut row = Row {
                installed: self.installed,
                ticks: self.ticks,
                entity,
                query,
                origins: &mut self.origins,
            };
            if filter.mismatch(&|component| row.freshness(component)).is_none() {
                let item = row
                    .fetch(data, machine)
                    .ok_or_else(|| machine.at.fault("script-cannot-copy", &[]))?;
                rows.push((row.entity.id(), item));
            }
        }
        Ok(rows)
    }
}

struct Row<'a, 'w, 's> {
    installed: &'a Installed,
    ticks: &'a SystemChangeTick,
    entity: FilteredEntityRef<'w, 's>,
    query: usize,
    origins: &'a mut Vec<Origin>,
}

impl Row<'_, '_, '_> {
    fn freshness(&self, definition: usize) -> Option<Freshness> {
        let id = self.installed.storage(definition)?.id;
        let (last_run, this_run) = (self.ticks.last_run(), self.ticks.this_run());
        // A `With` gives no access to the ticks, and needs none.
        let ticks = self.entity.get_change_ticks_by_id(id);
        self.entity.contains_id(id).then(|| Freshness {
            is_added: ticks.is_some_and(|it| it.is_added(last_run, this_run)),
            is_changed: ticks.is_some_and(|it| it.is_changed(last_run, this_run)),
        })
    }

    fn fetch(&mut self, term: &Term, machine: &mut Machine) -> Option<Value> {
        let get = |definition| {
            self.installed
                .storage(definition)?
                .get(&self.entity, &self.installed.program.definitions)
        };
        Some(match *term {
            Term::Read(definition) => get(definition)?,
            Term::Write(definition) => {
                let place = machine.add_place(get(definition)?, self.freshness(definition)?);
                self.origins.push(Origin::World {
                    query: self.query,
                    entity: self.entity.id(),
                    definition,
                });
                place
            }
            Term::Has(definition) => Value::Bool(self.freshness(definition).is_some()),
            Term::Optional(ref inner) => {
                let is_there = inner.mismatch(&|component| self.freshness(component)).is_none();
                Value::option(if is_there { Some(self.fetch(inner, machine)?) } else { None })
            }
            Term::All(ref terms) => {
                Value::list(terms.iter().map(|it| self.fetch(it, machine)).collect::<Option<_>>()?)
            }
            _ => Value::Entity(self.entity.id()),
        })
    }
}
