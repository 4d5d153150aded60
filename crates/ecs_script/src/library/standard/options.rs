//! `Option`.

use super::support::{
    apply, default_of, pair, panicked, passes, pointee, pointer_to_part, produce,
};
use crate::{
    diagnostics::ErrorKind,
    ir::VariantIndex,
    library::{Native, methods},
    run::{Evaluated, Iter, Machine, Value},
};

pub const TYPES: &[(&str, &str)] = &[(
    "option",
    "#[prelude] #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    enum Option<T> { #[default] None, Some(T) }",
)];

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Returns whether there is a value.
    fn is_some(this: &Option<T>) -> bool { is_some(&this) }

    /// Returns whether there is no value.
    fn is_none(this: &Option<T>) -> bool { !is_some(&this) }

    /// Returns whether there is a value and it passes the test.
    fn is_some_and(this: Option<T>, test: Fn<T, bool>) -> bool {
        this.as_option()?.map_or(Ok(false), |value| passes(machine, &mut test, value))?
    }

    /// Returns whether there is no value or it passes the test.
    fn is_none_or(this: Option<T>, test: Fn<T, bool>) -> bool {
        this.as_option()?.map_or(Ok(true), |value| passes(machine, &mut test, value))?
    }

    /// Returns the value, or stops the script if there is none.
    fn unwrap(this: Option<T>) -> T { this.as_option()?.ok_or(ErrorKind::UnwrapFailed)? }

    /// Returns the value, or stops the script with a message.
    fn expect(this: Option<T>, message: &str) -> T {
        let message = message.as_str()?;
        this.as_option()?.ok_or_else(|| panicked(message))?
    }

    /// Returns the value, or else `other`.
    fn unwrap_or(this: Option<T>, other: T) -> T { this.as_option()?.unwrap_or(other) }

    /// Returns the value, or else the closure's result.
    fn unwrap_or_else(this: Option<T>, make: Fn<T>) -> T {
        this.as_option()?.map_or_else(|| produce(machine, &mut make), Ok)?
    }

    /// Returns the value, or else the default of its type.
    fn unwrap_or_default(this: Option<T>, default: DefaultOf<T>) -> T {
        this.as_option()?.map_or_else(|| default_of(machine, &default), Ok)?
    }

    /// Converts the value, if there is one.
    fn map(this: Option<T>, convert: Fn<T, U>) -> Option<U> { map(machine, this, &mut convert)? }

    /// Converts the value, or else returns `other`.
    fn map_or(this: Option<T>, other: U, convert: Fn<T, U>) -> U {
        map(machine, this, &mut convert)?.unwrap_or(other)
    }

    /// Converts the value, or else returns the first closure's result.
    fn map_or_else(this: Option<T>, make: Fn<U>, convert: Fn<T, U>) -> U {
        map(machine, this, &mut convert)?.map_or_else(|| produce(machine, &mut make), Ok)?
    }

    /// Shows the value to a closure, if there is one.
    fn inspect(this: Option<T>, action: Fn<&T, ()>) -> Option<T> {
        map(machine, this.clone(), &mut action)?;
        this
    }

    /// Returns `other` if there is a value.
    fn and(this: Option<T>, other: Option<U>) -> Option<U> {
        if is_some(&this) { other } else { this }
    }

    /// Passes the value on to a step that may give none.
    fn and_then(this: Option<T>, next: Fn<T, Option<U>>) -> Option<U> {
        map(machine, this, &mut next)?.unwrap_or(Value::NONE)
    }

    /// Keeps the value only if it passes the test.
    fn filter(this: Option<T>, test: Fn<&T, bool>) -> Option<T> {
        match this.as_option()? {
            Some(value) => if passes(machine, &mut test, value)? { this } else { Value::NONE },
            None => this,
        }
    }

    /// Returns `other` if there is no value.
    fn or(this: Option<T>, other: Option<T>) -> Option<T> {
        if is_some(&this) { this } else { other }
    }

    /// Returns the closure's result if there is no value.
    fn or_else(this: Option<T>, make: Fn<Option<T>>) -> Option<T> {
        if is_some(&this) { this } else { produce(machine, &mut make)? }
    }

    /// Returns the one that has a value, if only one has.
    fn xor(this: Option<T>, other: Option<T>) -> Option<T> {
        match (is_some(&this), is_some(&other)) {
            (true, true) => Value::NONE,
            (true, false) => this,
            (false, _) => other,
        }
    }

    /// Pairs the two values, if both are there.
    fn zip(this: Option<T>, other: Option<U>) -> Option<(T, U)> {
        this.as_option()?.zip(other.as_option()?).map(|(first, second)| pair(first, second))
    }

    /// Turns `Some` into `Ok`, and `None` into this error.
    fn ok_or(this: Option<T>, error: E) -> Result<T, E> { this.as_option()?.ok_or(error) }

    /// Turns `Some` into `Ok`, and `None` into the error that the closure makes.
    fn ok_or_else(this: Option<T>, make: Fn<E>) -> Result<T, E> {
        match this.as_option()? {
            Some(value) => Ok(value),
            None => Err(produce(machine, &mut make)?),
        }
    }

    /// Removes one level of `Option`.
    fn flatten(this: Option<Option<T>>) -> Option<T> { this.as_option()?.unwrap_or(Value::NONE) }

    /// Copies the value that is borrowed.
    fn copied(this: Option<&Copy<T>>) -> Option<T> { this }

    /// Clones the value that is borrowed.
    fn cloned(this: Option<&Clone<T>>) -> Option<T> { this }

    /// Copies the value that is borrowed.
    fn copied(this: Option<&mut Copy<T>>) -> Option<T> { follow(machine, &this)? }

    /// Clones the value that is borrowed.
    fn cloned(this: Option<&mut Clone<T>>) -> Option<T> { follow(machine, &this)? }

    /// Borrows the value.
    fn as_ref(this: &Option<T>) -> Option<&T> { this }

    /// Borrows the value, to change it.
    fn as_mut(this: &mut Option<T>) -> Option<&mut T> { as_mut(machine, &this)? }

    /// Borrows the text.
    fn as_deref(this: &Option<String>) -> Option<&str> { this }

    /// Borrows the items.
    fn as_deref(this: &Option<Vec<T>>) -> Option<&[T]> { this }

    /// Borrows what is in the box.
    fn as_deref(this: &Option<Box<T>>) -> Option<&T> { this }

    /// Borrows what the reference points at.
    fn as_deref(this: &Option<&T>) -> Option<&T> { this }

    /// Borrows what the reference points at.
    fn as_deref(this: &Option<&mut T>) -> Option<&T> { follow(machine, &this)? }

    /// Borrows what the smart pointer points at.
    fn as_deref(this: &Option<Res<T>>) -> Option<&T> { follow(machine, &this)? }

    /// Borrows what the smart pointer points at.
    fn as_deref(this: &Option<ResMut<T>>) -> Option<&T> { follow(machine, &this)? }

    /// Borrows what the smart pointer points at.
    fn as_deref(this: &Option<Mut<T>>) -> Option<&T> { follow(machine, &this)? }

    /// Borrows what the smart pointer points at, which counts as a change.
    fn as_deref_mut(this: &mut Option<ResMut<T>>) -> Option<&mut T> { changed(machine, &this)? }

    /// Borrows what the smart pointer points at, which counts as a change.
    fn as_deref_mut(this: &mut Option<Mut<T>>) -> Option<&mut T> { changed(machine, &this)? }

    /// Borrows what is in the box, to change it.
    fn as_deref_mut(this: &mut Option<Box<T>>) -> Option<&mut T> { as_mut(machine, &this)? }

    /// Borrows what the reference points at, to change it.
    fn as_deref_mut(this: &mut Option<&mut T>) -> Option<&mut T> { machine.read(&this)? }

    /// Returns the value, and leaves `None`.
    fn take(this: &mut Option<T>) -> Option<T> { machine.write(&this, Value::NONE)? }

    /// Takes the value only if it passes the test.
    fn take_if(this: &mut Option<T>, test: Fn<&mut T, bool>) -> Option<T> {
        let value = as_mut(machine, &this)?;
        let is_wanted = value.map_or(Ok(false), |value| passes(machine, &mut test, value))?;
        if is_wanted { machine.write(&this, Value::NONE)? } else { Value::NONE }
    }

    /// Puts a value in, and returns the old one.
    fn replace(this: &mut Option<T>, value: T) -> Option<T> {
        machine.write(&this, Value::option(Some(value)))?
    }

    /// Puts a value in, and borrows it.
    fn insert(this: &mut Option<T>, value: T) -> &mut T { insert(machine, &this, value)? }

    /// Borrows the value, and first puts this one in if there is none.
    fn get_or_insert(this: &mut Option<T>, value: T) -> &mut T {
        as_mut(machine, &this)?.map_or_else(|| insert(machine, &this, value), Ok)?
    }

    /// Borrows the value, and first puts the closure's result in if there is none.
    fn get_or_insert_with(this: &mut Option<T>, make: Fn<T>) -> &mut T {
        match as_mut(machine, &this)? {
            Some(pointer) => pointer,
            None => produce(machine, &mut make).and_then(|value| insert(machine, &this, value))?,
        }
    }

    /// Borrows the value, and first puts the default in if there is none.
    fn get_or_insert_default(this: &mut Option<T>, default: DefaultOf<T>) -> &mut T {
        match as_mut(machine, &this)? {
            Some(pointer) => pointer,
            None => default_of(machine, &default).and_then(|value| insert(machine, &this, value))?,
        }
    }

    /// Turns an `Option` of a pair into a pair of them.
    fn unzip(this: Option<(T, U)>) -> (Option<T>, Option<U>) {
        let half = |index| Value::option(this.part(0).and_then(|both| both.part(index)).cloned());
        pair(half(0), half(1))
    }

    /// Gives a borrow of the value, if there is one.
    fn iter(this: &Option<T>) -> Iterator<&T> { Iter::over(this)? }

    /// Gives a `&mut` to the value, if there is one.
    fn iter_mut(this: &mut Option<T>) -> Iterator<&mut T> {
        Iter::over(Value::option(as_mut(machine, &this)?))?
    }

    /// Gives the value, if there is one.
    fn into_iter(this: Option<T>) -> Iterator<T> { Iter::over(this)? }

    /// Gives a borrow of the value, if there is one.
    fn into_iter(this: &Option<T>) -> Iterator<&T> { Iter::over(this)? }

    /// Gives a `&mut` to the value, if there is one.
    fn into_iter(this: &mut Option<T>) -> Iterator<&mut T> {
        Iter::over(Value::option(as_mut(machine, &this)?))?
    }
};

