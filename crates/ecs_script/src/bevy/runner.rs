//! One run of a script's function: it makes the arguments, calls the function, and keeps the results.

use std::{mem, sync::Arc};

use bevy::{ecs::change_detection::Tick, prelude::*};

use super::{
    budget::LocalsSize,
    host::{Effects, ScriptHost},
    instance::Instance,
    recording::SystemFunction,
    rows::Rows,
    systems::{Queries, WorldFacts},
};
use crate::{
    diagnostics::{Diagnostic, ErrorKind, Position},
    ir::*,
    library::ErrorValue,
    run::{ChangeFlags, Evaluated, Machine, Memory, ScriptState, Value},
};

/// Starting a run, and making each of its arguments, takes about this many steps.
const STEPS_PER_RUN: usize = 150;

/// A script's function, with what it keeps from one run to the next.
pub struct Runner {
    pub instance: Arc<Instance>,
    pub function: SystemFunction,
    /// The index of its first real query. Conditions that are joined share one real system.
    first_query: usize,
    /// The values of its `Local`s, from its first run on.
    locals: Option<Vec<Value>>,
    locals_size: LocalsSize,
    /// For each real query, the number of the first message that it has not read.
    cursors: Vec<usize>,
    /// If the function was skipped when its real system last ran, the tick at which it did last run.
    waiting_since: Option<Tick>,
}

/// What Bevy has handed to the real system.
pub struct Inputs<'a> {
    pub queries: &'a mut dyn Queries,
    pub world: WorldFacts<'a>,
    pub event: Option<Value>,
    pub spawn: Option<&'a mut dyn FnMut() -> Entity>,
}

/// Why a parameter has no value.
enum Unavailable {
    /// A `Single` or a `Populated` has the wrong number of matches.
    Skipped,
    Missing(DataId),
}

/// Where the value of a cell goes after the run.
enum Destination {
    Local(usize),
    /// `end` is the number of the message that follows those in the cell.
    Reader {
        real: usize,
        end: usize,
    },
    Writer {
        real: usize,
        id: DataId,
    },
}

impl Runner {
    pub fn new(instance: &Arc<Instance>, function: &SystemFunction, first_query: usize) -> Self {
        Self {
            instance: instance.clone(),
            function: function.clone(),
            first_query,
            locals: None,
            locals_size: LocalsSize::default(),
            cursors: vec![0; first_query + instance.accesses(&function.signature).len()],
            waiting_since: None,
        }
    }

    pub fn name(&self) -> String {
        self.instance.code.labels[self.function.id].name.clone()
    }

    /// Notes that the function has not run, so that it will still see the changes that it has missed.
    pub fn skip(&mut self, world: WorldFacts) {
        self.waiting_since.get_or_insert(world.last_run);
    }

    /// Returns what the function has returned, unless it was skipped or the script has had an error.
    pub fn run(&mut self, inputs: Inputs) -> (Option<Value>, Effects) {
        let instance = self.instance.clone();
        let mut state = instance.state();
        if state.error.is_some() || instance.is_stopped() {
            return (None, Effects::default());
        }
        let Inputs { queries, world, event, spawn } = inputs;
        let signature = self.function.signature.clone();
        let since = self.waiting_since.unwrap_or(world.last_run);
        let mut host = ScriptHost::new(&instance.converter);
        let loan_table = mem::take(&mut state.loan_table);
        host.rows = Some(Rows::new(&instance, queries, world, since, loan_table));
        host.spawn = spawn.map(|spawn| spawn as _);
        let result = state.wake(|state| self.call(&signature, event, &mut host, state));
        state.loan_table = host.rows.map(Rows::into_loan_table).unwrap_or_default();
        self.waiting_since = matches!(result, Ok(None)).then_some(since);
        let result = result.unwrap_or_else(|error| {
            state.error = Some(error);
            // The entities exist already, and must be known for the script's clean-up.
            state.spawned.append(&mut host.effects.spawned);
            host.effects.commands.clear();
            None
        });
        (result, host.effects)
    }

