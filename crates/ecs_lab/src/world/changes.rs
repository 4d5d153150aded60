//! The difference between two snapshots.

use std::{fmt, mem::discriminant, sync::Arc};

use bevy::{prelude::*, reflect::GetPath};
use ecs_script::reflection::{is_host_type, parts};

use super::{
    Snapshot, View,
    describe::{describe, describe_pair},
    snapshot::{Value, join},
};
use crate::data_kind::{DataKind, Role, short_name};

/// One thing that happened to one entity, resource or observer.
///
/// It prints as `ball Speed: 1.00 -> 2.00`.
#[derive(Clone)]
pub struct Change {
    /// The entity that it happened to. A resource has none.
    pub entity: Option<Entity>,
    pub(crate) subject: String,
    pub(crate) effect: Effect,
}

#[derive(Clone)]
pub enum Effect {
    Spawned,
    Despawned,
    /// A component was added with this value, which for a marker is empty.
    Added(String),
    Removed,
    /// The value changed from the first text to the second.
    Changed([String; 2]),
    /// Written to, and perhaps changed: its type is not reflected.
    Written,
    /// A message was written, with its value if that is known.
    Message(String),
    /// An observer was triggered.
    Triggered,
}

/// The changes of one sort, such as every `Position` that moved.
#[derive(Clone)]
pub struct ChangeGroup {
    pub title: String,
    pub kind: Option<DataKind>,
    pub count: usize,
    /// The first few changes. There is always at least one.
    pub examples: Vec<Change>,
}

#[derive(Clone, Default)]
pub struct Changes {
    /// Spawns and despawns, then components, resources and messages, then observers.
    pub groups: Vec<ChangeGroup>,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ", self.subject)?;
        match &self.effect {
            Effect::Spawned => write!(f, "spawned"),
            Effect::Despawned => write!(f, "despawned"),
            Effect::Added(value) if value.is_empty() => write!(f, "added"),
            Effect::Added(value) => write!(f, "added as {value}"),
            Effect::Removed => write!(f, "removed"),
            Effect::Changed([old, new]) => write!(f, "{old} -> {new}"),
            Effect::Written => write!(f, "written"),
            Effect::Message(value) if value.is_empty() => write!(f, "written"),
            Effect::Message(value) => write!(f, "written as {value}"),
            Effect::Triggered => write!(f, "triggered"),
        }
    }
}

impl Changes {
    /// What has changed, with at most `max_examples` of each group kept as text.
    pub fn between(
        world: &World,
        before: &Snapshot,
        after: &Snapshot,
        max_examples: usize,
    ) -> Self {
        let mut comparison = Comparison { world, before, after, max_examples, groups: Vec::new() };
        comparison.entities();
        for column in &after.columns {
            if !before.column(column.kind.id).is_some_and(|old| Arc::ptr_eq(old, column)) {
                comparison.column(&column.kind);
            }
        }
        comparison.observers();
        for group in &mut comparison.groups {
            group.examples.sort_by(|a, b| a.subject.cmp(&b.subject));
        }
        Self { groups: comparison.groups }
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }
}

struct Comparison<'a> {
    world: &'a World,
    before: &'a Snapshot,
    after: &'a Snapshot,
    max_examples: usize,
    groups: Vec<ChangeGroup>,
}

