//! `BinaryHeap`. It is a list in which no item is greater than its parent, at `(index - 1) / 2`.

use super::{
    comparing::Order,
    lists,
    sorting::sort,
    support::{length_at, list_at, new_list, pointee},
};
use crate::{
    ir::Type,
    library::{Native, methods},
    run::{Evaluated, Iter, Machine, Value},
};

pub const TYPES: &[(&str, &str)] =
    &[("collections", "#[opaque] #[derive(Clone, Debug, Default)] struct BinaryHeap<T>;")];

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Makes an empty heap.
    fn BinaryHeap::new() -> BinaryHeap<T> { new_list(machine, &[])? }

    /// Makes an empty heap.
    fn BinaryHeap::default() -> BinaryHeap<T> { new_list(machine, &[])? }

    /// Makes an empty heap.
    fn BinaryHeap::with_capacity(capacity: usize) -> BinaryHeap<T> { new_list(machine, &[])? }

    /// Makes a heap of the items of a `Vec`.
    fn BinaryHeap::from(items: Vec<Ord<T>>, ty: TypeOf<T>) -> BinaryHeap<T> {
        heap_of(machine, items.fields()?, machine.type_of(&ty)?)?
    }

    /// Makes a heap of the items of an array.
    fn BinaryHeap::from(items: Array<Ord<T>>, ty: TypeOf<T>) -> BinaryHeap<T> {
        heap_of(machine, items.fields()?, machine.type_of(&ty)?)?
    }

    /// Returns the number of items.
    fn len(this: &BinaryHeap<T>) -> usize { this.fields()?.len() }

    /// Returns whether there are no items.
    fn is_empty(this: &BinaryHeap<T>) -> bool { this.fields()?.is_empty() }

    /// Returns the greatest item.
    fn peek(this: &BinaryHeap<T>) -> Option<&T> { this.part(0).cloned() }

    /// Adds an item.
    fn push(this: &mut BinaryHeap<T>, item: Ord<T>, ty: TypeOf<T>) {
        push(machine, &this, item, machine.type_of(&ty)?)?
    }

    /// Adds each item.
    fn extend(this: &mut BinaryHeap<T>, items: Iterator<MaybeRef<T>>, ty: TypeOf<T>) {
        while let Some(item) = machine.next(&mut items)? {
            push(machine, &this, item, machine.type_of(&ty)?)?;
        }
    }

    /// Removes the greatest item, and returns it.
    fn pop(this: &mut BinaryHeap<T>, ty: TypeOf<T>) -> Option<T> {
        let items = list_at(machine, &this)?;
        let greatest = (!items.is_empty()).then(|| items.swap_remove(0));
        sink_root(machine, &this, machine.type_of(&ty)?)?;
        greatest
    }

    /// Removes every item.
    fn clear(this: &mut BinaryHeap<T>) { machine.write(&this, Value::list(Vec::new()))?; }

    /// Gives a borrow of each item, in no particular order.
    fn iter(this: &BinaryHeap<T>) -> Iterator<&T> { Iter::over(this)? }

    /// Gives each item, in no particular order.
    fn into_iter(this: BinaryHeap<T>) -> Iterator<T> { Iter::over(this)? }

    /// Gives a borrow of each item, in no particular order.
    fn into_iter(this: &BinaryHeap<T>) -> Iterator<&T> { Iter::over(this)? }

    /// Returns the items, in no particular order.
    fn into_vec(this: BinaryHeap<T>) -> Vec<T> { this }

    /// Returns the items, from the least to the greatest.
    fn into_sorted_vec(this: BinaryHeap<T>, ty: TypeOf<T>) -> Vec<T> {
        let order = Order::of(machine, &ty)?;
        let ((), sorted) = machine.with_temporary(this, |machine, place| {
            sort(machine, &Value::Pointer(place), None, order)
        })?;
        sorted
    }
};

/// Makes a heap of some items.
pub fn heap_of(machine: &mut Machine, items: &[Value], ty: &Type) -> Evaluated {
    let ((), heap) = machine.with_temporary(Value::list(Vec::new()), |machine, place| {
        items.iter().try_for_each(|item| push(machine, &Value::Pointer(place), item.clone(), ty))
    })?;
    Ok(heap)
}

/// Adds an item to the heap that `heap` points at.
fn push(machine: &mut Machine, heap: &Value, item: Value, ty: &Type) -> Evaluated<()> {
    let index = length_at(machine, heap)?;
    lists::push(machine, heap, item)?;
    raise(machine, heap, index, ty)
}

/// Returns whether the item at one index is greater than the item at another.
fn is_greater(
    machine: &mut Machine,
    heap: &Value,
    first: usize,
    second: usize,
    ty: &Type,
) -> Evaluated<bool> {
    machine.spend(8)?;
    let items = pointee(machine, heap)?;
    let (first, second) = (items.item(first)?.clone(), items.item(second)?.clone());
    Ok(Order::Natural(ty).compare(machine, &first, &second)?.is_gt())
}

/// Exchanges two items.
fn swap(machine: &mut Machine, heap: &Value, first: usize, second: usize) -> Evaluated<()> {
    if let Ok([first, second]) = list_at(machine, heap)?.get_disjoint_mut([first, second]) {
        std::mem::swap(first, second);
    }
    Ok(())
}

/// Moves an item up for as long as it is greater than its parent.
fn raise(machine: &mut Machine, heap: &Value, mut index: usize, ty: &Type) -> Evaluated<()> {
    while index > 0 && is_greater(machine, heap, index, (index - 1) / 2, ty)? {
        swap(machine, heap, index, (index - 1) / 2)?;
        index = (index - 1) / 2;
    }
    Ok(())
}

/// Moves the first item to the bottom and then back up, as Rust does, so that ties fall alike.
fn sink_root(machine: &mut Machine, heap: &Value, ty: &Type) -> Evaluated<()> {
    let length = length_at(machine, heap)?;
    let mut index = 0;
    while 2 * index + 1 < length {
        let (left, right) = (2 * index + 1, 2 * index + 2);
        let goes_left = right == length || is_greater(machine, heap, left, right, ty)?;
        let child = if goes_left { left } else { right };
        swap(machine, heap, index, child)?;
        index = child;
    }
    raise(machine, heap, index, ty)
}
