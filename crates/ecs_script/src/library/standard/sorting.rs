//! Sorting, and searching what is sorted.
//!
//! Rust's own sort cannot stop at an error, and may panic if a closure contradicts itself, so this
//! is a merge sort of our own. It is stable, which an unstable sort is allowed to be too.

use std::cmp::Ordering;

use super::{
    adapters::mapped,
    comparing::Order,
    support::{apply, passes},
};
use crate::{
    library::{Data, Native, methods},
    run::{Evaluated, Iter, Machine, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Sorts the items.
    fn sort(this: &mut [Ord<T>], ty: TypeOf<T>) {
        sort(machine, &this, None, Order::of(machine, &ty)?)?
    }

    /// Sorts the items.
    fn sort_unstable(this: &mut [Ord<T>], ty: TypeOf<T>) {
        sort(machine, &this, None, Order::of(machine, &ty)?)?
    }

    /// Sorts the items in the order that the closure gives.
    fn sort_by(this: &mut [T], compare: Fn<&T, &T, Ordering>) {
        sort(machine, &this, None, Order::By(compare))?
    }

    /// Sorts the items in the order that the closure gives.
    fn sort_unstable_by(this: &mut [T], compare: Fn<&T, &T, Ordering>) {
        sort(machine, &this, None, Order::By(compare))?
    }

    /// Sorts the items by what the closure returns for each.
    fn sort_by_key(this: &mut [T], key: Fn<&T, Ord<K>>, ty: TypeOf<K>) {
        sort(machine, &this, Some(key), Order::of(machine, &ty)?)?
    }

    /// Sorts the items by what the closure returns for each.
    fn sort_unstable_by_key(this: &mut [T], key: Fn<&T, Ord<K>>, ty: TypeOf<K>) {
        sort(machine, &this, Some(key), Order::of(machine, &ty)?)?
    }

    /// Sorts the items by what the closure returns for each.
    fn sort_by_cached_key(this: &mut [T], key: Fn<&T, Ord<K>>, ty: TypeOf<K>) {
        sort(machine, &this, Some(key), Order::of(machine, &ty)?)?
    }

    /// Returns whether the items are in order.
    fn is_sorted(this: &[PartialOrd<T>], ty: TypeOf<T>) -> bool {
        let mut order = Order::of(machine, &ty)?;
        for neighbours in this.fields()?.windows(2) {
            if order.compare(machine, &neighbours[0], &neighbours[1])?.is_gt() {
                return Ok(Value::Bool(false));
            }
        }
        true
    }

    /// Returns `Ok` of an item's index in a sorted slice, or `Err` of where it would go.
    fn binary_search(this: &[T], wanted: &Ord<T>, ty: TypeOf<T>) -> Result<usize, usize> {
        let (items, mut order) = (this.fields()?, Order::of(machine, &ty)?);
        binary_search(items.len(), &mut |index| order.compare(machine, &items[index], &wanted))?
    }

    /// Searches a sorted slice with a closure that compares an item to the one that is wanted.
    fn binary_search_by(this: &[T], compare: Fn<&T, Ordering>) -> Result<usize, usize> {
        let items = this.fields()?;
        binary_search(items.len(), &mut |index| {
            Ordering::from_value(&apply(machine, &mut compare, items[index].clone())?)
        })?
    }

    /// Searches a slice that is sorted by a key.
    fn binary_search_by_key(this: &[T], wanted: &K, key: Fn<&T, Ord<K>>, ty: TypeOf<K>)
        -> Result<usize, usize>
    {
        let (items, mut order) = (this.fields()?, Order::of(machine, &ty)?);
        binary_search(items.len(), &mut |index| {
            let found = apply(machine, &mut key, items[index].clone())?;
            order.compare(machine, &found, &wanted)
        })?
    }

    /// Returns the index of the first item that fails a test which all earlier ones pass.
    fn partition_point(this: &[T], test: Fn<&T, bool>) -> usize {
        let items = this.fields()?;
        let (Ok(index) | Err(index)) = binary_search(items.len(), &mut |index| {
            let is_before = passes(machine, &mut test, items[index].clone())?;
            Ok(if is_before { Ordering::Less } else { Ordering::Greater })
        })?;
        index
    }
};

/// Finds the last index that `compare` calls equal, or else the position where it would be.
pub fn binary_search(
    length: usize,
    compare: &mut dyn FnMut(usize) -> Evaluated<Ordering>,
) -> Evaluated<Result<usize, usize>> {
    let (mut low, mut high, mut found) = (0, length, None);
    while low < high {
        let middle = low.midpoint(high);
        match compare(middle)? {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => (low, found) = (middle + 1, Some(middle)),
            Ordering::Greater => high = middle,
        }
    }
    Ok(found.ok_or(low))
}

/// Sorts the slice that `list` points at, by its items or by a key that is made of each.
pub fn sort(
    machine: &mut Machine,
    list: &Value,
    key: Option<Value>,
    mut order: Order,
) -> Evaluated<()> {
    let place = list.as_place()?;
    machine.memory.allocate(machine.memory.items(place)?.len())?;
    let items = machine.memory.items(place)?.to_vec();
    let keys = match key {
        Some(key) => {
            let all = Iter::over(Value::list(items.clone()))?;
            &machine.collect(&mut mapped(all.into(), key).into())?
        }
        None => &items,
    };
    let indices = sorted_indices(machine, keys, &mut order)?;
    for (slot, index) in machine.memory.items_mut(place)?.iter_mut().zip(indices) {
        *slot = items[index].clone();
    }
    Ok(())
}

/// Returns the indices of the keys, from that of the least key to that of the greatest.
pub fn sorted_indices(
    machine: &mut Machine,
    keys: &[Value],
    order: &mut Order,
) -> Evaluated<Vec<usize>> {
    let mut indices: Vec<usize> = (0..keys.len()).collect();
    let mut merged = Vec::with_capacity(keys.len());
    // Each pass merges pairs of sorted runs into runs that are twice as long.
    let mut run_length = 1;
    while run_length < keys.len() {
        machine.spend(2 * keys.len())?;
        for runs in indices.chunks(2 * run_length) {
            let (mut left, mut right) = runs.split_at(run_length.min(runs.len()));
            while let (Some(&first), Some(&second)) = (left.first(), right.first()) {
                let is_second_less = order.compare(machine, &keys[second], &keys[first])?.is_lt();
                let run = if is_second_less { &mut right } else { &mut left };
                merged.extend(run.split_off_first());
            }
            merged.extend_from_slice(left);
            merged.extend_from_slice(right);
        }
        indices.clear();
        indices.append(&mut merged);
        run_length *= 2;
    }
    Ok(indices)
}
