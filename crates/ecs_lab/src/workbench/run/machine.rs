//! A running script's memory, and the limits on what it may do.

use std::{cmp::Ordering, collections::VecDeque, mem, sync::Arc};

use bevy::prelude::Entity;

use super::value::{Place, Value};
use crate::workbench::{
    fault::{Fault, Position},
    query::Freshness,
    slots::{Prepared, Stored},
    tree::{Command, Program},
    types::Kind,
};

/// How many steps a script's systems may take in one frame, between them.
const MOST_STEPS: usize = 1_500_000;
/// How many of the entities that it has spawned may be alive.
const MOST_SPAWNED: usize = 5_000;
/// How many numbers and the like one component or resource may hold.
const MOST_KEPT: usize = 10_000;
const MOST_LINES: usize = 200;

/// What all of a script's systems have in common.
#[derive(Default)]
pub struct Shared {
    pub steps: usize,
    pub spawned: Vec<Entity>,
    /// How many commands are being applied, one within another.
    pub nested_commands: usize,

    pub printed: VecDeque<String>,
    /// After one, no system of the script runs again.
    pub fault: Option<Fault>,
}

/// One of the script's `Commands`.
pub struct Queued<V> {
    pub at: Position,
    pub command: Command,
    pub entity: Entity,
    /// By definition, each with its value if it is to be inserted.
    pub components: Vec<(usize, Option<V>)>,
}

pub struct Machine<'a> {
    pub program: &'a Program,
    shared: &'a mut Shared,
    spawn: &'a mut dyn FnMut() -> Option<Entity>,
    /// The World's values that the script has pointers to, and then its variables.
    pub(super) stack: Vec<Value>,
    /// For each of those World's values, whether it has changed lately and whether in this run.
    tracked: Vec<(Freshness, bool)>,
    pub(super) queries: Vec<Arc<Vec<(Entity, Value)>>>,
    commands: Vec<Queued<Value>>,
    /// The place of the running function's first variable.
    pub(super) frame: usize,
    pub(super) depth: usize,
    /// Where a fault would be reported.
    pub at: Position,
}

impl<'a> Machine<'a> {
    pub fn new(
        program: &'a Program,
        shared: &'a mut Shared,
        spawn: &'a mut dyn FnMut() -> Option<Entity>,
    ) -> Self {
        let (stack, tracked, queries, commands) = Default::default();
        Self {
            program,
            shared,
            spawn,
            stack,
            tracked,
            queries,
            commands,
            frame: 0,
            depth: 0,
            at: Position::START,
        }
    }

    pub fn fault(&self, id: &'static str) -> Fault {
        self.at.fault(id, &[])
    }

    /// Whatever takes time or memory is paid for in steps.
    pub fn spend(&mut self, steps: usize) -> Result<(), Fault> {
        self.shared.steps = self.shared.steps.saturating_add(steps);
        if self.shared.steps > MOST_STEPS { Err(self.fault("script-endless")) } else { Ok(()) }
    }

    /// Takes in one of the World's values, and returns a pointer to it.
    pub fn add_place(&mut self, value: Value, freshness: Freshness) -> Value {
        self.stack.push(value);
        self.tracked.push((freshness, false));
        Value::Place(Place { root: self.stack.len() - 1, path: Vec::new() })
    }

    pub fn add_query(&mut self, rows: Vec<(Entity, Value)>) -> Value {
        self.queries.push(Arc::new(rows));
        Value::Query(self.queries.len() - 1)
    }

    /// Those of the World's values that have been borrowed mutably, by their places.
    pub fn written(&self) -> Vec<(usize, Value)> {
        let places = (0..self.tracked.len()).filter(|&place| self.tracked[place].1);
        places.map(|place| (place, self.stack[place].clone())).collect()
    }

    pub(super) fn freshness(&self, pointer: &Value) -> Freshness {
        let tracked =
            if let Value::Place(place) = pointer { self.tracked.get(place.root) } else { None };
        let (freshness, is_written) = tracked.copied().unwrap_or_default();
        Freshness { is_changed: freshness.is_changed || is_written, ..freshness }
    }

    /// Follows a pointer in order to write. As in Bevy, that alone counts as a change.
    pub(super) fn follow(&mut self, pointer: &Value) -> Result<Place, Fault> {
        let Value::Place(place) = pointer else {
            return Err(self.fault("script-dangling"));
        };
        if let Some((_, is_written)) = self.tracked.get_mut(place.root) {
            *is_written = true;
        }
        Ok(place.clone())
    }

    /// What a pointer points at. Any other value is itself.
    pub(super) fn read(&self, pointer: &Value) -> Result<Value, Fault> {
        let Value::Place(place) = pointer else {
            return Ok(pointer.clone());
        };
        let root = self.stack.get(place.root);
        let value = place.path.iter().fold(root, |value, &index| value?.parts().get(index));
        value.cloned().ok_or_else(|| self.fault("script-dangling"))
    }

    pub(super) fn get_mut(&mut self, place: &Place) -> Result<&mut Value, Fault> {
        let at = self.at;
        let mut value = self.stack.get_mut(place.root);
        for &index in &place.path {
            value = match value {
                Some(Value::Parts(_, parts)) => unshared(parts, self.shared).get_mut(index),
                _ => None,
            };
        }
        value.ok_or_else(|| at.fault("script-dangling", &[]))
    }

    pub(super) fn write(&mut self, pointer: &Value, value: Value) -> Result<Value, Fault> {
        let place = self.follow(pointer)?;
        Ok(mem::replace(self.get_mut(&place)?, value))
    }

