//! The methods that use up an iterator, and give one result.

use super::{
    comparing::Order,
    operators::are_equal,
    peeking::count,
    support::{apply, apply_to_both},
};
use crate::{
    ir::{BinaryOperator, IntType},
    library::{Native, methods},
    run::{Evaluated, Machine, Value, cast},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Counts the items.
    fn count(this: Iterator<T>) -> usize { count(machine, &mut this)? }

    /// Returns how many items are left, which it finds by running a copy of the iterator.
    fn len(this: &Iterator<T>) -> usize { count(machine, &mut this)? }

    /// Returns the last item.
    fn last(this: Iterator<T>) -> Option<T> {
        let mut last = None;
        while let Some(item) = machine.next(&mut this)? {
            last = Some(item);
        }
        last
    }

    /// Calls the closure with each item.
    fn for_each(this: Iterator<T>, action: Fn<T, ()>) {
        while let Some(item) = machine.next(&mut this)? {
            apply(machine, &mut action, item)?;
        }
    }

    /// Combines the items one by one with a result so far.
    fn fold(this: Iterator<T>, start: U, combine: Fn<U, T, U>) -> U {
        fold(machine, &mut this, start, &mut combine)?
    }

    /// Does the same as `fold`, and starts with the first item.
    fn reduce(this: Iterator<T>, combine: Fn<T, T, T>) -> Option<T> {
        let first = machine.next(&mut this)?;
        first.map(|first| fold(machine, &mut this, first, &mut combine)).transpose()?
    }

    /// Adds the numbers up.
    fn sum<N>(this: Iterator<MaybeRef<N>>, ty: TypeOf<N>) -> N {
        // Rust starts a sum of floats at -0.0, which becomes a plain 0 for an integer.
        let zero = cast(&Value::F64(-0.0), machine.type_of(&ty)?.kind)?;
        accumulate(machine, &mut this, zero, BinaryOperator::Add)?
    }

    /// Multiplies the numbers together.
    fn product<N>(this: Iterator<MaybeRef<N>>, ty: TypeOf<N>) -> N {
        let one = cast(&Value::Int(1, IntType::I32), machine.type_of(&ty)?.kind)?;
        accumulate(machine, &mut this, one, BinaryOperator::Multiply)?
    }

    /// Returns the least item, or the first of several.
    fn min(this: Iterator<Ord<T>>, ty: TypeOf<T>) -> Option<T> {
        extreme(machine, this, None, Order::of(machine, &ty)?, Extreme::Least)?
    }

    /// Returns the greatest item, or the last of several.
    fn max(this: Iterator<Ord<T>>, ty: TypeOf<T>) -> Option<T> {
        extreme(machine, this, None, Order::of(machine, &ty)?, Extreme::Greatest)?
    }

    /// Returns the item that has the least key.
    fn min_by_key(this: Iterator<T>, key: Fn<&T, Ord<K>>, ty: TypeOf<K>) -> Option<T> {
        extreme(machine, this, Some(key), Order::of(machine, &ty)?, Extreme::Least)?
    }

    /// Returns the item that has the greatest key.
    fn max_by_key(this: Iterator<T>, key: Fn<&T, Ord<K>>, ty: TypeOf<K>) -> Option<T> {
        extreme(machine, this, Some(key), Order::of(machine, &ty)?, Extreme::Greatest)?
    }

    /// Returns the least item in the order that the closure gives.
    fn min_by(this: Iterator<T>, compare: Fn<&T, &T, Ordering>) -> Option<T> {
        extreme(machine, this, None, Order::By(compare), Extreme::Least)?
    }

    /// Returns the greatest item in the order that the closure gives.
    fn max_by(this: Iterator<T>, compare: Fn<&T, &T, Ordering>) -> Option<T> {
        extreme(machine, this, None, Order::By(compare), Extreme::Greatest)?
    }

    /// Returns whether no item is greater than the next.
    fn is_sorted(this: Iterator<PartialOrd<T>>, ty: TypeOf<T>) -> bool {
        let (items, mut order) = (machine.collect(&mut this)?, Order::of(machine, &ty)?);
        for neighbours in items.windows(2) {
            if order.compare(machine, &neighbours[0], &neighbours[1])?.is_gt() {
                return Ok(Value::Bool(false));
            }
        }
        true
    }

    /// Returns whether two iterators give equal items.
    fn eq(this: Iterator<Eq<T>>, other: Iterator<T>, ty: TypeOf<T>) -> bool {
        loop {
            match (machine.next(&mut this)?, machine.next(&mut other)?) {
                (Some(left), Some(right)) if are_equal(machine, &ty, &left, &right)? => {}
                (left, right) => break left.is_none() && right.is_none(),
            }
        }
    }
};

/// Combines each item with the result so far, through a closure.
fn fold(
    machine: &mut Machine,
    iterator: &mut Value,
    mut result: Value,
    combine: &mut Value,
) -> Evaluated {
    while let Some(item) = machine.next(iterator)? {
        result = apply_to_both(machine, combine, result, item)?;
    }
    Ok(result)
}

/// Combines each number with the total so far, through an operator.
fn accumulate(
    machine: &mut Machine,
    iterator: &mut Value,
    mut total: Value,
    operator: BinaryOperator,
) -> Evaluated {
    while let Some(number) = machine.next(iterator)? {
        total = machine.operate(operator, &total, &number)?;
    }
    Ok(total)
}

#[derive(Clone, Copy, PartialEq)]
enum Extreme {
    Least,
    Greatest,
}

/// Finds the least or the greatest item, by the items themselves or by a key that is made of each.
fn extreme(
    machine: &mut Machine,
    mut iterator: Value,
    mut key: Option<Value>,
    mut order: Order,
    wanted: Extreme,
) -> Evaluated<Option<Value>> {
    let mut best: Option<(Value, Value)> = None;
    while let Some(item) = machine.next(&mut iterator)? {
        let item_key = match &mut key {
            Some(key) => apply(machine, key, item.clone())?,
            None => item.clone(),
        };
        if let Some((best_key, _)) = &best {
            let is_smaller = order.compare(machine, best_key, &item_key)?.is_gt();
            if is_smaller != (wanted == Extreme::Least) {
                continue;
            }
        }
        best = Some((item_key, item));
    }
    Ok(best.map(|(_, item)| item))
}
