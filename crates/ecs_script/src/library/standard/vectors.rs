//! `Vec` and `VecDeque`. Both are plain lists here, and have the methods of slices too.

use super::{
    lists::{append, deduplicate, drain, insert, list_to_shift, push, retain, try_remove},
    slices_mut::{item_mut, last_mut},
    support::{
        index_below, index_up_to, indices_within, length_at, list_at, new_list, passes, produce,
    },
};
use crate::{
    library::{Native, methods},
    run::{Iter, Value},
};

pub const TYPES: &[(&str, &str)] = &[
("array", "#[derive(Clone, Copy, Debug)] struct TryFromSliceError(());"),
    (
        "vec",
        "#[prelude] #[opaque] #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        struct Vec<T>;",
    ),
    (
        "collections",
        "#[opaque] #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        struct VecDeque<T>;",
    ),
];

/// Lists the functions that `Vec` and `VecDeque` both have.
macro_rules! list_methods {
    ($List:ident) => {
        methods! { machine;
            /// Makes an empty list.
            fn $List::new() -> $List<T> { new_list(machine, &[])? }

            /// Makes an empty list.
            fn $List::default() -> $List<T> { new_list(machine, &[])? }

            /// Makes an empty list.
            fn $List::with_capacity(capacity: usize) -> $List<T> { new_list(machine, &[])? }

            /// Takes the items of an array.
            fn $List::from(items: Array<T>) -> $List<T> { items }

            /// Clones the items of a slice.
            fn $List::from(items: &[T]) -> $List<T> { items }

            /// Takes the items of a `Vec`.
            fn $List::from(items: Vec<T>) -> $List<T> { items }

            /// Takes the items of a `VecDeque`.
            fn $List::from(items: VecDeque<T>) -> $List<T> { items }

            /// Collects the items of an iterator.
            fn $List::from_iter(items: Iterator<T>) -> $List<T> {
                Value::list(machine.collect(&mut items)?)
            }

            /// Does nothing here, since a list grows when it needs to.
            fn reserve(this: &mut $List<T>, additional: usize) {}

            /// Does nothing here.
            fn shrink_to_fit(this: &mut $List<T>) {}

            /// Removes every item.
            fn clear(this: &mut $List<T>) { machine.write(&this, Value::list(Vec::new()))?; }

            /// Keeps only the first `length` items.
            fn truncate(this: &mut $List<T>, length: usize) {
                list_at(machine, &this)?.truncate(length.as_usize()?)
            }

            /// Changes the length, and fills any new places with this value.
            fn resize(this: &mut $List<T>, length: usize, value: Clone<T>) {
                let length = length.as_usize()?;
                machine.memory.allocate(length.saturating_sub(length_at(machine, &this)?))?;
                list_at(machine, &this)?.resize(length, value)
            }

            /// Changes the length, and fills any new places with results of the closure.
            fn resize_with(this: &mut $List<T>, length: usize, make: Fn<T>) {
                list_at(machine, &this)?.truncate(length.as_usize()?);
                for _ in length_at(machine, &this)?..length.as_usize()? {
                    let item = produce(machine, &mut make)?;
                    push(machine, &this, item)?;
                }
            }

            /// Puts an item in at an index, and moves the later ones along.
            fn insert(this: &mut $List<T>, index: usize, item: T) {
                insert(machine, &this, index_up_to(&index, length_at(machine, &this)?)?, item)?
            }

            /// Adds items at the end.
            fn extend(this: &mut $List<T>, items: Iterator<MaybeRef<T>>) {
                let items = machine.collect(&mut items)?;
                list_at(machine, &this)?.extend(items)
            }

            /// Moves all the items of another list to the end of this one.
            fn append(this: &mut $List<T>, other: &mut $List<T>) {
                let items = machine.write(&other, Value::list(Vec::new()))?;
                append(machine, &this, items.fields()?)?
            }

            /// Removes the items from an index on, and returns them.
            fn split_off(this: &mut $List<T>, index: usize) -> $List<T> {
                let length = length_at(machine, &this)?;
                drain(machine, &this, index_up_to(&index, length)?..length)?
            }

            /// Removes a range of items, and gives them.
            fn drain(this: &mut $List<T>, range: Range<usize>) -> Iterator<T> {
                let indices = indices_within(&range, length_at(machine, &this)?)?;
                Iter::over(drain(machine, &this, indices)?)?
            }

            /// Keeps only the items that pass the test.
            fn retain(this: &mut $List<T>, test: Fn<&T, bool>) {
                retain(machine, &this, &mut |machine, pointer| {
                    let item = machine.read(&pointer)?;
                    passes(machine, &mut test, item)
                })?
            }

            /// Keeps only the items that pass a test which may change them.
            fn retain_mut(this: &mut $List<T>, test: Fn<&mut T, bool>) {
                retain(machine, &this, &mut |machine, pointer| passes(machine, &mut test, pointer))?
            }
        }
    };
}

