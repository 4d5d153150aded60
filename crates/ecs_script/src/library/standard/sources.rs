//! The functions of `std::iter`, which make an iterator out of nothing.

use super::{
    adapters::zipped,
    support::{apply, iterate, produce},
};
use crate::{
    library::{Native, methods},
    run::Iter,
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Gives nothing.
    fn std::iter::empty<T>() -> Iterator<T> { iterate(Vec::new())? }

    /// Gives one item.
    fn std::iter::once(item: T) -> Iterator<T> { iterate(vec![item])? }

    /// Gives the same item for ever.
    fn std::iter::repeat(item: Clone<T>) -> Iterator<T> {
        Iter::indexed([item], 0, |_, iter, _| Ok(Some(iter.state[0].clone())))
    }

    /// Gives the same item `count` times.
    fn std::iter::repeat_n(item: Clone<T>, count: usize) -> Iterator<T> {
        Iter::indexed([item], count.as_usize()?, |_, iter, end| {
            Ok(iter.next_index(end).map(|_| iter.state[0].clone()))
        })
    }

    /// Gives results of the closure for ever.
    fn std::iter::repeat_with(make: Fn<T>) -> Iterator<T> {
        Iter::new([make], |machine, iter, _| produce(machine, &mut iter.state[0]).map(Some))
    }

    /// Gives results of the closure until it returns `None`.
    fn std::iter::from_fn(next: Fn<Option<T>>) -> Iterator<T> {
        Iter::new([next], |machine, iter, _| produce(machine, &mut iter.state[0])?.as_option())
    }

    /// Gives the first item, and then what the closure makes of each item in turn.
    fn std::iter::successors(first: Option<T>, next: Fn<&T, Option<T>>) -> Iterator<T> {
        Iter::new([first, next], |machine, iter, _| {
            let [upcoming, next, _] = &mut iter.state;
            let Some(item) = upcoming.as_option()? else { return Ok(None) };
            *upcoming = apply(machine, next, item.clone())?;
            Ok(Some(item))
        })
    }

    /// Pairs the items of two iterators, until either ends.
    fn std::iter::zip(first: Iterator<T>, second: Iterator<U>) -> Iterator<(T, U)> {
        zipped(first, second)
    }
};
