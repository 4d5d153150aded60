//! One run of one system. It copies what the queries match, walks the function over the copies, and
//! says what was written. So a run that ends in a fault has changed no value.

use bevy::{
    ecs::{system::SystemChangeTick, world::FilteredEntityRef},
    prelude::*,
};

use super::{
    fault::Fault,
    installed::Installed,
    query::{Freshness, Term},
    run::{Machine, Queued, Shared, Value},
    slots::Prepared,
    tree::{Parameter, ScriptSystem},
};

pub struct Call<'a, 'w, 's> {
    pub installed: &'a Installed,
    /// What each real query matches. Every parameter that has access is one.
    pub entities: Vec<Vec<FilteredEntityRef<'w, 's>>>,
    pub event: Option<Value>,
    pub ticks: &'a SystemChangeTick,
    pub locals: &'a mut [Value],
}

pub struct Outcome {
    pub result: Value,
    pub writes: Vec<Write>,
    pub queued: Vec<Queued<Prepared>>,
}

pub struct Write {
    pub query: usize,
    pub entity: Entity,
    pub definition: usize,
    pub value: Prepared,
}

/// Where a value that the script may write came from.
enum Origin {
    World {
        query: usize,
        entity: Entity,
        definition: usize,
    },
    /// A list, for the messages that it writes.
    Writer {
        query: usize,
        entity: Entity,
        definition: usize,
    },
    /// A list of the unread messages, and the number of the one after them.
    Reader {
        parameter: usize,
        end: usize,
    },
    Local(usize),
}

impl Call<'_, '_, '_> {
    pub fn run(
        self,
        system: &ScriptSystem,
        mut commands: Option<&mut Commands>,
        shared: &mut Shared,
    ) -> Result<Outcome, Fault> {
        let mut spawn = || commands.as_mut().map(|commands| commands.spawn_empty().id());
        let mut machine = Machine::new(&self.installed.program, shared, &mut spawn);
        // One for each of the machine's first places.
        let mut origins = Vec::new();
        let (mut arguments, mut query) = (Vec::new(), 0);
        for (index, (at, parameter)) in system.parameters.iter().enumerate() {
            machine.at = *at;
            arguments.push(self.argument(index, parameter, query, &mut origins, &mut machine)?);
            query += usize::from(!matches!(
                parameter,
                Parameter::Commands | Parameter::Local(_) | Parameter::On(_)
            ));
        }
        let result = machine.run(system.function, arguments)?;

        let mut writes = Vec::new();
        for (place, value) in machine.written() {
            match origins[place] {
                Origin::Local(index) => self.locals[index] = machine.keep(value)?,
                Origin::Reader { parameter, end } => {
                    self.locals[parameter] = Value::size(end.saturating_sub(value.parts().len()))
                }
                Origin::World { query, entity, definition } => {
                    writes.push(Write {
                        query,
                        entity,
                        definition,
                        value: machine.prepare(definition, value)?,
                    });
                }
                Origin::Writer { query, entity, definition } => {
                    for message in machine.keep(value)?.parts() {
                        writes.push(Write {
                            query,
                            entity,
                            definition,
                            value: machine.prepare(definition, message.clone())?,
                        });
                    }
                }
            }
        }
        Ok(Outcome { result, writes, queued: machine.take_commands()? })
    }

    fn argument(
        &self,
        index: usize,
        parameter: &Parameter,
        query: usize,
        origins: &mut Vec<Origin>,
        machine: &mut Machine,
    ) -> Result<Value, Fault> {
        let at = machine.at;
        let missing = |definition| {
            at.fault(
                "script-no-resource",
                &[("name", &self.installed.program.definitions.get(definition).name)],
            )
        };
        Ok(match *parameter {
            Parameter::Commands => Value::unit(),
            Parameter::On(_) => self.event.clone().unwrap_or_else(Value::unit),
            Parameter::Local(_) => {
                origins.push(Origin::Local(index));
                machine.add_place(self.locals[index].clone(), default())
            }
            Parameter::Query(ref data, ref filter) => {
                let rows = self.rows(query, [data, filter], origins, machine)?;
                machine.add_query(rows)
            }
            Parameter::Resource { definition, .. } => {
                let rows =
                    self.rows(query, [&Term::Write(definition), &Term::Entity], origins, machine)?;
                rows.into_iter().next().ok_or_else(|| missing(definition))?.1
            }
            Parameter::Messages { definition, is_writer } => {
                let holder = self.entities[query].first().ok_or_else(|| missing(definition))?;
                if is_writer {
                    origins.push(Origin::Writer { query, entity: holder.id(), definition });
                    return Ok(machine.add_place(Value::unit(), default()));
                }
                let slot = self.installed.storage(definition).and_then(|it| it.messages());
                let unread =
                    slot.and_then(|slot| (slot.unread)(holder, self.locals[index].index()));
                let (unread, end) = unread.ok_or_else(|| missing(definition))?;
                machine.spend(unread.len())?;
                origins.push(Origin::Reader { parameter: index, end });
                machine.add_place(Value::list(unread), default())
            }
        })
    }

    fn rows(
        &self,
        query: usize,
        [data, filter]: [&Term; 2],
        origins: &mut Vec<Origin>,
        machine: &mut Machine,
    ) -> Result<Vec<(Entity, Value)>, Fault> {
        let mut rows = Vec::new();
        for &entity in &self.entities[query] {
            machine.spend(4)?;
            let mut row =
                Row { installed: self.installed, ticks: self.ticks, entity, query, origins };
            if filter.mismatch(&|component| row.freshness(component)).is_none() {
                let item = row
                    .fetch(data, machine)
                    .ok_or_else(|| machine.at.fault("script-cannot-copy", &[]))?;
                rows.push((entity.id(), item));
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