pub const SHARED_BY_VEC: &[Native] = list_methods!(Vec);
pub const SHARED_BY_DEQUE: &[Native] = list_methods!(VecDeque);

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Adds an item at the end.
    fn push(this: &mut Vec<T>, item: T) { push(machine, &this, item)? }

    /// Removes the last item, and returns it.
    fn pop(this: &mut Vec<T>) -> Option<T> { list_at(machine, &this)?.pop() }

    /// Removes the item at an index, and moves the later ones back.
    fn remove(this: &mut Vec<T>, index: usize) -> T {
        let index = index_below(&index, length_at(machine, &this)?)?;
        list_to_shift(machine, &this, index)?.remove(index)
    }

    /// Removes the item at an index, and puts the last one in its place.
    fn swap_remove(this: &mut Vec<T>, index: usize) -> T {
        let items = list_at(machine, &this)?;
        items.swap_remove(index_below(&index, items.len())?)
    }

    /// Adds clones of a slice's items at the end.
    fn extend_from_slice(this: &mut Vec<T>, items: &[Clone<T>]) {
        append(machine, &this, items.fields()?)?
    }

    /// Removes each item that is equal to the one before it.
    fn dedup(this: &mut Vec<Eq<T>>, ty: TypeOf<T>) { deduplicate(machine, &this, None, &ty)? }

    /// Removes each item that has the same key as the one before it.
    fn dedup_by_key(this: &mut Vec<T>, key: Fn<&mut T, Eq<K>>, ty: TypeOf<K>) {
        deduplicate(machine, &this, Some(key), &ty)?
    }

    /// Replaces a range of items with others, and gives the old ones.
    fn splice(this: &mut Vec<T>, range: Range<usize>, items: Iterator<T>) -> Iterator<T> {
        let items = machine.collect(&mut items)?;
        let indices = indices_within(&range, length_at(machine, &this)?)?;
        machine.memory.allocate(indices.len())?;
        let list = list_to_shift(machine, &this, indices.start)?;
        Iter::over(Value::list(list.splice(indices, items).collect()))?
    }

    /// Removes the last item only if it passes the test, and returns it.
    fn pop_if(this: &mut Vec<T>, test: Fn<&mut T, bool>) -> Option<T> {
        let Some(last) = last_mut(machine, &this)? else { return Ok(Value::NONE) };
        if passes(machine, &mut test, last)? { list_at(machine, &this)?.pop() } else { None }
    }

    /// Gives a borrow of each item in a range.
    fn range(this: &VecDeque<T>, range: Range<usize>) -> Iterator<&T> {
        let items = this.fields()?;
        Iter::over(new_list(machine, &items[indices_within(&range, items.len())?])?)?
    }

    /// Adds an item at the back.
    fn push_back(this: &mut VecDeque<T>, item: T) { push(machine, &this, item)? }

    /// Adds an item at the front.
    fn push_front(this: &mut VecDeque<T>, item: T) { insert(machine, &this, 0, item)? }

    /// Removes the item at the back, and returns it.
    fn pop_back(this: &mut VecDeque<T>) -> Option<T> { list_at(machine, &this)?.pop() }

    /// Removes the item at the front, and returns it.
    fn pop_front(this: &mut VecDeque<T>) -> Option<T> { try_remove(machine, &this, 0)? }

    /// Removes the item at an index, if there is one.
    fn remove(this: &mut VecDeque<T>, index: usize) -> Option<T> {
        try_remove(machine, &this, index.as_usize()?)?
    }

    /// Returns the item at the front, if there is one.
    fn front(this: &VecDeque<T>) -> Option<&T> { this.fields()?.first().cloned() }

    /// Returns the item at the back, if there is one.
    fn back(this: &VecDeque<T>) -> Option<&T> { this.fields()?.last().cloned() }

    /// Borrows the item at the front to change it, if there is one.
    fn front_mut(this: &mut VecDeque<T>) -> Option<&mut T> { item_mut(machine, &this, 0)? }

    /// Borrows the item at the back to change it, if there is one.
    fn back_mut(this: &mut VecDeque<T>) -> Option<&mut T> { last_mut(machine, &this)? }

    /// Borrows all of the items as one slice.
    fn make_contiguous(this: &mut VecDeque<T>) -> &mut [T] { this }
};
