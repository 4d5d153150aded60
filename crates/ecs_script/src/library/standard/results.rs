//! `Result`.

use super::support::{apply, default_of, panicked, passes, pointee, pointer_to_part};
use crate::{
    ir::{FormatStyle, VariantIndex},
    library::{Native, methods},
    run::{Evaluated, Iter, Machine, Value},
};

pub const TYPES: &[(&str, &str)] = &[(
    "result",
    "#[prelude] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    enum Result<T, E> { Ok(T), Err(E) }",
)];

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Returns whether it is `Ok`.
    fn is_ok(this: &Result<T, E>) -> bool { this.variant()? == VariantIndex::OK }

    /// Returns whether it is `Err`.
    fn is_err(this: &Result<T, E>) -> bool { this.variant()? == VariantIndex::ERR }

    /// Returns whether it is `Ok` and its value passes the test.
    fn is_ok_and(this: Result<T, E>, test: Fn<T, bool>) -> bool {
        this.as_result()?.map_or(Ok(false), |value| passes(machine, &mut test, value))?
    }

    /// Returns whether it is `Err` and its error passes the test.
    fn is_err_and(this: Result<T, E>, test: Fn<E, bool>) -> bool {
        this.as_result()?.err().map_or(Ok(false), |error| passes(machine, &mut test, error))?
    }

    /// Returns the value, if there is one.
    fn ok(this: Result<T, E>) -> Option<T> { this.as_result()?.ok() }

    /// Returns the error, if there is one.
    fn err(this: Result<T, E>) -> Option<E> { this.as_result()?.err() }

    /// Returns the value, or stops the script and shows the error.
    fn unwrap(this: Result<T, Debug<E>>, error_type: TypeOf<E>) -> T {
        let message = "called `Result::unwrap()` on an `Err` value";
        this.as_result()?.or_else(|error| fail(machine, message, &error, &error_type))?
    }

    /// Returns the value, or stops the script with a message and the error.
    fn expect(this: Result<T, Debug<E>>, message: &str, error_type: TypeOf<E>) -> T {
        this.as_result()?.or_else(|error| fail(machine, message.as_str()?, &error, &error_type))?
    }

    /// Returns the error, or stops the script and shows the value.
    fn unwrap_err(this: Result<Debug<T>, E>, value_type: TypeOf<T>) -> E {
        let message = "called `Result::unwrap_err()` on an `Ok` value";
        this.as_result()?.map_or_else(Ok, |value| fail(machine, message, &value, &value_type))?
    }

    /// Returns the error, or stops the script with a message and the value.
    fn expect_err(this: Result<Debug<T>, E>, message: &str, value_type: TypeOf<T>) -> E {
        let message = message.as_str()?;
        this.as_result()?.map_or_else(Ok, |value| fail(machine, message, &value, &value_type))?
    }

    /// Returns the value, or else `other`.
    fn unwrap_or(this: Result<T, E>, other: T) -> T { this.as_result()?.unwrap_or(other) }

    /// Returns the value, or else what the closure makes of the error.
    fn unwrap_or_else(this: Result<T, E>, recover: Fn<E, T>) -> T {
        this.as_result()?.or_else(|error| apply(machine, &mut recover, error))?
    }

    /// Returns the value, or else the default of its type.
    fn unwrap_or_default(this: Result<T, E>, default: DefaultOf<T>) -> T {
        this.as_result()?.or_else(|_| default_of(machine, &default))?
    }

    /// Converts the value, and keeps an error.
    fn map(this: Result<T, E>, convert: Fn<T, U>) -> Result<U, E> {
        match this.as_result()? {
            Ok(value) => Value::result(Ok(apply(machine, &mut convert, value)?)),
            Err(_) => this,
        }
    }

    /// Converts the error, and keeps a value.
    fn map_err(this: Result<T, E>, convert: Fn<E, U>) -> Result<T, U> {
        match this.as_result()? {
            Ok(_) => this,
            Err(error) => Value::result(Err(apply(machine, &mut convert, error)?)),
        }
    }

    /// Converts the value, or else returns `other`.
    fn map_or(this: Result<T, E>, other: U, convert: Fn<T, U>) -> U {
        this.as_result()?.map_or(Ok(other), |value| apply(machine, &mut convert, value))?
    }

    /// Converts the error with the first closure, or the value with the second.
    fn map_or_else(this: Result<T, E>, recover: Fn<E, U>, convert: Fn<T, U>) -> U {
        match this.as_result()? {
            Ok(value) => apply(machine, &mut convert, value)?,
            Err(error) => apply(machine, &mut recover, error)?,
        }
    }

    /// Shows the value to a closure, if there is one.
    fn inspect(this: Result<T, E>, action: Fn<&T, ()>) -> Result<T, E> {
        if let Ok(value) = this.as_result()? {
            apply(machine, &mut action, value)?;
        }
        this
    }

    /// Shows the error to a closure, if there is one.
    fn inspect_err(this: Result<T, E>, action: Fn<&E, ()>) -> Result<T, E> {
        if let Err(error) = this.as_result()? {
            apply(machine, &mut action, error)?;
        }
        this
    }

    /// Returns `other` if this is `Ok`.
    fn and(this: Result<T, E>, other: Result<U, E>) -> Result<U, E> {
        if this.variant()? == VariantIndex::OK { other } else { this }
    }

    /// Passes the value on to a step that may fail.
    fn and_then(this: Result<T, E>, next: Fn<T, Result<U, E>>) -> Result<U, E> {
        this.as_result()?.map_or(Ok(this), |value| apply(machine, &mut next, value))?
    }

    /// Returns `other` if this is `Err`.
    fn or(this: Result<T, E>, other: Result<T, U>) -> Result<T, U> {
        if this.variant()? == VariantIndex::OK { this } else { other }
    }

    /// Passes the error on to a step that may recover.
    fn or_else(this: Result<T, E>, recover: Fn<E, Result<T, U>>) -> Result<T, U> {
        this.as_result()?.err().map_or(Ok(this), |error| apply(machine, &mut recover, error))?
    }

    /// Borrows the value or the error.
    fn as_ref(this: &Result<T, E>) -> Result<&T, &E> { this }

    /// Borrows the value or the error, to change it.
    fn as_mut(this: &mut Result<T, E>) -> Result<&mut T, &mut E> {
        let variant = pointee(machine, &this)?.variant()?;
        Value::record(variant, [pointer_to_part(machine, &this, 0)?])
    }

    /// Copies the value that is borrowed.
    fn copied(this: Result<&Copy<T>, E>) -> Result<T, E> { this }

    /// Clones the value that is borrowed.
    fn cloned(this: Result<&Clone<T>, E>) -> Result<T, E> { this }

    /// Turns a `Result` of an `Option` inside out.
    fn transpose(this: Result<Option<T>, E>) -> Option<Result<T, E>> {
        match this.as_result()? {
            Ok(option) => option.as_option()?.map(Ok),
            Err(error) => Some(Err(error)),
        }
    }

    /// Turns an `Option` of a `Result` inside out.
    fn transpose(this: Option<Result<T, E>>) -> Result<Option<T>, E> {
        this.part(0).map(Value::as_result).transpose()?.transpose()
    }

    /// Gives a borrow of the value, if there is one.
    fn iter(this: &Result<T, E>) -> Iterator<&T> { over_value(&this)? }

    /// Gives the value, if there is one.
    fn into_iter(this: Result<T, E>) -> Iterator<T> { over_value(&this)? }

    /// Gives a borrow of the value, if there is one.
    fn into_iter(this: &Result<T, E>) -> Iterator<&T> { over_value(&this)? }
};

/// Makes an iterator over the value of a `Result`, which is empty for an error.
fn over_value(result: &Value) -> Evaluated<Iter> {
    Iter::over(Value::option(result.as_result()?.ok()))
}

/// Stops the script with a message, which is followed by the value that was not expected.
fn fail(machine: &mut Machine, message: &str, found: &Value, witness: &Value) -> Evaluated {
    let found = machine.text_of(found, machine.type_of(witness)?, FormatStyle::Debug)?;
    Err(panicked(&format!("{message}: {found}")))
}
