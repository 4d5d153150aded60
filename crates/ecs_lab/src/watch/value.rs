//! One watched value, and its history.

use std::{collections::VecDeque, sync::Arc};

use bevy::{ecs::change_detection::Tick, prelude::*, reflect::ReflectRef};
use ecs_script::{ScriptField, reflection, script_fields};

use super::{Author, Condition, Counter};
use crate::{
    data_kind::{DataKind, Role},
    world::{Effect, Value, describe, describe_pair, new_messages},
};

/// How many changes a watch remembers.
const MAX_ENTRIES: usize = 600;
/// How many of a value's fields can be plotted or given a condition.
const MAX_FIELDS: usize = 16;

#[derive(Clone, PartialEq)]
pub enum Target {
    /// A component of an entity. A resource, or a queue of messages, is on an entity of its own.
    Value(Entity, DataKind),
    /// How many entities have a component, or match a query.
    Count(Counter),
}

pub struct Watch {
    pub target: Target,
    pub title: String,
    /// The oldest change comes first.
    pub history: VecDeque<Entry>,
    /// The fields that the value had when it was last there.
    pub fields: Vec<Field>,
    /// The index of the field that is plotted, and that the condition is about.
    pub chosen_field: usize,
    pub pauses_at_change: bool,
    /// The lab pauses at the change that makes this true.
    pub condition: Option<Condition>,
    pub(super) observer: Option<Entity>,
    value: Option<Value>,
    tick: Option<Tick>,
}

pub struct Entry {
    pub frame: usize,
    pub author: Author,
    pub effect: Effect,
    /// The fields of the value after the change.
    pub fields: Vec<Field>,
}

/// An innermost part of a value, such as `translation.x`.
#[derive(Clone)]
pub struct Field {
    /// It is empty for a value that has no parts.
    pub path: String,
    pub text: String,
}

impl Field {
    pub fn number(&self) -> Option<f64> {
        self.text.parse().ok()
    }
}

/// What a sample has found, when it is not what the last one found.
pub(super) struct Update {
    pub tick: Option<Tick>,
    value: Option<Value>,
    fields: Vec<Field>,
}

impl Watch {
    pub(super) fn new(world: &World, target: Target, title: String) -> Self {
        let mut watch = Self {
            target,
            title,
            history: VecDeque::new(),
            fields: Vec::new(),
            chosen_field: 0,
            pauses_at_change: false,
            condition: None,
            observer: None,
            value: None,
            tick: None,
        };
        if let Some(Update { tick, value, fields }) = watch.read(world) {
            (watch.tick, watch.value, watch.fields) = (tick, value, fields);
        }
        watch
    }

    fn is_message(&self) -> bool {
        matches!(&self.target, Target::Value(_, kind) if kind.role == Role::Message)
    }

    /// Returns `None`, at little cost, if nothing has written the value since the last sample.
    pub(super) fn read(&mut self, world: &World) -> Option<Update> {
        match self.target {
            Target::Value(entity, ref kind) => self.read_value(world, entity, kind),
            Target::Count(ref mut counter) => {
                let count = counter.count(world);
                self.read_count(count)
            }
        }
    }

    fn read_value(&self, world: &World, entity: Entity, kind: &DataKind) -> Option<Update> {
        let ticks =
            world.get_entity(entity).ok().and_then(|entity| entity.get_change_ticks_by_id(kind.id));
        let Some(tick) = ticks.map(|ticks| ticks.changed) else {
            // `World::resource_scope` takes a resource away for a moment, and that is no change.
            let is_removed = self.value.is_some() && kind.is_component();
            return is_removed.then_some(Update { tick: None, value: None, fields: Vec::new() });
        };
        if self.tick == Some(tick) {
            return None;
        }
        let registry = world.resource::<AppTypeRegistry>().read();
        let copy = kind.reflect(world, entity).and_then(|live| reflection::copy(live, &registry));
        let mut fields = Vec::new();
        if let Some(parts) = script_fields(world, entity, kind.id) {
            fields.extend(parts.into_iter().flat_map(split_vector).take(MAX_FIELDS));
        } else if let Some(copy) = copy.as_ref().filter(|_| !self.is_message() && !kind.is_marker) {
            flatten(copy.as_partial_reflect(), "", &mut fields);
        }
        let value = copy.map_or(Value::Unknown(tick), |copy| Value::Reflected(copy.into()));
        Some(Update { tick: Some(tick), value: Some(value), fields })
    }

