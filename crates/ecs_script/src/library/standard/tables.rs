//! The work that all maps and sets share.
//!
//! Each is a hash table that remembers an order. A `BTreeMap` or a `BTreeSet` keeps that order
//! sorted. A set is a map whose values are all `()`.

use super::{
    comparing::Order,
    slices_mut::next_pointer,
    sorting::{binary_search, sorted_indices},
    support::{pair, pointee, pointer_to_part},
};
use crate::{
    ir::Type,
    run::{Arc, Evaluated, Iter, Machine, Map, Value},
};

/// Hashing and comparing one part of a key takes about as long as this many instructions.
const STEPS_PER_KEY_PART: usize = 5;
/// An entry takes as much memory as this many values.
const VALUES_PER_ENTRY: usize = 4;

/// How a table orders its keys.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    Hashed,
    Sorted,
}

/// Makes a table with no entries.
pub fn empty(machine: &mut Machine) -> Evaluated {
    machine.memory.allocate(VALUES_PER_ENTRY)?;
    Ok(Value::Map(Arc::new(Map::default())))
}

/// Borrows the table that a `&mut` points at.
pub fn table_at<'m>(machine: &'m mut Machine, pointer: &Value) -> Evaluated<&'m mut Map> {
    machine.memory.map_mut(pointer.as_place()?)
}

/// Returns the value that a table has for a key.
pub fn look_up<'t>(
    machine: &mut Machine,
    table: &'t Value,
    key: &Value,
) -> Evaluated<Option<&'t Value>> {
    machine.spend_on_each_part(key, STEPS_PER_KEY_PART)?;
    Ok(table.as_map()?.get(key))
}

/// Returns the index of a key in the table that a `&mut` points at.
pub fn index_of(machine: &mut Machine, pointer: &Value, key: &Value) -> Evaluated<Option<usize>> {
    machine.spend_on_each_part(key, STEPS_PER_KEY_PART)?;
    Ok(pointee(machine, pointer)?.as_map()?.get_index_of(key))
}

/// Returns the key at an index.
pub fn key_at(table: &Value, index: usize) -> Evaluated<Option<Value>> {
    Ok(table.as_map()?.get_index(index).map(|(key, _)| key.clone()))
}

/// Returns the key and the value at an index, as a pair.
pub fn entry_at(table: &Value, index: usize) -> Evaluated<Option<Value>> {
    Ok(table.as_map()?.get_index(index).map(|(key, value)| pair(key.clone(), value.clone())))
}

/// Returns the index of the last entry, or 0 if there is none.
pub fn last_index(table: &Value) -> Evaluated<usize> {
    Ok(table.as_map()?.len().saturating_sub(1))
}

/// Adds a new key at an index, and moves the later entries along.
pub fn insert_at(
    machine: &mut Machine,
    pointer: &Value,
    index: usize,
    key: Value,
    value: Value,
) -> Evaluated<()> {
    machine.memory.allocate(VALUES_PER_ENTRY)?;
    let length = pointee(machine, pointer)?.as_map()?.len();
    machine.spend(2 * length.saturating_sub(index))?;
    table_at(machine, pointer)?.insert_before(index.min(length), key, value);
    Ok(())
}

impl Arrangement {
    /// Returns `Ok` of a key's index, or `Err` of the index at which it would be added.
    pub fn locate(
        self,
        machine: &mut Machine,
        pointer: &Value,
        key: &Value,
        key_type: &Type,
    ) -> Evaluated<Result<usize, usize>> {
        if let Some(index) = index_of(machine, pointer, key)? {
            return Ok(Ok(index));
        }
        let length = pointee(machine, pointer)?.as_map()?.len();
        if self == Self::Hashed {
            return Ok(Err(length));
        }
        binary_search(length, &mut |index| {
            let found = key_at(pointee(machine, pointer)?, index)?.unwrap_or(Value::UNIT);
            Order::Natural(key_type).compare(machine, &found, key)
        })
    }

    /// Sets the value of a key, and returns the one that it had.
    pub fn insert(
        self,
        machine: &mut Machine,
        pointer: &Value,
        key: Value,
        value: Value,
        key_type: &Type,
    ) -> Evaluated<Option<Value>> {
        match self.locate(machine, pointer, &key, key_type)? {
            Ok(index) => {
                let slot = pointer_to_part(machine, pointer, index)?;
                machine.write(&slot, value).map(Some)
            }
            Err(index) => insert_at(machine, pointer, index, key, value).map(|()| None),
        }
    }

    /// Removes the entry at an index, if there is one.
    pub fn remove_at(
        self,
        machine: &mut Machine,
        pointer: &Value,
        index: usize,
    ) -> Evaluated<Option<(Value, Value)>> {
        if self == Self::Hashed {
            return Ok(table_at(machine, pointer)?.swap_remove_index(index));
        }
        machine.spend(2 * pointee(machine, pointer)?.as_map()?.len().saturating_sub(index))?;
        Ok(table_at(machine, pointer)?.shift_remove_index(index))
    }

