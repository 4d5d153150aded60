//! The methods that take some items from an iterator, and leave the rest for later.

use super::{
    adapters::make_double_ended,
    operators::are_equal,
    support::{apply, apply_to_both, passes},
};
use crate::{
    ir::{TypeKind, VariantIndex},
    library::{Native, methods},
    run::{Arc, End, Evaluated, Iter, Machine, Value},
};

/// No script can make this value, so it marks the state of an iterator that can hold an item back.
const PEEKABLE: usize = usize::MAX;

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Takes the next item.
    fn next(this: &mut Iterator<T>) -> Option<T> { next_at(machine, &this, End::Front)? }

    /// Takes the last item.
    fn next_back(this: &mut Iterator<T>) -> Option<T> { next_at(machine, &this, End::Back)? }

    /// Drops `count` items, and takes the next.
    fn nth(this: &mut Iterator<T>, count: usize) -> Option<T> {
        let mut skipped = 0..count.as_usize()?;
        search(machine, &this, End::Front, &mut |_, item| {
            Ok(skipped.next().is_none().then_some(item))
        })?
    }

    /// Drops `count` items from the back, and takes the last.
    fn nth_back(this: &mut Iterator<T>, count: usize) -> Option<T> {
        let mut skipped = 0..count.as_usize()?;
        search(machine, &this, End::Back, &mut |_, item| {
            Ok(skipped.next().is_none().then_some(item))
        })?
    }

    /// Does the same as `fold`, and stops at the first `None` or `Err`.
    fn try_fold(this: &mut Iterator<T>, start: U, step: Fn<U, T, Try<R, U>>, ty: TypeOf<R>) -> R {
        try_fold(machine, &this, start, &ty, &mut |machine, total, item| {
            apply_to_both(machine, &mut step, total, item)
        })?
    }

    /// Calls the closure with each item, and stops at the first `None` or `Err`.
    fn try_for_each(this: &mut Iterator<T>, action: Fn<T, Try<R, ()>>, ty: TypeOf<R>) -> R {
        try_fold(machine, &this, Value::UNIT, &ty, &mut |machine, _, item| {
            apply(machine, &mut action, item)
        })?
    }

    /// Returns whether any item passes the test.
    fn any(this: &mut Iterator<T>, test: Fn<T, bool>) -> bool {
        position(machine, &this, &mut test, true)?.is_some()
    }

    /// Returns whether every item passes the test.
    fn all(this: &mut Iterator<T>, test: Fn<T, bool>) -> bool {
        position(machine, &this, &mut test, false)?.is_none()
    }

    /// Returns the index of the first item that passes the test.
    fn position(this: &mut Iterator<T>, test: Fn<T, bool>) -> Option<usize> {
        position(machine, &this, &mut test, true)?
    }

    /// Returns the index of the last item that passes the test.
    fn rposition(this: &mut Iterator<T>, test: Fn<T, bool>) -> Option<usize> {
        let found = search(machine, &this, End::Back, &mut |machine, item| {
            Ok(passes(machine, &mut test, item)?.then_some(Value::UNIT))
        })?;
        let mut earlier = machine.read(&this)?;
        found.map(|_| count(machine, &mut earlier)).transpose()?
    }

    /// Returns the first item that passes the test.
    fn find(this: &mut Iterator<T>, test: Fn<&T, bool>) -> Option<T> {
        find(machine, &this, &mut test, End::Front)?
    }

    /// Returns the last item that passes the test.
    fn rfind(this: &mut Iterator<T>, test: Fn<&T, bool>) -> Option<T> {
        find(machine, &this, &mut test, End::Back)?
    }

    /// Returns the first result of the closure that is not `None`.
    fn find_map(this: &mut Iterator<T>, convert: Fn<T, Option<U>>) -> Option<U> {
        search(machine, &this, End::Front, &mut |machine, item| {
            apply(machine, &mut convert, item)?.as_option()
        })?
    }

    /// Lends the iterator to an adapter, so that what is left of it can be used afterwards.
    fn by_ref(this: &mut Iterator<T>) -> Iterator<T> {
        Iter::indexed([this], 0, |machine, iter, end| next_at(machine, &iter.state[0], end))
    }

    /// Makes an iterator whose next item can be looked at without taking it.
    fn peekable(this: Iterator<T>) -> Iterator<T> { this }

    /// Returns the next item, and does not take it.
    fn peek(this: &mut Iterator<T>) -> Option<&T> { peek(machine, &this)? }

    /// Takes the next item only if it passes the test.
    fn next_if(this: &mut Iterator<T>, test: Fn<&T, bool>) -> Option<T> {
        let Some(item) = peek(machine, &this)? else { return Ok(Value::NONE) };
        if passes(machine, &mut test, item)? { next_at(machine, &this, End::Front)? } else { None }
    }

    /// Takes the next item only if it is equal to this one.
    fn next_if_eq(this: &mut Iterator<T>, wanted: &Eq<T>, ty: TypeOf<T>) -> Option<T> {
        let Some(item) = peek(machine, &this)? else { return Ok(Value::NONE) };
        let is_wanted = are_equal(machine, &ty, &item, &wanted)?;
        if is_wanted { next_at(machine, &this, End::Front)? } else { None }
    }
};

