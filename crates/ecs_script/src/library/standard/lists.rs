//! The work of making a list longer or shorter. Each function takes a `&mut` to the list.

use std::ops::Range;

use super::{
    operators::are_equal,
    support::{apply, length_at, list_at, pointer_to_part},
};
use crate::run::{Evaluated, Machine, Value};

/// This many items can be moved along in the time of one step.
const ITEMS_MOVED_PER_STEP: usize = 4;

/// Adds an item at the end.
pub fn push(machine: &mut Machine, list: &Value, item: Value) -> Evaluated<()> {
    machine.memory.allocate(1)?;
    list_at(machine, list)?.push(item);
    Ok(())
}

/// Adds copies of some items at the end.
pub fn append(machine: &mut Machine, list: &Value, items: &[Value]) -> Evaluated<()> {
    machine.memory.allocate(items.len())?;
    list_at(machine, list)?.extend_from_slice(items);
    Ok(())
}

/// Pays for moving the items from an index on, and then borrows the list.
pub fn list_to_shift<'m>(
    machine: &'m mut Machine,
    list: &Value,
    index: usize,
) -> Evaluated<&'m mut Vec<Value>> {
    machine.spend(length_at(machine, list)?.saturating_sub(index) / ITEMS_MOVED_PER_STEP)?;
    list_at(machine, list)
}

/// Puts an item in at an index, which must not be past the end.
pub fn insert(machine: &mut Machine, list: &Value, index: usize, item: Value) -> Evaluated<()> {
    machine.memory.allocate(1)?;
    list_to_shift(machine, list, index)?.insert(index, item);
    Ok(())
}

/// Removes the item at an index, if there is one.
pub fn try_remove(machine: &mut Machine, list: &Value, index: usize) -> Evaluated<Option<Value>> {
    let items = list_to_shift(machine, list, index)?;
    Ok((index < items.len()).then(|| items.remove(index)))
}

/// Moves some items, which must all be in the list, to a new one.
pub fn drain(machine: &mut Machine, list: &Value, indices: Range<usize>) -> Evaluated {
    machine.memory.allocate(indices.len())?;
    Ok(Value::list(list_to_shift(machine, list, indices.end)?.drain(indices).collect()))
}

/// Shows `keeps` a `&mut` to each item, and then removes the items that it has turned down.
pub fn retain(
    machine: &mut Machine,
    list: &Value,
    keeps: &mut dyn FnMut(&mut Machine, Value) -> Evaluated<bool>,
) -> Evaluated<()> {
    let mut answers = Vec::new();
    for index in 0..length_at(machine, list)? {
        machine.spend(4)?;
        let item = pointer_to_part(machine, list, index)?;
        answers.push(keeps(machine, item)?);
    }
    let mut answers = answers.into_iter();
    list_at(machine, list)?.retain(|_| answers.next().unwrap_or(true));
    Ok(())
}

/// Removes each item that is equal to the one before it, or whose key is.
pub fn deduplicate(
    machine: &mut Machine,
    list: &Value,
    mut key: Option<Value>,
    witness: &Value,
) -> Evaluated<()> {
    let mut previous: Option<Value> = None;
    retain(machine, list, &mut |machine, item| {
        let current = match &mut key {
            Some(key) => apply(machine, key, item)?,
            None => machine.read(&item)?,
        };
        match previous.replace(current.clone()) {
            Some(previous) => Ok(!are_equal(machine, witness, &previous, &current)?),
            None => Ok(true),
        }
    })
}