    fn call<'a>(
        &mut self,
        signature: &'a SystemSignature,
        event: Option<Value>,
        host: &mut ScriptHost<'a>,
        state: &mut ScriptState,
    ) -> Result<Option<Value>, Diagnostic> {
        let instance = self.instance.clone();
        let position = self.position();
        state
            .spend(STEPS_PER_RUN * (1 + signature.parameters.len()))
            .map_err(|error| error.at(position))?;
        let mut locals = match self.locals.take() {
            Some(locals) => locals,
            None => self.default_locals(state)?,
        };
        let Some(rows) = &mut host.rows else { return Ok(None) };
        let mut arguments = Arguments {
            instance: &instance,
            rows,
            memory: &mut state.memory,
            event,
            locals: &mut locals,
            cursors: &self.cursors,
            next_query: self.first_query,
            next_local: 0,
            destinations: Vec::new(),
        };
        let values = arguments.all(signature);
        let destinations = arguments.destinations;
        let result = values
            .and_then(|values| values.map(|values| self.evaluate(values, host, state)).transpose());

        let growth = instance.growth(&state.memory, host.effects.queued_values);
        let Some(rows) = &mut host.rows else { return result };
        self.deliver(destinations, &mut locals, rows, &mut state.memory);
        let given_back = rows.give_back(&mut state.memory, result.is_ok());
        self.locals_size.update(&instance, &locals, growth);
        self.locals = Some(locals);
        let result = result?;
        given_back
            .and_then(|()| instance.note_growth(state, growth))
            .map_err(|error| error.at(position))?;
        Ok(result)
    }

    /// One of the library's conditions has no place in the script, but where it was added.
    fn position(&self) -> Position {
        let label = &self.instance.code.labels[self.function.id];
        if label.source.is_empty() { self.function.position } else { label.position }
    }

    fn default_locals(&self, state: &mut ScriptState) -> Result<Vec<Value>, Diagnostic> {
        let leaves =
            self.function.signature.parameters.iter().flat_map(|(_, parameter)| parameter.leaves());
        let types = leaves
            .filter_map(|leaf| if let SystemParameter::Local(ty) = leaf { Some(ty) } else { None });
        let host = &mut ScriptHost::new(&self.instance.converter);
        Machine::new(&self.instance.code, host, state).run(|machine| {
            machine.position = self.position();
            types.map(|ty| machine.default_value(ty)).collect()
        })
    }

    /// Calls the function. As in Bevy, an `Err` that it returns is a fault.
    fn evaluate(
        &mut self,
        arguments: Vec<Value>,
        host: &mut ScriptHost,
        state: &mut ScriptState,
    ) -> Result<Value, Diagnostic> {
        let instance = self.instance.clone();
        Machine::new(&instance.code, host, state).run(|machine| {
            machine.position = self.position();
            let result = machine.call_closure(&mut self.function.value, arguments)?;
            if self.function.signature.result.kind != TypeKind::Result {
                return Ok(result);
            }
            result.as_result()?.map_err(|error| {
                let message =
                    error.as_opaque::<ErrorValue>().map_or("Err".to_owned(), ToString::to_string);
                ErrorKind::SystemFailed { name: self.name(), message }.into()
            })
        })
    }

    /// Takes the `Local`s and the messages out of their cells.
    fn deliver(
        &mut self,
        destinations: Vec<(usize, Destination)>,
        locals: &mut [Value],
        rows: &mut Rows,
        memory: &mut Memory,
    ) {
        for (cell, destination) in destinations {
            let value = memory.cells[cell].value.take();
            let messages = value.fields().unwrap_or_default();
            match destination {
                Destination::Local(index) => locals[index] = value,
                Destination::Reader { real, end } => {
                    self.cursors[real] = end.saturating_sub(messages.len())
                }
                Destination::Writer { .. } if messages.is_empty() => {}
                Destination::Writer { real, id } => {
                    let holder = rows
                        .holder(real)
                        .and_then(|holder| rows.real.write(real)?.get_inner(holder).ok());
                    let (Some(mut holder), Some(storage)) =
                        (holder, self.instance.storages.get(id))
                    else {
                        continue;
                    };
                    for message in messages {
                        storage.set(&mut holder, message.clone(), true, &self.instance.converter);
                    }
                }
            }
        }
    }
}

/// Makes the arguments of one run.
struct Arguments<'b, 'a> {
    instance: &'b Instance,
    rows: &'b mut Rows<'a>,
    memory: &'b mut Memory,
    event: Option<Value>,
    locals: &'b mut [Value],
    cursors: &'b [usize],
    next_query: usize,
    next_local: usize,
    destinations: Vec<(usize, Destination)>,
}