    /// Changes the list that `pointer` points at.
    pub(super) fn change_list<T>(
        &mut self,
        pointer: &Value,
        change: impl FnOnce(&mut Vec<Value>) -> T,
    ) -> Result<T, Fault> {
        let Value::Parts(_, mut items) = self.write(pointer, Value::unit())? else {
            return Err(self.fault("script-dangling"));
        };
        let result = change(unshared(&mut items, self.shared));
        self.write(pointer, Value::Parts(0, items))?;
        Ok(result)
    }

    /// The order that `#[derive(PartialOrd)]` would give.
    pub(super) fn compare(&mut self, a: &Value, b: &Value) -> Result<Option<Ordering>, Fault> {
        self.spend(1)?;
        Ok(match (a, b) {
            (Value::Bool(a), Value::Bool(b)) => a.partial_cmp(b),
            (Value::Int(a, _), Value::Int(b, _)) => a.partial_cmp(b),
            (Value::Float(a, _), Value::Float(b, _)) => a.partial_cmp(b),
            (Value::Entity(a), Value::Entity(b)) => a.partial_cmp(b),
            (Value::Text(a), Value::Text(b)) => {
                self.spend(a.len() / 64)?;
                a.partial_cmp(b)
            }
            (Value::Opaque(a), Value::Opaque(b)) => {
                crate::world::values::are_equal(&**a, &**b).then_some(Ordering::Equal)
            }
            (Value::Parts(a, _), Value::Parts(b, _)) if a != b => a.partial_cmp(b),
            (Value::Parts(_, a), Value::Parts(_, b)) => {
                for (a, b) in a.iter().zip(b.iter()) {
                    let order = self.nested(|machine| machine.compare(a, b))?;
                    if order != Some(Ordering::Equal) {
                        return Ok(order);
                    }
                }
                a.len().partial_cmp(&b.len())
            }
            (Value::Place(_), _) | (_, Value::Place(_)) => {
                let (a, b) = (self.read(a)?, self.read(b)?);
                self.nested(|machine| machine.compare(&a, &b))?
            }
            _ => None,
        })
    }

    pub(super) fn are_equal(&mut self, a: &Value, b: &Value) -> Result<bool, Fault> {
        Ok(self.compare(a, b)? == Some(Ordering::Equal))
    }

    pub(super) fn print(&mut self, line: &str) {
        if self.shared.printed.len() == MOST_LINES {
            self.shared.printed.pop_front();
        }
        self.shared.printed.push_back(line.chars().take(1_000).collect());
    }

    /// `arguments` are the entity or the `Commands`, and then any bundle.
    pub(super) fn queue(
        &mut self,
        command: Command,
        definitions: &[usize],
        arguments: &[Value],
    ) -> Result<Value, Fault> {
        self.spend(40)?;
        let entity = if let Some(&Value::Entity(entity)) = arguments.first() {
            entity
        } else if command == Command::Trigger {
            Entity::PLACEHOLDER
        } else if self.shared.spawned.len() < MOST_SPAWNED
            && let Some(entity) = (self.spawn)()
        {
            self.shared.spawned.push(entity);
            entity
        } else {
            return Err(self
                .at
                .fault("script-too-many-entities", &[("count", &MOST_SPAWNED.to_string())]));
        };
        let mut values = arguments.iter().skip(1).cloned();
        let components =
            definitions.iter().map(|&definition| (definition, values.next())).collect();
        self.commands.push(Queued { at: self.at, command, entity, components });
        Ok(Value::Entity(entity))
    }

    pub fn take_commands(&mut self) -> Result<Vec<Queued<Prepared>>, Fault> {
        let mut prepared = Vec::new();
        for Queued { at, command, entity, components: values } in mem::take(&mut self.commands) {
            self.at = at;
            let mut components = Vec::new();
            for (definition, value) in values {
                components
                    .push((definition, value.map(|it| self.prepare(definition, it)).transpose()?));
            }
            prepared.push(Queued { at, command, entity, components });
        }
        Ok(prepared)
    }

    /// Checks that a value is small enough to outlast the run.
    pub fn keep(&mut self, value: Value) -> Result<Value, Fault> {
        let (mut waiting, mut size) = (vec![&value], 0);
        while let Some(value) = waiting.pop() {
            size += 1 + value.parts().len() + value.text().len();
            if size > 2 * MOST_KEPT {
                return Err(self
                    .at
                    .fault("script-too-large", &[("count", &MOST_KEPT.to_string())]));
            }
            waiting.extend(value.parts());
        }
        self.spend(size)?;
        Ok(value)
    }

    /// Makes a component or a resource ready for the World.
    pub fn prepare(&mut self, definition: usize, value: Value) -> Result<Prepared, Fault> {
        let (value, named) = (self.keep(value)?, Kind::Named(definition).plain());
        let definitions = &self.program.definitions;
        if definitions.get(definition).host.is_none() {
            return Ok(Prepared::Script(Stored {
                text: self.describe(&value, &named)?.into(),
                value,
            }));
        }
        definitions
            .to_concrete(&value, definition)
            .map(Prepared::Host)
            .ok_or_else(|| self.fault("script-cannot-copy"))
    }
}

/// Copies `parts` if they are shared, and counts the steps that takes.
fn unshared<'v>(parts: &'v mut Arc<Vec<Value>>, shared: &mut Shared) -> &'v mut Vec<Value> {
    if Arc::strong_count(parts) > 1 {
        shared.steps += parts.len();
    }
    Arc::make_mut(parts)
}
