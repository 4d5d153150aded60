//! `Query`, `Single` and `Populated`. A script holds a query as a number, and asks the host for its rows.

use bevy::prelude::Entity;

use super::errors::error;
use crate::{
    diagnostics::ErrorKind,
    library::{Native, Section, methods},
    run::{Evaluated, Iter, MAX_VALUES, Machine, Value},
};

const PARAMETERS: &str = "
    #[prelude] #[opaque] struct Query<D, F = ()>;
    #[prelude] #[opaque] #[deref(D)] #[derive(DerefMut)] struct Single<D, F = ()>;
    #[prelude] #[opaque] #[deref(Query<D, F>)] #[derive(DerefMut)] struct Populated<D, F = ()>;
";

const TERMS: &str = "
    #[prelude] #[opaque] struct Has<T>;
    #[prelude] #[opaque] struct With<T>;
    #[prelude] #[opaque] struct Without<T>;
    #[prelude] #[opaque] struct Changed<T>;
    #[prelude] #[opaque] struct Added<T>;
    #[prelude] #[opaque] struct Or<T>;
";

/// A query that is borrowed either as `&` or as `&mut`.
#[derive(Clone, Copy)]
struct Borrowed {
    number: usize,
    is_mutable: bool,
}

impl Borrowed {
    #[inline]
    fn shared(query: &Value) -> Evaluated<Self> {
        Ok(Self { number: query.as_handle()?, is_mutable: false })
    }

    fn owned(query: &Value) -> Evaluated<Self> {
        Ok(Self { number: query.as_handle()?, is_mutable: true })
    }

    fn mutable(machine: &mut Machine, pointer: &Value) -> Evaluated<Self> {
        Self::owned(&machine.read(pointer)?)
    }

    fn entities(self, machine: &mut Machine, wanted: usize) -> Evaluated {
        machine.host.matches(&mut machine.memory, self.number, wanted)
    }

    #[inline(always)]
    fn fetch(self, machine: &mut Machine, entity: Entity) -> Evaluated<Option<Value>> {
        machine.host.fetch(&mut machine.memory, self.number, entity, self.is_mutable)
    }

    /// Makes the state of an iterator: the entities, the query's number, and whether it may write.
    fn iterator_state(self, machine: &mut Machine) -> Evaluated<([Value; 3], usize)> {
        let entities = self.entities(machine, usize::MAX)?;
        let count = entities.fields()?.len();
        Ok(([entities, Value::Handle(self.number), Value::Bool(self.is_mutable)], count))
    }

    fn iter(self, machine: &mut Machine) -> Evaluated<Iter> {
        let (state, count) = self.iterator_state(machine)?;
        Ok(Iter::indexed(state, count, |machine, iter, end| match iter.next_index(end) {
            Some(index) => row(machine, iter, index),
            None => Ok(None),
        }))
    }

    /// The iterator's two numbers are the rows of the last pair.
    fn pairs(self, machine: &mut Machine) -> Evaluated<Iter> {
        let (state, _) = self.iterator_state(machine)?;
        Ok(Iter::new(state, |machine, iter, _| {
            let count = iter.state[0].fields()?.len();
            let mut first = iter.numbers.start as usize;
            let mut second = iter.numbers.end as usize + 1;
            if second >= count {
                first += 1;
                second = first + 1;
            }
            if second >= count {
                return Ok(None);
            }
            iter.numbers = first as i128..second as i128;
            machine.memory.allocate(3)?;
            let pair = row(machine, iter, first)?.zip(row(machine, iter, second)?);
            Ok(pair.map(|(first, second)| Value::list(vec![first, second])))
        }))
    }

    #[inline(always)]
    fn get(self, machine: &mut Machine, entity: Entity) -> Evaluated<Result<Value, Value>> {
        Ok(match self.fetch(machine, entity)? {
            Some(item) => Ok(item),
            None => Err(Self::mismatch(machine, entity)?),
        })
    }

    /// Makes the error that says why a query has no row for an entity.
    fn mismatch(machine: &mut Machine, entity: Entity) -> Evaluated {
        machine.spend(80)?;
        Ok(if machine.host.exists(entity) {
            error(
                format!("QueryDoesNotMatch({entity})"),
                format!("The query does not match entity {entity}"),
            )
        } else {
            error(
                format!("NotSpawned({entity})"),
                format!("Entity despawned: The entity with ID {entity} is invalid"),
            )
        })
    }