    fn read_count(&self, count: u32) -> Option<Update> {
        let last = self.value.as_ref().and_then(Value::reflected);
        (last.and_then(|last| last.downcast_ref()) != Some(&count)).then(|| Update {
            tick: None,
            value: Some(Value::Reflected(Arc::new(count))),
            fields: vec![Field { path: String::new(), text: count.to_string() }],
        })
    }

    /// Adds the change to the history, and returns whether it is one to pause at.
    pub(super) fn record(&mut self, update: Update, frame: usize, author: Author) -> bool {
        let effects = self.effects(update.value.as_ref(), &author);
        let holds = |fields: &[Field]| match (&self.condition, fields.get(self.chosen_field)) {
            (Some(condition), Some(field)) => condition.holds_for(field),
            _ => false,
        };
        let is_hit = (self.pauses_at_change && !effects.is_empty())
            || (holds(&update.fields) && !holds(&self.fields));

        for effect in effects {
            let fields = update.fields.clone();
            self.history.push_back(Entry { frame, author: author.clone(), effect, fields });
        }
        self.history.drain(..self.history.len().saturating_sub(MAX_ENTRIES));
        if update.value.is_some() {
            self.fields = update.fields;
        }
        self.tick = update.tick;
        self.value = update.value;
        is_hit
    }

    /// A write that leaves the value equal has no effect, and each new message is one.
    fn effects(&self, new: Option<&Value>, author: &Author) -> Vec<Effect> {
        let (old, new) = match (&self.value, new) {
            (Some(old), Some(new)) => (old, new),
            (_, None) => return vec![Effect::Removed],
            (None, Some(new)) => {
                let text = new.reflected().map(|new| describe(new.as_partial_reflect()));
                return vec![Effect::Added(text.unwrap_or_default())];
            }
        };
        if self.is_message() {
            // Bevy also writes to the queue, when it drops the old messages.
            let is_cleanup =
                matches!(author, Author::System(name) if name == "message_update_system");
            let messages = if is_cleanup { Vec::new() } else { new_messages(old, new) };
            return messages.into_iter().map(Effect::Message).collect();
        }
        match (old.reflected(), new.reflected()) {
            (Some(old), Some(new)) if reflection::are_equal(old, new) => Vec::new(),
            (Some(old), Some(new)) => {
                vec![Effect::Changed(describe_pair(
                    old.as_partial_reflect(),
                    new.as_partial_reflect(),
                ))]
            }
            _ => vec![Effect::Written],
        }
    }
}

/// A script gives its fields as text. This makes one such as `Vec2(1.0, 2.0)` into a field for each axis.
fn split_vector(ScriptField { name, text }: ScriptField) -> Vec<Field> {
    let inside = |start| text.strip_prefix(start)?.strip_suffix(')');
    let Some(numbers) = ["Vec2(", "Vec3(", "IVec2("].into_iter().find_map(inside) else {
        return vec![Field { path: name, text }];
    };
    let field = |(number, axis): (&str, char)| Field {
        path: format!("{name}.{axis}"),
        text: number.to_owned(),
    };
    numbers.split(", ").zip(['x', 'y', 'z']).map(field).collect()
}

/// Lists the innermost fields of `value`. An enum or a collection counts as one.
fn flatten(value: &dyn PartialReflect, path: &str, fields: &mut Vec<Field>) {
    let text = match value.reflect_ref() {
        ReflectRef::Struct(_) | ReflectRef::TupleStruct(_) | ReflectRef::Tuple(_) => {
            let is_wrapper = reflection::parts(value).nth(1).is_none();
            for (index, part) in reflection::parts(value).enumerate() {
                let name = part.name.map_or_else(|| index.to_string(), str::to_owned);
                let path = if is_wrapper { path.to_owned() } else { format!("{path}.{name}") };
                flatten(part.value, path.trim_start_matches('.'), fields);
            }
            return;
        }
        // Unlike `describe`, this does not round a number.
        ReflectRef::Opaque(_) => format!("{value:?}"),
        _ => describe(value),
    };
    if fields.len() < MAX_FIELDS {
        fields.push(Field { path: path.to_owned(), text });
    }
}