type Argument = Result<Value, Unavailable>;

impl<'a> Arguments<'_, 'a> {
    /// Returns `None` if the system is to be skipped.
    fn all(&mut self, signature: &'a SystemSignature) -> Result<Option<Vec<Value>>, Diagnostic> {
        let mut values = Vec::new();
        for &(position, ref parameter) in &signature.parameters {
            match self.make(parameter).map_err(|kind| Diagnostic { position, kind })? {
                Ok(value) => values.push(value),
                Err(Unavailable::Skipped) => return Ok(None),
                Err(Unavailable::Missing(id)) => {
                    return Err(self.instance.missing(id).at(position));
                }
            }
        }
        Ok(Some(values))
    }

    fn make(&mut self, parameter: &'a SystemParameter) -> Evaluated<Argument> {
        Ok(match *parameter {
            SystemParameter::Commands => Ok(Value::UNIT),
            SystemParameter::On(_) => self.event.take().ok_or(Unavailable::Skipped),
            SystemParameter::Optional(ref inner) => Ok(Value::option(self.make(inner)?.ok())),
            SystemParameter::Set(ref members) | SystemParameter::Group(ref members) => {
                let members = members
                    .iter()
                    .map(|member| self.make(member))
                    .collect::<Evaluated<Vec<_>>>()?;
                members.into_iter().collect::<Result<Vec<_>, _>>().map(Value::tuple)
            }
            SystemParameter::Local(_) => {
                let index = self.next_local;
                self.next_local += 1;
                let value = self.locals[index].take();
                Ok(self.cell(value, Destination::Local(index)))
            }
            SystemParameter::Query { ref data, ref filter, count } => {
                self.query(data, filter, count)?
            }
            SystemParameter::Res(id) => self.resource(id, QueryTerm::ReadWithTicks(id))?,
            SystemParameter::ResMut(id) => self.resource(id, QueryTerm::Write(id))?,
            SystemParameter::Unwrapped(id) => self.resource(id, QueryTerm::Read(id))?,
            SystemParameter::MessageReader(id) => self.reader(id).ok_or(Unavailable::Missing(id)),
            SystemParameter::MessageWriter(id) => {
                let real = self.take_query();
                let holder = self.rows.holder(real).ok_or(Unavailable::Missing(id));
                holder.map(|_| self.cell(Value::list(Vec::new()), Destination::Writer { real, id }))
            }
        })
    }

    fn take_query(&mut self) -> usize {
        let next = self.next_query + 1;
        mem::replace(&mut self.next_query, next)
    }

    fn cell(&mut self, value: Value, destination: Destination) -> Value {
        self.destinations.push((self.memory.cells.len(), destination));
        self.memory.add_cell(value, ChangeFlags::default())
    }

    fn query(
        &mut self,
        data: &'a QueryTerm,
        filter: &'a QueryTerm,
        count: MatchCount,
    ) -> Evaluated<Argument> {
        let real = self.take_query();
        let number = self.rows.open(real, data, filter);
        if count == MatchCount::Any {
            return Ok(Ok(Value::Handle(number)));
        }
        let value = match (count, self.rows.matches(self.memory, number, 2)?.fields()?) {
            (MatchCount::One, [entity]) => {
                self.rows.fetch(self.memory, number, entity.as_entity()?, true)?
            }
            (MatchCount::AtLeastOne, [_, ..]) => Some(Value::Handle(number)),
            _ => None,
        };
        Ok(value.ok_or(Unavailable::Skipped))
    }

    fn resource(&mut self, id: DataId, term: QueryTerm) -> Evaluated<Argument> {
        let real = self.take_query();
        Ok(self.rows.resource(self.memory, real, &term)?.ok_or(Unavailable::Missing(id)))
    }

    fn reader(&mut self, id: DataId) -> Option<Value> {
        let real = self.take_query();
        let slot = self.instance.storages.get(id)?.message_slot()?;
        let unread =
            (slot.read_from)(&self.rows.real.read(real)?.iter().next()?, self.cursors[real])?;
        self.memory.steps += 8 * unread.messages.len();
        Some(self.cell(Value::list(unread.messages), Destination::Reader { real, end: unread.end }))
    }
}
