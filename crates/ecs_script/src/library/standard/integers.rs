//! The methods of integers. Each works on an `i128`, which can hold a value of any integer type.

use super::support::require;
use crate::{
    diagnostics::ErrorKind,
    ir::{BinaryOperator, IntType, TypeKind},
    library::{Native, methods},
    run::{Evaluated, Machine, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Is the least value of the type.
    fn I::MIN(ty: TypeOf<I>) -> I { int_type(machine, &ty).map(|int| Value::int(int.min(), int))? }

    /// Is the greatest value of the type.
    fn I::MAX(ty: TypeOf<I>) -> I { int_type(machine, &ty).map(|int| Value::int(int.max(), int))? }

    /// Is the width of the type in bits.
    fn I::BITS(ty: TypeOf<I>) -> u32 { int_type(machine, &ty)?.bits() }

    /// Returns the smaller of the two.
    fn min(this: I, other: I) -> I { if other.as_int()? < this.as_int()? { other } else { this } }

    /// Returns the larger of the two.
    fn max(this: I, other: I) -> I { if other.as_int()? > this.as_int()? { other } else { this } }

    /// Returns the nearest number from `min` to `max`.
    fn clamp(this: I, min: I, max: I) -> I {
        require(min.as_int()? <= max.as_int()?, "min > max")?;
        fitting(&this, this.as_int()?.clamp(min.as_int()?, max.as_int()?))?
    }

    /// Returns the number without its sign.
    fn abs(this: I) -> I { fitting(&this, this.as_int()?.abs())? }

    /// Returns the number without its sign, as an unsigned type.
    fn unsigned_abs(this: I) -> Unsigned<I> {
        let (number, int) = this.as_typed_int()?;
        Value::int(number.abs(), int.unsigned())
    }

    /// Returns the distance between two numbers.
    fn abs_diff(this: I, other: I) -> Unsigned<I> {
        let (number, int) = this.as_typed_int()?;
        Value::int((number - other.as_int()?).abs(), int.unsigned())
    }

    /// Returns -1, 0 or 1, by the number's sign.
    fn signum(this: I) -> I { fitting(&this, this.as_int()?.signum())? }

    /// Returns whether the number is above zero.
    fn is_positive(this: I) -> bool { this.as_int()? > 0 }

    /// Returns whether the number is below zero.
    fn is_negative(this: I) -> bool { this.as_int()? < 0 }

    /// Raises the number to a power.
    fn pow(this: I, exponent: u32) -> I { fitting(&this, power(machine, &this, &exponent)?)? }

    /// Returns the square root, rounded down.
    fn isqrt(this: I) -> I {
        require(this.as_int()? >= 0, "argument of integer square root cannot be negative")?;
        fitting(&this, bits_of(&this)?.isqrt().into())?
    }

    /// Returns the logarithm to a base, rounded down.
    fn ilog(this: I, base: I) -> u32 { logarithm(&this, base.as_int()?)? }

    /// Returns the logarithm to base 2, rounded down.
    fn ilog2(this: I) -> u32 { logarithm(&this, 2)? }

    /// Returns the logarithm to base 10, rounded down.
    fn ilog10(this: I) -> u32 { logarithm(&this, 10)? }

    /// Returns a remainder that is never negative.
    fn rem_euclid(this: I, divisor: I) -> I {
        let remainder = machine.operate(BinaryOperator::Remainder, &this, &divisor)?;
        match remainder.as_typed_int()? {
            (negative @ ..0, int) => Value::int(negative + divisor.as_int()?.abs(), int),
            _ => remainder,
        }
    }

    /// Divides so that the remainder is never negative.
    fn div_euclid(this: I, divisor: I) -> I {
        fitting(&this, this.as_int()?.div_euclid(nonzero(&divisor)?))?
    }

    /// Divides, and rounds up.
    fn div_ceil(this: I, divisor: I) -> I { fitting(&this, divide_up(&this, &divisor)?)? }

    /// Rounds up to a multiple of `other`.
    fn next_multiple_of(this: I, other: I) -> I {
        fitting(&this, divide_up(&this, &other)? * other.as_int()?)?
    }

    /// Returns whether dividing by `other` leaves no remainder.
    fn is_multiple_of(this: I, other: I) -> bool {
        let number = this.as_int()?;
        number.checked_rem(other.as_int()?).unwrap_or(number) == 0
    }

    /// Returns the number halfway between the two.
    fn midpoint(this: I, other: I) -> I { fitting(&this, (this.as_int()? + other.as_int()?) / 2)? }

    /// Returns whether the number is 1, 2, 4, 8 and so on.
    fn is_power_of_two(this: I) -> bool { bits_of(&this)?.is_power_of_two() }

    /// Rounds up to a power of two.
    fn next_power_of_two(this: I) -> I {
        fitting(&this, u128::from(bits_of(&this)?).next_power_of_two() as i128)?
    }

    /// Counts the bits that are 1.
    fn count_ones(this: I) -> u32 { bits_of(&this)?.count_ones() }

    /// Counts the bits that are 0.
    fn count_zeros(this: I) -> u32 { width_of(&this)? - bits_of(&this)?.count_ones() }

    /// Counts the zeros above the highest 1.
    fn leading_zeros(this: I) -> u32 { bits_of(&this)?.leading_zeros() - (64 - width_of(&this)?) }

    /// Counts the zeros below the lowest 1.
    fn trailing_zeros(this: I) -> u32 { bits_of(&this)?.trailing_zeros().min(width_of(&this)?) }

    /// Counts the ones above the highest 0.
    fn leading_ones(this: I) -> u32 { (bits_of(&this)? << (64 - width_of(&this)?)).leading_ones() }

    /// Counts the ones below the lowest 0.
    fn trailing_ones(this: I) -> u32 { bits_of(&this)?.trailing_ones() }

    /// Shifts the bits left, and brings those that fall off back in on the right.
    fn rotate_left(this: I, count: u32) -> I { rotate_left(&this, count.as_int()?)? }

    /// Shifts the bits right, and brings those that fall off back in on the left.
    fn rotate_right(this: I, count: u32) -> I { rotate_left(&this, -count.as_int()?)? }

    /// Reverses the order of the bits.
    fn reverse_bits(this: I) -> I {
        wrapped(&this, (bits_of(&this)?.reverse_bits() >> (64 - width_of(&this)?)).into())?
    }

    /// Reverses the order of the bytes.
    fn swap_bytes(this: I) -> I {
        wrapped(&this, (bits_of(&this)?.swap_bytes() >> (64 - width_of(&this)?)).into())?
    }
};

/// Returns the integer type that a `TypeOf<I>` stands for.
pub fn int_type(machine: &Machine, witness: &Value) -> Evaluated<IntType> {
    match machine.type_of(witness)?.kind {
        TypeKind::Int(int) => Ok(int),
        _ => Value::wrong_kind("{integer}"),
    }
}

/// Gives `number` the type of `model`, or reports an overflow.
fn fitting(model: &Value, number: i128) -> Evaluated {
    Value::checked_int(Some(number), model.as_typed_int()?.1)
}

/// Gives `number` the type of `model`, and drops the bits that do not fit.
pub fn wrapped(model: &Value, number: i128) -> Evaluated {
    let (_, int) = model.as_typed_int()?;
    Ok(Value::int(int.wrap(number), int))
}

/// Raises to a power, and stops at the ends of `i128`, which no type of a script's can hold.
pub fn power(machine: &mut Machine, base: &Value, exponent: &Value) -> Evaluated<i128> {
    machine.spend(8)?;
    Ok(base.as_int()?.saturating_pow(exponent.as_int()? as u32))
}

/// Returns the bits of a number, with zeros above the width of its type.
fn bits_of(value: &Value) -> Evaluated<u64> {
    value.as_typed_int().map(|(number, int)| int.unsigned().wrap(number) as u64)
}

/// Returns how many bits the type of a number has.
pub fn width_of(value: &Value) -> Evaluated<u32> {
    value.as_typed_int().map(|(_, int)| int.bits())
}

/// Returns a number that it is safe to divide by.
pub fn nonzero(divisor: &Value) -> Evaluated<i128> {
    match divisor.as_int()? {
        0 => Err(ErrorKind::DivisionByZero.into()),
        number => Ok(number),
    }
}

/// Divides two unsigned numbers, and rounds up.
fn divide_up(number: &Value, divisor: &Value) -> Evaluated<i128> {
    let divisor = nonzero(divisor)?;
    Ok((number.as_int()? + divisor - 1) / divisor)
}

/// Returns a logarithm, rounded down.
fn logarithm(value: &Value, base: i128) -> Evaluated<u32> {
    require(base >= 2, "base of integer logarithm must be at least 2")?;
    require(value.as_int()? > 0, "argument of integer logarithm must be positive")?;
    Ok(bits_of(value)?.ilog(base as u64))
}

/// Rotates the bits to the left, or to the right if `count` is negative.
fn rotate_left(value: &Value, count: i128) -> Evaluated {
    let width = width_of(value)?;
    let shifted = u128::from(bits_of(value)?) << (count as u32 % width);
    wrapped(value, (shifted | (shifted >> width)) as i128)
}