    fn get_many(self, machine: &mut Machine, entities: &Value) -> Evaluated<Result<Value, Value>> {
        let entities = entities.fields()?;
        machine.memory.allocate(entities.len())?;
        let mut items = Vec::new();
        for (index, value) in entities.iter().enumerate() {
            let entity = value.as_entity()?;
            machine.spend(index)?;
            if self.is_mutable && entities[..index].contains(value) {
                let text =
                    format!("The entity with ID {entity} was requested mutably more than once");
                return Ok(Err(error(format!("AliasedMutability({entity})"), text)));
            }
            match self.get(machine, entity)? {
                Ok(item) => items.push(item),
                Err(error) => return Ok(Err(error)),
            }
        }
        Ok(Ok(Value::list(items)))
    }

    fn single(self, machine: &mut Machine) -> Evaluated<Result<Value, Value>> {
        let entities = self.entities(machine, 2)?;
        machine.spend(20)?;
        match entities.fields()? {
            [] => Ok(Err(error("NoEntities(\"Query\")", "No entities fit the query"))),
            [entity] => self.get(machine, entity.as_entity()?),
            _ => Ok(Err(error("MultipleEntities(\"Query\")", "Multiple entities fit the query"))),
        }
    }

    /// Follows `Children` or `ChildOf` from `start`, nearest first. Each is a row of entities.
    fn relatives(self, machine: &mut Machine, start: Entity) -> Evaluated<Iter> {
        let mut found = vec![Value::Entity(start)];
        let mut visited = 0;
        while let Some(entity) = found.get(visited) {
            visited += 1;
            if let Some(next) = self.fetch(machine, entity.as_entity()?)? {
                // Parents can form a ring, and then the walk comes back to where it began.
                let is_new = |relative: &&Value| **relative != Value::Entity(start);
                found.extend(next.fields()?.iter().filter(is_new).cloned());
            }
            machine.spend(10)?;
            // A ring that `start` is not in would go round for ever.
            if found.len() > MAX_VALUES {
                return Err(ErrorKind::OutOfMemory { count: MAX_VALUES }.into());
            }
        }
        machine.memory.allocate(found.len())?;
        Iter::over(Value::list(found.split_off(1)))
    }
}

#[inline(always)]
fn row(machine: &mut Machine, iter: &Iter, index: usize) -> Evaluated<Option<Value>> {
    let [entities, number, is_mutable] = &iter.state;
    let query = Borrowed { number: number.as_handle()?, is_mutable: is_mutable.as_bool()? };
    query.fetch(machine, entities.item(index)?.as_entity()?)
}

