//! Integer arithmetic that says what is to happen when the result does not fit its type.
//!
//! Each method works out the exact result as an `i128`, and then fits that to the type.

use super::integers::{nonzero, power, width_of, wrapped};
use crate::{
    library::{Native, methods},
    run::{Evaluated, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Adds, or returns `None` on overflow.
    fn checked_add(this: I, other: I) -> Option<I> { checked(&this, sum(&this, &other)?)? }

    /// Adds a signed number to an unsigned one, or returns `None` on overflow.
    fn checked_add_signed(this: I, other: J) -> Option<I> { checked(&this, sum(&this, &other)?)? }

    /// Subtracts, or returns `None` on overflow.
    fn checked_sub(this: I, other: I) -> Option<I> { checked(&this, difference(&this, &other)?)? }

    /// Multiplies, or returns `None` on overflow.
    fn checked_mul(this: I, other: I) -> Option<I> { checked(&this, product(&this, &other)?)? }

    /// Divides, or returns `None` for a divisor of zero or on overflow.
    fn checked_div(this: I, divisor: I) -> Option<I> { checked_quotient(&this, &divisor)? }

    /// Returns the remainder, or `None` for a divisor of zero or on overflow.
    fn checked_rem(this: I, divisor: I) -> Option<I> {
        match checked_quotient(&this, &divisor)? {
            Some(_) => checked(&this, this.as_int()? % divisor.as_int()?)?,
            None => None,
        }
    }

    /// Raises to a power, or returns `None` on overflow.
    fn checked_pow(this: I, exponent: u32) -> Option<I> {
        checked(&this, power(machine, &this, &exponent)?)?
    }

    /// Changes the sign, or returns `None` on overflow.
    fn checked_neg(this: I) -> Option<I> { checked(&this, -this.as_int()?)? }

    /// Drops the sign, or returns `None` on overflow.
    fn checked_abs(this: I) -> Option<I> { checked(&this, this.as_int()?.abs())? }

    /// Shifts left, or returns `None` if the type has no more than `count` bits.
    fn checked_shl(this: I, count: u32) -> Option<I> {
        let shifted = wrapped(&this, this.as_int()? << shift(&this, &count)?)?;
        (count.as_int()? < width_of(&this)?.into()).then_some(shifted)
    }

    /// Shifts right, or returns `None` if the type has no more than `count` bits.
    fn checked_shr(this: I, count: u32) -> Option<I> {
        let shifted = wrapped(&this, this.as_int()? >> shift(&this, &count)?)?;
        (count.as_int()? < width_of(&this)?.into()).then_some(shifted)
    }

    /// Adds, and stops at the ends of the type.
    fn saturating_add(this: I, other: I) -> I { saturated(&this, sum(&this, &other)?)? }

    /// Adds a signed number to an unsigned one, and stops at the ends of the type.
    fn saturating_add_signed(this: I, other: J) -> I { saturated(&this, sum(&this, &other)?)? }

    /// Subtracts, and stops at the ends of the type.
    fn saturating_sub(this: I, other: I) -> I { saturated(&this, difference(&this, &other)?)? }

    /// Multiplies, and stops at the ends of the type.
    fn saturating_mul(this: I, other: I) -> I { saturated(&this, product(&this, &other)?)? }

    /// Divides, and stops at the ends of the type.
    fn saturating_div(this: I, divisor: I) -> I {
        saturated(&this, this.as_int()? / nonzero(&divisor)?)?
    }

    /// Raises to a power, and stops at the ends of the type.
    fn saturating_pow(this: I, exponent: u32) -> I {
        saturated(&this, power(machine, &this, &exponent)?)?
    }

    /// Changes the sign, and stops at the ends of the type.
    fn saturating_neg(this: I) -> I { saturated(&this, -this.as_int()?)? }

    /// Drops the sign, and stops at the end of the type.
    fn saturating_abs(this: I) -> I { saturated(&this, this.as_int()?.abs())? }

    /// Adds, and wraps around at the ends of the type.
    fn wrapping_add(this: I, other: I) -> I { wrapped(&this, sum(&this, &other)?)? }

    /// Adds a signed number to an unsigned one, and wraps around at the ends of the type.
    fn wrapping_add_signed(this: I, other: J) -> I { wrapped(&this, sum(&this, &other)?)? }

    /// Subtracts, and wraps around at the ends of the type.
    fn wrapping_sub(this: I, other: I) -> I { wrapped(&this, difference(&this, &other)?)? }

    /// Multiplies, and wraps around at the ends of the type.
    fn wrapping_mul(this: I, other: I) -> I { wrapped_product(&this, &other)? }

    /// Divides, and wraps around at the ends of the type.
    fn wrapping_div(this: I, divisor: I) -> I {
        wrapped(&this, this.as_int()? / nonzero(&divisor)?)?
    }

    /// Returns the remainder, even where the division would overflow.
    fn wrapping_rem(this: I, divisor: I) -> I {
        wrapped(&this, this.as_int()? % nonzero(&divisor)?)?
    }

    /// Raises to a power, and wraps around at the ends of the type.
    fn wrapping_pow(this: I, exponent: u32) -> I {
        machine.spend(20)?;
        wrapped(&this, this.as_int()?.wrapping_pow(exponent.as_int()? as u32))?
    }

    /// Changes the sign, and wraps around at the ends of the type.
    fn wrapping_neg(this: I) -> I { wrapped(&this, -this.as_int()?)? }

    /// Drops the sign, and wraps around at the end of the type.
    fn wrapping_abs(this: I) -> I { wrapped(&this, this.as_int()?.abs())? }

    /// Shifts left by `count`, which wraps around at the width of the type.
    fn wrapping_shl(this: I, count: u32) -> I {
        wrapped(&this, this.as_int()? << shift(&this, &count)?)?
    }

    /// Shifts right by `count`, which wraps around at the width of the type.
    fn wrapping_shr(this: I, count: u32) -> I {
        wrapped(&this, this.as_int()? >> shift(&this, &count)?)?
    }

    /// Returns the wrapped sum, and whether it has wrapped.
    fn overflowing_add(this: I, other: I) -> (I, bool) { overflowing(&this, sum(&this, &other)?)? }

    /// Returns the wrapped difference, and whether it has wrapped.
    fn overflowing_sub(this: I, other: I) -> (I, bool) {
        overflowing(&this, difference(&this, &other)?)?
    }

    /// Returns the wrapped product, and whether it has wrapped.
    fn overflowing_mul(this: I, other: I) -> (I, bool) {
        (wrapped_product(&this, &other)?, checked(&this, product(&this, &other)?)?.is_none())
    }
};

/// Returns the exact sum.
fn sum(left: &Value, right: &Value) -> Evaluated<i128> {
    Ok(left.as_int()? + right.as_int()?)
}

/// Returns the exact difference.
fn difference(left: &Value, right: &Value) -> Evaluated<i128> {
    Ok(left.as_int()? - right.as_int()?)
}

/// Returns the product, which is exact unless it is far too large for any type of a script's.
fn product(left: &Value, right: &Value) -> Evaluated<i128> {
    Ok(left.as_int()?.saturating_mul(right.as_int()?))
}

/// Returns the low bits of the product.
fn wrapped_product(left: &Value, right: &Value) -> Evaluated {
    wrapped(left, left.as_int()?.wrapping_mul(right.as_int()?))
}

/// Returns the quotient, if there is one and it fits.
fn checked_quotient(number: &Value, divisor: &Value) -> Evaluated<Option<Value>> {
    let quotient = number.as_int()?.checked_div(divisor.as_int()?);
    quotient.map_or(Ok(None), |quotient| checked(number, quotient))
}

/// Wraps the distance of a shift around at the width of the number's type.
fn shift(number: &Value, count: &Value) -> Evaluated<u32> {
    Ok(count.as_int()? as u32 % width_of(number)?)
}

/// Gives `number` the type of `model`, if it fits.
fn checked(model: &Value, number: i128) -> Evaluated<Option<Value>> {
    let (_, int) = model.as_typed_int()?;
    Ok(int.contains(number).then(|| Value::int(number, int)))
}

/// Returns the value of the type of `model` that is nearest to `number`.
fn saturated(model: &Value, number: i128) -> Evaluated {
    let (_, int) = model.as_typed_int()?;
    Ok(Value::int(number.clamp(int.min(), int.max()), int))
}

/// Wraps `number` to the type of `model`, and says whether that has changed it.
fn overflowing(model: &Value, number: i128) -> Evaluated<(Value, bool)> {
    Ok((wrapped(model, number)?, checked(model, number)?.is_none()))
}