/// Takes all of the items, and counts them.
pub fn count(machine: &mut Machine, iterator: &mut Value) -> Evaluated<usize> {
    let mut count = 0;
    while machine.next(iterator)?.is_some() {
        count += 1;
    }
    Ok(count)
}

/// Takes items from one end of the iterator that `pointer` points at, until `visit` has a result.
fn search(
    machine: &mut Machine,
    pointer: &Value,
    end: End,
    visit: &mut dyn FnMut(&mut Machine, Value) -> Evaluated<Option<Value>>,
) -> Evaluated<Option<Value>> {
    // The iterator leaves its place for a while, since advancing a shared one would copy it.
    let mut iterator = machine.write(pointer, Value::UNIT)?;
    if end == End::Back {
        make_double_ended(machine, &mut iterator)?;
    }
    let mut result = None;
    while result.is_none()
        && let Some(item) = machine.next_from(&mut iterator, end)?
    {
        result = visit(machine, item)?;
    }
    machine.write(pointer, iterator)?;
    Ok(result)
}

/// Combines items with a total until a step fails, and returns the `Option` or `Result` of it all.
fn try_fold(
    machine: &mut Machine,
    pointer: &Value,
    mut total: Value,
    witness: &Value,
    step: &mut dyn FnMut(&mut Machine, Value, Value) -> Evaluated,
) -> Evaluated {
    let is_option = machine.type_of(witness)?.kind == TypeKind::Option;
    let success = if is_option { VariantIndex::SOME } else { VariantIndex::OK };
    let failure = search(machine, pointer, End::Front, &mut |machine, item| {
        let outcome = step(machine, total.take(), item)?;
        if outcome.variant()? != success {
            return Ok(Some(outcome));
        }
        total = outcome.part(0).cloned().unwrap_or(Value::UNIT);
        Ok(None)
    })?;
    Ok(failure.unwrap_or_else(|| Value::record(success, [total])))
}

/// Takes one item from the iterator that `pointer` points at.
fn next_at(machine: &mut Machine, pointer: &Value, end: End) -> Evaluated<Option<Value>> {
    search(machine, pointer, end, &mut |_, item| Ok(Some(item)))
}

/// Takes items from one end until one passes the test, and returns that one.
fn find(
    machine: &mut Machine,
    pointer: &Value,
    test: &mut Value,
    end: End,
) -> Evaluated<Option<Value>> {
    search(machine, pointer, end, &mut |machine, item| {
        Ok(passes(machine, test, item.clone())?.then_some(item))
    })
}

/// Returns the index of the first item for which the test gives the wanted answer.
fn position(
    machine: &mut Machine,
    pointer: &Value,
    test: &mut Value,
    wanted: bool,
) -> Evaluated<Option<Value>> {
    let mut taken = 0;
    search(machine, pointer, End::Front, &mut |machine, item| {
        taken += 1;
        Ok((passes(machine, test, item)? == wanted).then(|| Value::usize(taken - 1)))
    })
}

/// Takes the next item, and puts it back in front of the others.
fn peek(machine: &mut Machine, pointer: &Value) -> Evaluated<Option<Value>> {
    let Some(item) = next_at(machine, pointer, End::Front)? else { return Ok(None) };
    let held = Value::option(Some(item.clone()));
    match machine.memory.get_mut(&pointer.as_place()?)? {
        Value::Iterator(iter) if matches!(iter.state[2], Value::Handle(PEEKABLE)) => {
            Arc::make_mut(iter).state[1] = held;
        }
        iterator => {
            let state = [iterator.take(), held, Value::Handle(PEEKABLE)];
            *iterator = Iter::new(state, next_of_peekable).into();
        }
    }
    Ok(Some(item))
}

/// Gives the item that has been put back, or else one of the inner iterator's.
fn next_of_peekable(machine: &mut Machine, iter: &mut Iter, _: End) -> Evaluated<Option<Value>> {
    match iter.state[1].take().as_option()? {
        Some(item) => Ok(Some(item)),
        None => machine.next(&mut iter.state[0]),
    }
}
