//! The methods that change a slice, or borrow its items to change them.

use super::{
    slices::chunk_size,
    support::{
        index_below, index_up_to, indices_within, length_at, pair, pointer_to_part, produce,
        require,
    },
};
use crate::{
    library::{Native, methods},
    run::{End, Evaluated, Iter, Machine, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Borrows the first item to change it, if there is one.
    fn first_mut(this: &mut [T]) -> Option<&mut T> { item_mut(machine, &this, 0)? }

    /// Borrows the last item to change it, if there is one.
    fn last_mut(this: &mut [T]) -> Option<&mut T> { last_mut(machine, &this)? }

    /// Borrows the item at an index to change it, if there is one.
    fn get_mut(this: &mut [T], index: usize) -> Option<&mut T> {
        item_mut(machine, &this, index.as_usize()?)?
    }

    /// Borrows the items in a range to change them, if all of them are there.
    fn get_mut(this: &mut [T], range: Range<usize>) -> Option<&mut [T]> {
        let (place, indices) = (this.as_place()?, range.as_indices(length_at(machine, &this)?)?);
        indices.map(|indices| Value::Pointer(machine.memory.slice(place, indices)))
    }

    /// Borrows the first item and the rest to change them, if there are any items.
    fn split_first_mut(this: &mut [T]) -> Option<(&mut T, &mut [T])> {
        let (place, length) = (this.as_place()?, length_at(machine, &this)?);
        let first = item_mut(machine, &this, 0)?;
        first.map(|first| pair(first, Value::Pointer(machine.memory.slice(place, 1..length))))
    }

    /// Borrows all of the items, to change them.
    fn as_mut_slice(this: &mut [T]) -> &mut [T] { this }

    /// Gives a `&mut` to each item.
    fn iter_mut(this: &mut [T]) -> Iterator<&mut T> {
        let length = length_at(machine, &this)?;
        Iter::indexed([this], length, next_pointer)
    }

    /// Gives a `&mut` to each item.
    fn into_iter(this: &mut [T]) -> Iterator<&mut T> {
        let length = length_at(machine, &this)?;
        Iter::indexed([this], length, next_pointer)
    }

    /// Gives the items `size` at a time, to change them.
    fn chunks_mut(this: &mut [T], size: usize) -> Iterator<&mut [T]> {
        let count = length_at(machine, &this)?.div_ceil(chunk_size(&size)?);
        Iter::indexed([this, size], count, next_chunk)
    }

    /// Gives the items `size` at a time to change them, and leaves out any that are left.
    fn chunks_exact_mut(this: &mut [T], size: usize) -> Iterator<&mut [T]> {
        let count = length_at(machine, &this)? / chunk_size(&size)?;
        Iter::indexed([this, size], count, next_chunk)
    }

    /// Borrows the items before an index and those from there on, to change both at once.
    fn split_at_mut(this: &mut [T], index: usize) -> (&mut [T], &mut [T]) {
        let (place, length) = (this.as_place()?, length_at(machine, &this)?);
        let middle = index_up_to(&index, length)?;
        machine.memory.allocate(2)?;
        let before = Value::Pointer(machine.memory.slice(place, 0..middle));
        pair(before, Value::Pointer(machine.memory.slice(place, middle..length)))
    }

    /// Exchanges two items.
    fn swap(this: &mut [T], first: usize, second: usize) {
        let items = machine.memory.items_mut(this.as_place()?)?;
        items.swap(index_below(&first, items.len())?, index_below(&second, items.len())?)
    }

    /// Reverses the order of the items.
    fn reverse(this: &mut [T]) { all_items(machine, &this)?.reverse() }

    /// Moves the first `count` items to the end.
    fn rotate_left(this: &mut [T], count: usize) {
        let items = all_items(machine, &this)?;
        items.rotate_left(index_up_to(&count, items.len())?)
    }

    /// Moves the last `count` items to the start.
    fn rotate_right(this: &mut [T], count: usize) {
        let items = all_items(machine, &this)?;
        items.rotate_left(items.len() - index_up_to(&count, items.len())?)
    }

    /// Sets every item to this value.
    fn fill(this: &mut [T], value: Clone<T>) { all_items(machine, &this)?.fill(value) }

    /// Sets each item to a result of the closure.
    fn fill_with(this: &mut [T], make: Fn<T>) {
        for index in 0..length_at(machine, &this)? {
            let value = produce(machine, &mut make)?;
            let item = pointer_to_part(machine, &this, index)?;
            machine.write(&item, value)?;
        }
    }

    /// Copies the items of another slice of the same length.
    fn copy_from_slice(this: &mut [T], source: &[Copy<T>]) { copy(machine, &this, &source)? }

    /// Clones the items of another slice of the same length.
    fn clone_from_slice(this: &mut [T], source: &[Clone<T>]) { copy(machine, &this, &source)? }

    /// Copies a range of the items to another position.
    fn copy_within(this: &mut [Copy<T>], source: Range<usize>, destination: usize) {
        let items = all_items(machine, &this)?;
        let copied = items[indices_within(&source, items.len())?].to_vec();
        let start = destination.as_usize()?;
        require(start <= items.len() - copied.len(), "dest is out of bounds")?;
        items[start..start + copied.len()].clone_from_slice(&copied)
    }
};

/// Makes a `&mut` to the item at an index, if there is one.
pub fn item_mut(machine: &mut Machine, list: &Value, index: usize) -> Evaluated<Option<Value>> {
    (index < length_at(machine, list)?).then(|| pointer_to_part(machine, list, index)).transpose()
}

/// Makes a `&mut` to the last item, if there is one.
pub fn last_mut(machine: &mut Machine, list: &Value) -> Evaluated<Option<Value>> {
    item_mut(machine, list, length_at(machine, list)?.saturating_sub(1))
}

/// Advances an iterator over pointers to the items of a list, or to the values of a map.
pub fn next_pointer(machine: &mut Machine, iter: &mut Iter, end: End) -> Evaluated<Option<Value>> {
    iter.next_index(end).map(|index| pointer_to_part(machine, &iter.state[0], index)).transpose()
}

/// Advances an iterator whose state is a pointer to a list, and the size of a chunk.
fn next_chunk(machine: &mut Machine, iter: &mut Iter, end: End) -> Evaluated<Option<Value>> {
    let Some(index) = iter.next_index(end) else { return Ok(None) };
    let (list, size) = (&iter.state[0], iter.state[1].as_usize()?);
    let start = index * size;
    let stop = start.saturating_add(size).min(length_at(machine, list)?);
    machine.memory.allocate(1)?;
    Ok(Some(Value::Pointer(machine.memory.slice(list.as_place()?, start..stop))))
}

/// Pays for touching every item of a slice, and then borrows them.
fn all_items<'m>(machine: &'m mut Machine, list: &Value) -> Evaluated<&'m mut [Value]> {
    machine.spend(2 * length_at(machine, list)?)?;
    machine.memory.items_mut(list.as_place()?)
}

/// Overwrites a slice with another of the same length.
fn copy(machine: &mut Machine, target: &Value, source: &Value) -> Evaluated<()> {
    let (items, source) = (all_items(machine, target)?, source.fields()?);
    let message = "source slice length does not match destination slice length";
    require(items.len() == source.len(), message)?;
    items.clone_from_slice(source);
    Ok(())
}