impl Comparison<'_> {
    /// Counts a change in the group for `title` and its sort of `effect`. Describing a change is
    /// slow, so `describe_change` is called only for the group's examples.
    fn count(
        &mut self,
        (title, kind): (&str, Option<&DataKind>),
        effect: &Effect,
        describe_change: impl FnOnce() -> Change,
    ) {
        let is_same_sort = |group: &&mut ChangeGroup| {
            discriminant(&group.examples[0].effect) == discriminant(effect) && group.title == title
        };
        if let Some(group) = self.groups.iter_mut().rev().find(is_same_sort) {
            group.count += 1;
            if group.examples.len() < self.max_examples {
                group.examples.push(describe_change());
            }
        } else {
            let examples = vec![describe_change()];
            self.groups.push(ChangeGroup {
                title: title.to_owned(),
                kind: kind.cloned(),
                count: 1,
                examples,
            });
        }
    }

    fn was_spawned(&self, entity: Entity) -> bool {
        let tick = self.world.entities().entity_get_spawn_or_despawn_tick(entity);
        tick.is_some_and(|tick| tick.is_newer_than(self.before.taken, self.after.taken))
    }

    fn was_despawned(&self, entity: Entity) -> bool {
        self.world.get_entity(entity).is_err()
    }

    fn entities(&mut self) {
        if Arc::ptr_eq(&self.before.entities, &self.after.entities) {
            return;
        }
        for (entity, old, new) in join(&self.before.entities, &self.after.entities) {
            let (snapshot, archetype, effect) = match (old, new) {
                (None, Some(&id)) if self.was_spawned(entity) => (self.after, id, Effect::Spawned),
                (Some(&id), None) if self.was_despawned(entity) => {
                    (self.before, id, Effect::Despawned)
                }
                _ => continue,
            };
            let view = View::of(self.world, snapshot);
            self.count((view.category(archetype), None), &effect, || Change {
                entity: Some(entity),
                subject: view.name(entity),
                effect: effect.clone(),
            });
        }
    }

    fn column(&mut self, kind: &DataKind) {
        let view = View::of(self.world, self.after);
        for (entity, old, new) in join(self.before.values(kind.id), self.after.values(kind.id)) {
            let change = |effect| {
                if kind.is_component() {
                    let subject = format!("{} {}", view.name(entity), kind.name);
                    Change { entity: Some(entity), subject, effect }
                } else {
                    Change { entity: None, subject: kind.name.to_string(), effect }
                }
            };
            let group = (&*kind.name, Some(kind));
            if let (Some(old), Some(new)) = (old, new) {
                if old.is_same(new) {
                    continue;
                }
                if kind.role == Role::Message {
                    for message in new_messages(old, new) {
                        let effect = Effect::Message(String::new());
                        self.count(group, &effect, || change(Effect::Message(message)));
                    }
                } else if let (Some(old), Some(new)) = (old.reflected(), new.reflected()) {
                    self.count(group, &Effect::Changed(default()), || {
                        let pair =
                            describe_pair(old.as_partial_reflect(), new.as_partial_reflect());
                        change(Effect::Changed(pair))
                    });
                } else {
                    self.count(group, &Effect::Written, || change(Effect::Written));
                }
            } else if new.is_none() && !self.was_despawned(entity) {
                self.count(group, &Effect::Removed, || change(Effect::Removed));
            } else if new.is_some() && !(kind.is_component() && self.was_spawned(entity)) {
                self.count(group, &Effect::Added(String::new()), || {
                    change(Effect::Added(view.text(entity, kind).unwrap_or_default()))
                });
            }
        }
    }

    /// Bevy writes to an `Observer` component each time that it triggers it.
    fn observers(&mut self) {
        for observer in self.after.scope.observers(self.world) {
            let is_triggered =
                observer.last_changed().is_newer_than(self.before.taken, self.after.taken)
                    && observer.last_changed() != observer.added();
            if is_triggered && is_host_type(&observer.system_name()) {
                let name = short_name(&observer.system_name());
                self.count((&name, None), &Effect::Triggered, || Change {
                    entity: None,
                    subject: name.clone(),
                    effect: Effect::Triggered,
                });
            }
        }
    }
}

/// The messages in `new` that `old` had not got. If `Messages<T>` is not reflected, all that is known
/// is that there was at least one.
pub fn new_messages(old: &Value, new: &Value) -> Vec<String> {
    let count = |value: &Value| value.reflected()?.path::<usize>("message_count").ok().copied();
    let list =
        new.reflected().and_then(|messages| messages.reflect_path("messages_b.messages").ok());
    let (Some(old_count), Some(new_count), Some(list)) = (count(old), count(new), list) else {
        return vec![String::new()];
    };
    let older = parts(list).count().saturating_sub(new_count.saturating_sub(old_count));
    let messages = parts(list).skip(older).flat_map(|instance| parts(instance.value));
    messages.filter(|part| part.name == Some("message")).map(|part| describe(part.value)).collect()
}
