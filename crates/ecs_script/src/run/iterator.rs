//! Iterators. They are lazy, as Rust's are, so closures run in the same order and as seldom.

use std::ops::Range;

use super::{Arc, Evaluated, Machine, Value, value::drop_without_recursion};

/// Taking an item takes about as long as this many instructions.
const STEPS_PER_ITEM: usize = 3;

/// An iterator is a function that gives the next item, with the state that the function works on.
/// Each kind of iterator is defined in the library, by the method that makes it.
#[derive(Clone)]
pub struct Iter {
    pub advance: Advance,
    /// Such as the list, the inner iterator and the closure.
    pub state: [Value; 3],
    /// Such as the indices that have yet to be visited.
    pub numbers: Range<i128>,
    /// Whether `advance` can take from the back.
    pub is_double_ended: bool,
}

pub type Advance = fn(&mut Machine, &mut Iter, End) -> Evaluated<Option<Value>>;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Front,
    Back,
}

impl Iter {
    pub fn new<const COUNT: usize>(state: [Value; COUNT], advance: Advance) -> Self {
        let mut values = state.into_iter();
        let state = std::array::from_fn(|_| values.next().unwrap_or(Value::UNIT));
        Self { advance, state, numbers: 0..0, is_double_ended: false }
    }

    /// Makes an iterator that has an item for each index below `length`. `advance` calls `next_index`.
    pub fn indexed<const COUNT: usize>(
        state: [Value; COUNT],
        length: usize,
        advance: Advance,
    ) -> Self {
        let mut iter = Self::new(state, advance);
        iter.numbers = 0..length as i128;
        iter.is_double_ended = true;
        iter
    }

    /// Iterates over the items of a list, or over what an `Option` holds.
    pub fn over(list: Value) -> Evaluated<Self> {
        let length = list.fields()?.len();
        Ok(Self::indexed([list], length, |_, iter, end| {
            Ok(iter.next_index(end).and_then(|index| iter.state[0].part(index).cloned()))
        }))
    }

    #[inline]
    pub fn next_number(&mut self, end: End) -> Option<i128> {
        if end == End::Front { self.numbers.next() } else { self.numbers.next_back() }
    }

    #[inline]
    pub fn next_index(&mut self, end: End) -> Option<usize> {
        self.next_number(end).map(|index| index as usize)
    }
}

impl Drop for Iter {
    fn drop(&mut self) {
        drop_without_recursion(&mut self.state);
    }
}

impl From<Iter> for Value {
    fn from(iter: Iter) -> Self {
        Self::Iterator(Arc::new(iter))
    }
}

impl Machine<'_> {
    #[inline]
    pub fn next(&mut self, iterator: &mut Value) -> Evaluated<Option<Value>> {
        self.next_from(iterator, End::Front)
    }

    #[inline]
    pub fn next_from(&mut self, iterator: &mut Value, end: End) -> Evaluated<Option<Value>> {
        let Value::Iterator(iter) = iterator else {
            return Value::wrong_kind("Iterator");
        };
        self.spend(STEPS_PER_ITEM)?;
        let iter = Arc::make_mut(iter);
        self.nested(1, |machine| (iter.advance)(machine, iter, end))
    }

    /// Takes all of the items that are left.
    pub fn collect(&mut self, iterator: &mut Value) -> Evaluated<Vec<Value>> {
        // The items wait where `count_live_values` can see them.
        let ((), items) = self.with_temporary(Value::list(Vec::new()), |machine, items| {
            while let Some(item) = machine.next(iterator)? {
                machine.memory.allocate(1)?;
                machine.memory.list_mut(items)?.push(item);
            }
            Ok(())
        })?;
        items.into_items()
    }
}
