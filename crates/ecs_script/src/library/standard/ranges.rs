//! Ranges. One type stands for all of Rust's, with `()` for an end that is left out.

use std::{cmp::Ordering, ops::Range};

use super::{sorting::binary_search, tables::key_at};
use crate::{
    ir::{Comparison, VariantIndex},
    library::{Native, methods},
    run::{Evaluated, Iter, Machine, Value},
};

pub const TYPES: &[(&str, &str)] = &[(
    "ops",
    "#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)] struct Range<T> { start: T, end: T }
    type RangeInclusive<T> = Range<T>;
    type RangeFrom<T> = Range<T>;",
)];

/// Unicode gives no characters these numbers, so a range of `char` steps over them.
const SURROGATES: Range<u32> = 0xD800..0xE000;
const SURROGATE_COUNT: u32 = SURROGATES.end - SURROGATES.start;

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Returns whether a value is within the range.
    fn contains(this: &Range<T>, value: &T) -> bool {
        let start = this.item(0)?;
        (is_open(start) || machine.test(Comparison::LessOrEqual, start, &value)?)
            && is_before_end(machine, &this, &value)?
    }

    /// Returns whether no value is within the range.
    fn is_empty(this: &Range<T>) -> bool { !is_before_end(machine, &this, this.item(0)?)? }

    /// Returns how many numbers are within the range.
    fn len(this: &Range<T>) -> usize {
        let numbers = numbers_of(&this)?;
        usize::try_from((numbers.end - numbers.start).max(0)).unwrap_or(usize::MAX)
    }

    /// Returns the first end of an inclusive range.
    fn start(this: &Range<T>) -> &T { this.item(0)?.clone() }

    /// Returns the second end of an inclusive range.
    fn end(this: &Range<T>) -> &T { this.item(1)?.clone() }

    /// Gives each integer or character in the range.
    fn into_iter(this: Range<T>) -> Iterator<T> {
        let start = this.item(0)?.clone();
        let mut iter = match start {
            Value::Char(_) => Iter::indexed([], 0, |_, iter, end| {
                Ok(iter.next_number(end).and_then(character_at))
            }),
            // With no end, the range goes on until its type overflows.
            _ if is_open(this.item(1)?) => Iter::indexed([start], 0, |_, iter, end| {
                let (_, int) = iter.state[0].as_typed_int()?;
                Value::checked_int(iter.next_number(end), int).map(Some)
            }),
            _ => Iter::indexed([start], 0, |_, iter, end| {
                let (_, int) = iter.state[0].as_typed_int()?;
                Ok(iter.next_number(end).map(|number| Value::int(number, int)))
            }),
        };
        iter.numbers = numbers_of(&this)?;
        iter
    }
};

/// Returns whether an end of a range is left out.
fn is_open(end: &Value) -> bool {
    matches!(end, Value::Unit(_))
}

/// Returns whether a value is not past the end of a range.
fn is_before_end(machine: &mut Machine, range: &Value, value: &Value) -> Evaluated<bool> {
    let is_inclusive = range.variant()? == VariantIndex::INCLUSIVE;
    let comparison = if is_inclusive { Comparison::LessOrEqual } else { Comparison::Less };
    let end = range.item(1)?;
    Ok(is_open(end) || machine.test(comparison, value, end)?)
}

/// Returns the positions of all the values in a range.
fn numbers_of(range: &Value) -> Evaluated<Range<i128>> {
    let (start, end) = (position_of(range.item(0)?)?, range.item(1)?);
    if is_open(end) {
        return Ok(start..1 << 65);
    }
    Ok(start..position_of(end)? + i128::from(range.variant()? == VariantIndex::INCLUSIVE))
}

/// Returns an integer itself, or how many characters come before a character.
fn position_of(value: &Value) -> Evaluated<i128> {
    let Value::Char(letter) = *value else { return value.as_int() };
    let code = u32::from(letter);
    Ok(if code < SURROGATES.start { code } else { code - SURROGATE_COUNT }.into())
}

/// Returns the character that has `position` others before it.
fn character_at(position: i128) -> Option<Value> {
    let position = u32::try_from(position).ok()?;
    let skipped = if position < SURROGATES.start { 0 } else { SURROGATE_COUNT };
    char::from_u32(position.checked_add(skipped)?).map(Value::Char)
}

/// Returns the indices of those keys of a sorted map or set that are within a range.
pub fn indices_of_keys(
    machine: &mut Machine,
    table: &Value,
    range: &Value,
) -> Evaluated<Range<i128>> {
    let start = range.item(0)?;
    let first = count_leading_keys(table, &mut |key| {
        Ok(!is_open(start) && machine.test(Comparison::Less, key, start)?)
    })?;
    Ok(first..count_leading_keys(table, &mut |key| is_before_end(machine, range, key))?)
}

/// Counts the keys at the start of a sorted table that pass a test.
fn count_leading_keys(
    table: &Value,
    test: &mut dyn FnMut(&Value) -> Evaluated<bool>,
) -> Evaluated<i128> {
    let (Ok(count) | Err(count)) = binary_search(table.as_map()?.len(), &mut |index| {
        let key = key_at(table, index)?.unwrap_or(Value::UNIT);
        Ok(if test(&key)? { Ordering::Less } else { Ordering::Greater })
    })?;
    Ok(count as i128)
}