const FUNCTIONS: &[Native] = methods! { machine;
    /// Iterates over the matching entities. Bevy promises no order, and ours may differ from its.
    fn iter(this: &Query<T, U>) -> Iterator<Item<T>> { Borrowed::shared(&this)?.iter(machine)? }
    /// Iterates over the matching entities, to change them.
    fn iter_mut(this: &mut Query<T, U>) -> Iterator<ItemMut<T>> { Borrowed::mutable(machine, &this)?.iter(machine)? }
    fn into_iter(this: &Query<T, U>) -> Iterator<Item<T>> { Borrowed::shared(&this)?.iter(machine)? }
    fn into_iter(this: &mut Query<T, U>) -> Iterator<ItemMut<T>> { Borrowed::mutable(machine, &this)?.iter(machine)? }
    fn into_iter(this: Query<T, U>) -> Iterator<ItemMut<T>> { Borrowed::owned(&this)?.iter(machine)? }
    fn into_iter(this: &Populated<T, U>) -> Iterator<Item<T>> { Borrowed::shared(&this)?.iter(machine)? }
    fn into_iter(this: &mut Populated<T, U>) -> Iterator<ItemMut<T>> { Borrowed::mutable(machine, &this)?.iter(machine)? }
    fn into_iter(this: Populated<T, U>) -> Iterator<ItemMut<T>> { Borrowed::owned(&this)?.iter(machine)? }

    /// Looks one entity up.
    fn get(this: &Query<T, U>, entity: Entity) -> Result<Item<T>, QueryEntityError> {
        Borrowed::shared(&this)?.get(machine, entity.as_entity()?)?
    }
    /// Looks one entity up, to change it.
    fn get_mut(this: &mut Query<T, U>, entity: Entity) -> Result<ItemMut<T>, QueryEntityError> {
        Borrowed::mutable(machine, &this)?.get(machine, entity.as_entity()?)?
    }
    /// Looks several entities up at once.
    fn get_many(this: &Query<T, U>, entities: Array<Entity>) -> Result<Array<Item<T>>, QueryEntityError> {
        Borrowed::shared(&this)?.get_many(machine, &entities)?
    }
    /// Looks several different entities up at once, to change them.
    fn get_many_mut(this: &mut Query<T, U>, entities: Array<Entity>) -> Result<Array<ItemMut<T>>, QueryEntityError> {
        Borrowed::mutable(machine, &this)?.get_many(machine, &entities)?
    }
    /// Iterates over those of the entities that match.
    fn iter_many(this: &Query<T, U>, entities: Iterator<MaybeRef<Entity>>) -> Iterator<Item<T>> {
        Iter::new([this, entities], |machine, iter, _| {
            while let Some(entity) = machine.next(&mut iter.state[1])? {
                if let Some(item) = Borrowed::shared(&iter.state[0])?.fetch(machine, entity.as_entity()?)? {
                    return Ok(Some(item));
                }
            }
            Ok(None)
        })
    }
    /// Gives those of the entities that match to `fetch_next`, to change them.
    fn iter_many_mut(this: &mut Query<T, U>, entities: Iterator<MaybeRef<Entity>>) -> Iterator<ItemMut<T>> {
        Iter::new([machine.read(&this)?, entities], |machine, iter, _| {
            while let Some(entity) = machine.next(&mut iter.state[1])? {
                if let Some(item) = Borrowed::owned(&iter.state[0])?.fetch(machine, entity.as_entity()?)? {
                    return Ok(Some(item));
                }
            }
            Ok(None)
        })
    }
    /// Does what `iter` does, because a script runs on one thread.
    fn par_iter(this: &Query<T, U>) -> Iterator<Item<T>> { Borrowed::shared(&this)?.iter(machine)? }
    /// Does what `iter_mut` does, because a script runs on one thread.
    fn par_iter_mut(this: &mut Query<T, U>) -> Iterator<ItemMut<T>> { Borrowed::mutable(machine, &this)?.iter(machine)? }
    fn reborrow(this: &mut Query<T, U>) -> Query<T, U> { machine.read(&this)? }
    /// Gives the only match, or an error if there is none or more than one.
    fn single(this: &Query<T, U>) -> Result<Item<T>, QuerySingleError> { Borrowed::shared(&this)?.single(machine)? }
    /// Gives the only match, to change it.
    fn single_mut(this: &mut Query<T, U>) -> Result<ItemMut<T>, QuerySingleError> {
        Borrowed::mutable(machine, &this)?.single(machine)?
    }
    fn contains(this: &Query<T, U>, entity: Entity) -> bool {
        Borrowed::shared(&this)?.fetch(machine, entity.as_entity()?)?.is_some()
    }
    fn is_empty(this: &Query<T, U>) -> bool { Borrowed::shared(&this)?.entities(machine, 1)?.fields()?.is_empty() }
    fn count(this: &Query<T, U>) -> usize { Borrowed::shared(&this)?.entities(machine, usize::MAX)?.fields()?.len() }

    /// Iterates over every pair of matches. Bevy can also give larger groups.
    fn iter_combinations(this: &Query<T, U>) -> Iterator<[Item<T>; 2]> { Borrowed::shared(&this)?.pairs(machine)? }
    /// Gives every pair of matches to `fetch_next`, to change them.
    fn iter_combinations_mut(this: &mut Query<T, U>) -> Iterator<[ItemMut<T>; 2]> {
        Borrowed::mutable(machine, &this)?.pairs(machine)?
    }
    /// Takes the next pair from `iter_combinations_mut`.
    fn fetch_next(this: &mut Iterator<T>) -> Option<T> {
        let mut pairs = machine.write(&this, Value::UNIT)?;
        let pair = machine.next(&mut pairs)?;
        machine.write(&this, pairs)?;
        pair
    }
    /// Iterates over an entity's children, then over their children, and so on.
    fn iter_descendants(this: &Query<&Children, U>, entity: Entity) -> Iterator<Entity> {
        Borrowed::shared(&this)?.relatives(machine, entity.as_entity()?)?
    }
    /// Iterates over an entity's parent, then that one's parent, and so on.
    fn iter_ancestors(this: &Query<&ChildOf, U>, entity: Entity) -> Iterator<Entity> {
        Borrowed::shared(&this)?.relatives(machine, entity.as_entity()?)?
    }

    /// Gives the item itself, so that a pattern can take it apart.
    fn into_inner(this: Single<T, U>) -> ItemMut<T> { this }
    fn into_inner(this: Populated<T, U>) -> Query<T, U> { this }
};

pub const SECTION: Section = Section {
    title: "Queries",
    crate_name: "bevy",
    types: &[("ecs::system", PARAMETERS), ("ecs::query", TERMS)],
    functions: &[FUNCTIONS, super::sorting::FUNCTIONS],
    formats: &[],
};