    /// Removes the entry of a key, if there is one.
    pub fn remove(
        self,
        machine: &mut Machine,
        pointer: &Value,
        key: &Value,
    ) -> Evaluated<Option<(Value, Value)>> {
        index_of(machine, pointer, key)?
            .map_or(Ok(None), |index| self.remove_at(machine, pointer, index))
    }

    /// Makes a table of some keys with their values. A repeated key keeps its last value.
    fn build(
        self,
        machine: &mut Machine,
        keys: &[Value],
        values: &[Value],
        key_type: &Type,
    ) -> Evaluated {
        machine.memory.allocate(VALUES_PER_ENTRY * (keys.len() + 1))?;
        let indices = match self {
            Self::Hashed => (0..keys.len()).collect(),
            Self::Sorted => sorted_indices(machine, keys, &mut Order::Natural(key_type))?,
        };
        let mut table = Map::default();
        for index in indices {
            machine.spend_on_each_part(&keys[index], STEPS_PER_KEY_PART)?;
            table.insert(keys[index].clone(), values.get(index).cloned().unwrap_or(Value::UNIT));
        }
        Ok(Value::Map(Arc::new(table)))
    }

    /// Makes a set of some items.
    pub fn set_of(self, machine: &mut Machine, items: &[Value], item_type: &Type) -> Evaluated {
        self.build(machine, items, &[], item_type)
    }

    /// Makes a map of some pairs.
    pub fn map_of(self, machine: &mut Machine, pairs: &[Value], key_type: &Type) -> Evaluated {
        let (keys, values) = unzip(machine, pairs)?;
        self.build(machine, &keys, &values, key_type)
    }
}

/// Lists the first parts of some pairs, and the second parts.
pub fn unzip(machine: &mut Machine, pairs: &[Value]) -> Evaluated<(Vec<Value>, Vec<Value>)> {
    machine.memory.allocate(2 * pairs.len())?;
    pairs.iter().map(|pair| Ok((pair.item(0)?.clone(), pair.item(1)?.clone()))).collect()
}

/// Shows `keeps` each key and a `&mut` to its value, and removes the entries that it turns down.
pub fn retain(
    machine: &mut Machine,
    pointer: &Value,
    keeps: &mut dyn FnMut(&mut Machine, Value, Value) -> Evaluated<bool>,
) -> Evaluated<()> {
    let mut answers = Vec::new();
    while let Some(key) = key_at(pointee(machine, pointer)?, answers.len())? {
        machine.spend(8)?;
        let value = pointer_to_part(machine, pointer, answers.len())?;
        answers.push(keeps(machine, key, value)?);
    }
    let mut answers = answers.into_iter();
    table_at(machine, pointer)?.retain(|_, _| answers.next().unwrap_or(true));
    Ok(())
}

/// Empties the table that a `&mut` points at, and returns what it was.
pub fn take_all(machine: &mut Machine, pointer: &Value) -> Evaluated {
    let empty = empty(machine)?;
    machine.write(pointer, empty)
}

/// Iterates over the keys of a table.
pub fn keys(table: Value) -> Evaluated<Iter> {
    let length = table.as_map()?.len();
    Ok(Iter::indexed([table], length, |_, iter, end| {
        iter.next_index(end).map_or(Ok(None), |index| key_at(&iter.state[0], index))
    }))
}

/// Iterates over the values of a map.
pub fn values(map: Value) -> Evaluated<Iter> {
    let length = map.as_map()?.len();
    Ok(Iter::indexed([map], length, |_, iter, end| {
        Ok(iter.next_index(end).and_then(|index| iter.state[0].part(index).cloned()))
    }))
}

/// Iterates over the keys of a map, each with its value.
pub fn entries(map: Value) -> Evaluated<Iter> {
    let length = map.as_map()?.len();
    Ok(Iter::indexed([map], length, |machine, iter, end| {
        machine.memory.allocate(3)?;
        iter.next_index(end).map_or(Ok(None), |index| entry_at(&iter.state[0], index))
    }))
}

/// Iterates over a `&mut` to each value of a map.
pub fn values_mut(machine: &Machine, pointer: Value) -> Evaluated<Iter> {
    let length = pointee(machine, &pointer)?.as_map()?.len();
    Ok(Iter::indexed([pointer], length, next_pointer))
}

/// Iterates over the keys of a map, each with a `&mut` to its value.
pub fn entries_mut(machine: &Machine, pointer: Value) -> Evaluated<Iter> {
    let length = pointee(machine, &pointer)?.as_map()?.len();
    Ok(Iter::indexed([pointer], length, |machine, iter, end| {
        let Some(index) = iter.next_index(end) else { return Ok(None) };
        machine.memory.allocate(3)?;
        let value = pointer_to_part(machine, &iter.state[0], index)?;
        Ok(key_at(pointee(machine, &iter.state[0])?, index)?.map(|key| pair(key, value)))
    }))
}