/// Returns whether an `Option` holds a value.
fn is_some(option: &Value) -> bool {
    matches!(option, Value::Record(VariantIndex::SOME, _))
}

/// Calls a closure with what an `Option` holds, if it holds anything.
fn map(machine: &mut Machine, option: Value, convert: &mut Value) -> Evaluated<Option<Value>> {
    let value = option.as_option()?;
    // The closure is to be the only owner of the value, or else a change would copy it.
    drop(option);
    value.map(|value| apply(machine, convert, value)).transpose()
}

/// Reads through the `&mut` that an `Option` holds.
fn follow(machine: &mut Machine, option: &Value) -> Evaluated<Option<Value>> {
    option.part(0).map(|pointer| machine.read(pointer)).transpose()
}

/// Turns the smart pointer in the `Option` that `pointer` points at into a `&mut`, and marks a change.
fn changed(machine: &mut Machine, pointer: &Value) -> Evaluated {
    let option = machine.read(pointer)?;
    if let Some(inner) = option.part(0)
        && let Some(cell) = machine.memory.cell_of(inner.as_place()?)
    {
        cell.is_marked_changed = true;
    }
    Ok(option)
}

/// Makes a `&mut` to the value in the `Option` that `pointer` points at.
fn as_mut(machine: &mut Machine, pointer: &Value) -> Evaluated<Option<Value>> {
    is_some(pointee(machine, pointer)?).then(|| pointer_to_part(machine, pointer, 0)).transpose()
}

/// Fills the `Option` that `pointer` points at, and makes a `&mut` to its value.
fn insert(machine: &mut Machine, pointer: &Value, value: Value) -> Evaluated {
    machine.write(pointer, Value::option(Some(value)))?;
    pointer_to_part(machine, pointer, 0)
}
