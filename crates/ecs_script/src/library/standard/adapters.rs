//! The methods that make one iterator of another. The inner one is always first in the state.

use super::support::{apply, apply_to_both, iterate, pair, passes, require};
use crate::{
    library::{Native, methods},
    run::{End, Evaluated, Iter, Machine, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Converts each item.
    fn map(this: Iterator<T>, convert: Fn<T, U>) -> Iterator<U> { mapped(this, convert) }

    /// Gives only the items that pass the test.
    fn filter(this: Iterator<T>, test: Fn<&T, bool>) -> Iterator<T> {
        from_either_end(Iter::new([this, test], |machine, iter, end| {
            while let Some(item) = machine.next_from(&mut iter.state[0], end)? {
                if passes(machine, &mut iter.state[1], item.clone())? {
                    return Ok(Some(item));
                }
            }
            Ok(None)
        }))
    }

    /// Converts each item, and leaves out those that become `None`.
    fn filter_map(this: Iterator<T>, convert: Fn<T, Option<U>>) -> Iterator<U> {
        from_either_end(Iter::new([this, convert], |machine, iter, end| {
            while let Some(item) = machine.next_from(&mut iter.state[0], end)? {
                if let Some(result) = apply(machine, &mut iter.state[1], item)?.as_option()? {
                    return Ok(Some(result));
                }
            }
            Ok(None)
        }))
    }

    /// Turns each item into several, and gives them all.
    fn flat_map(this: Iterator<T>, convert: Fn<T, Iterator<U>>) -> Iterator<U> {
        Iter::new([this, convert], |machine, iter, _| {
            let [outer, convert, current] = &mut iter.state;
            loop {
                if let Value::Iterator(_) = current && let Some(item) = machine.next(current)? {
                    return Ok(Some(item));
                }
                let Some(item) = machine.next(outer)? else { return Ok(None) };
                *current = apply(machine, convert, item)?;
            }
        })
    }

    /// Shows each item to a closure on its way through.
    fn inspect(this: Iterator<T>, action: Fn<&T, ()>) -> Iterator<T> {
        from_either_end(Iter::new([this, action], |machine, iter, end| {
            let Some(item) = machine.next_from(&mut iter.state[0], end)? else { return Ok(None) };
            apply(machine, &mut iter.state[1], item.clone())?;
            Ok(Some(item))
        }))
    }

    /// Copies each item that is borrowed.
    fn copied(this: Iterator<&Copy<T>>) -> Iterator<T> { this }

    /// Clones each item that is borrowed.
    fn cloned(this: Iterator<&Clone<T>>) -> Iterator<T> { this }

    /// Gives each item with its index.
    fn enumerate(this: Iterator<T>) -> Iterator<(usize, T)> {
        Iter::new([this], |machine, iter, _| {
            let Some(item) = machine.next(&mut iter.state[0])? else { return Ok(None) };
            machine.memory.allocate(3)?;
            iter.numbers.end += 1;
            Ok(Some(pair(Value::usize(iter.numbers.end as usize - 1), item)))
        })
    }

    /// Pairs the items of two iterators, until either ends.
    fn zip(this: Iterator<T>, other: Iterator<U>) -> Iterator<(T, U)> { zipped(this, other) }

    /// Gives these items, and then those of the other iterator.
    fn chain(this: Iterator<T>, other: Iterator<T>) -> Iterator<T> {
        let can_reverse = is_double_ended(&this) && is_double_ended(&other);
        let mut chain = Iter::new([this, other], |machine, iter, end| {
            for index in if end == End::Front { [0, 1] } else { [1, 0] } {
                let part = &mut iter.state[index];
                if let Value::Iterator(_) = part && let Some(item) = machine.next_from(part, end)? {
                    return Ok(Some(item));
                }
                // A part that has ended is never asked again.
                *part = Value::UNIT;
            }
            Ok(None)
        });
        chain.is_double_ended = can_reverse;
        chain
    }

    /// Gives at most the first `count` items.
    fn take(this: Iterator<T>, count: usize) -> Iterator<T> {
        counting(&count, Iter::new([this], |machine, iter, _| {
            iter.numbers.next().map_or(Ok(None), |_| machine.next(&mut iter.state[0]))
        }))?
    }

    /// Leaves out the first `count` items.
    fn skip(this: Iterator<T>, count: usize) -> Iterator<T> {
        counting(&count, Iter::new([this], |machine, iter, _| next_after_skipping(machine, iter)))?
    }

    /// Gives the first item, and then every `step`th one.
    fn step_by(this: Iterator<T>, step: usize) -> Iterator<T> {
        require(step.as_usize()? > 0, "assertion failed: step != 0")?;
        Iter::new([this, step], |machine, iter, _| {
            let item = next_after_skipping(machine, iter)?;
            iter.numbers = 1..iter.state[1].as_int()?;
            Ok(item)
        })
    }

    /// Gives items until one fails the test.
    fn take_while(this: Iterator<T>, test: Fn<&T, bool>) -> Iterator<T> {
        Iter::new([this, test, Value::Bool(true)], |machine, iter, _| {
            let [inner, test, is_taking] = &mut iter.state;
            if is_taking.as_bool()? && let Some(item) = machine.next(inner)? {
                *is_taking = apply(machine, test, item.clone())?;
                return Ok(is_taking.as_bool()?.then_some(item));
            }
            Ok(None)
        })
    }

    /// Leaves out items until one fails the test.
    fn skip_while(this: Iterator<T>, test: Fn<&T, bool>) -> Iterator<T> {
        Iter::new([this, test, Value::Bool(true)], |machine, iter, _| {
            let [inner, test, is_skipping] = &mut iter.state;
            while let Some(item) = machine.next(inner)? {
                if !is_skipping.as_bool()? || !passes(machine, test, item.clone())? {
                    *is_skipping = Value::Bool(false);
                    return Ok(Some(item));
                }
            }
            Ok(None)
        })
    }

    /// Converts items until one becomes `None`.
    fn map_while(this: Iterator<T>, convert: Fn<T, Option<U>>) -> Iterator<U> {
        Iter::new([this, convert], |machine, iter, _| {
            let Some(item) = machine.next(&mut iter.state[0])? else { return Ok(None) };
            apply(machine, &mut iter.state[1], item)?.as_option()
        })
    }

    /// Converts items with a closure that keeps a state, until it returns `None`.
    fn scan(this: Iterator<T>, start: V, convert: Fn<&mut V, T, Option<U>>) -> Iterator<U> {
        Iter::new([this, convert, start], |machine, iter, _| {
            let [inner, convert, state] = &mut iter.state;
            let Some(item) = machine.next(inner)? else { return Ok(None) };
            let (result, changed) = machine.with_temporary(state.take(), |machine, place| {
                apply_to_both(machine, convert, Value::Pointer(place), item)
            })?;
            *state = changed;
            result.as_option()
        })
    }

    /// Starts again each time that the items run out.
    fn cycle(this: Iterator<T>) -> Iterator<T> {
        Iter::new([this.clone(), this], |machine, iter, _| {
            let [current, original, _] = &mut iter.state;
            if let Some(item) = machine.next(current)? {
                return Ok(Some(item));
            }
            machine.memory.allocate(6)?;
            *current = original.clone();
            machine.next(current)
        })
    }

    /// Gives the items from the last to the first.
    fn rev(this: Iterator<T>) -> Iterator<T> {
        make_double_ended(machine, &mut this)?;
        from_either_end(Iter::new([this], |machine, iter, end| {
            let opposite = if end == End::Front { End::Back } else { End::Front };
            machine.next_from(&mut iter.state[0], opposite)
        }))
    }
};

/// Makes an iterator that converts each item of another.
pub fn mapped(inner: Value, convert: Value) -> Iter {
    from_either_end(Iter::new([inner, convert], |machine, iter, end| {
        let item = machine.next_from(&mut iter.state[0], end)?;
        item.map(|item| apply(machine, &mut iter.state[1], item)).transpose()
    }))
}

/// Makes an iterator that pairs the items of two others.
pub fn zipped(first: Value, second: Value) -> Iter {
    Iter::new([first, second], |machine, iter, _| {
        let Some(first) = machine.next(&mut iter.state[0])? else { return Ok(None) };
        machine.memory.allocate(3)?;
        Ok(machine.next(&mut iter.state[1])?.map(|second| pair(first, second)))
    })
}

/// Returns whether an iterator can give items from its back.
fn is_double_ended(iterator: &Value) -> bool {
    matches!(iterator, Value::Iterator(iter) if iter.is_double_ended)
}

/// Lets an adapter give items from its back, if its inner iterator can.
fn from_either_end(mut adapter: Iter) -> Iter {
    adapter.is_double_ended = is_double_ended(&adapter.state[0]);
    adapter
}

/// Collects the items of an iterator that has no other way to give them from its back.
pub fn make_double_ended(machine: &mut Machine, iterator: &mut Value) -> Evaluated<()> {
    if !is_double_ended(iterator) {
        *iterator = iterate(machine.collect(iterator)?)?.into();
    }
    Ok(())
}

/// Gives an adapter `count` numbers to count off.
fn counting(count: &Value, mut adapter: Iter) -> Evaluated<Iter> {
    adapter.numbers = 0..count.as_int()?;
    Ok(adapter)
}

/// Drops an item for each number that an adapter has left, and gives the item after those.
fn next_after_skipping(machine: &mut Machine, adapter: &mut Iter) -> Evaluated<Option<Value>> {
    while adapter.numbers.next().is_some() {
        if machine.next(&mut adapter.state[0])?.is_none() {
            return Ok(None);
        }
    }
    machine.next(&mut adapter.state[0])
}
