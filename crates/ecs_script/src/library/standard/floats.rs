//! The methods of floats. Each calls the real one of its own width, so that it rounds the same way.

use super::support::require;
use crate::{
    ir::{FloatType, TypeKind},
    library::{Data, Native, methods},
    run::{Evaluated, Machine, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Is the least finite value.
    fn F::MIN(ty: TypeOf<F>) -> F { constant(machine, &ty, f32::MIN, f64::MIN)? }

    /// Is the greatest finite value.
    fn F::MAX(ty: TypeOf<F>) -> F { constant(machine, &ty, f32::MAX, f64::MAX)? }

    /// Is the least normal value above zero.
    fn F::MIN_POSITIVE(ty: TypeOf<F>) -> F {
        constant(machine, &ty, f32::MIN_POSITIVE, f64::MIN_POSITIVE)?
    }

    /// Is the distance from 1.0 to the next value.
    fn F::EPSILON(ty: TypeOf<F>) -> F { constant(machine, &ty, f32::EPSILON, f64::EPSILON)? }

    /// Is infinity.
    fn F::INFINITY(ty: TypeOf<F>) -> F { constant(machine, &ty, f32::INFINITY, f64::INFINITY)? }

    /// Is minus infinity.
    fn F::NEG_INFINITY(ty: TypeOf<F>) -> F {
        constant(machine, &ty, f32::NEG_INFINITY, f64::NEG_INFINITY)?
    }

    /// Is the value that is not a number.
    fn F::NAN(ty: TypeOf<F>) -> F { constant(machine, &ty, f32::NAN, f64::NAN)? }

    /// Returns the number without its sign.
    fn abs(this: F) -> F { unary(&this, f32::abs, f64::abs)? }

    /// Returns 1.0 or -1.0, by the number's sign.
    fn signum(this: F) -> F { unary(&this, f32::signum, f64::signum)? }

    /// Rounds down.
    fn floor(this: F) -> F { unary(&this, f32::floor, f64::floor)? }

    /// Rounds up.
    fn ceil(this: F) -> F { unary(&this, f32::ceil, f64::ceil)? }

    /// Rounds to the nearest whole number, and a half away from zero.
    fn round(this: F) -> F { unary(&this, f32::round, f64::round)? }

    /// Rounds to the nearest whole number, and a half to the even one.
    fn round_ties_even(this: F) -> F { unary(&this, f32::round_ties_even, f64::round_ties_even)? }

    /// Rounds towards zero.
    fn trunc(this: F) -> F { unary(&this, f32::trunc, f64::trunc)? }

    /// Returns the part after the point.
    fn fract(this: F) -> F { unary(&this, f32::fract, f64::fract)? }

    /// Returns one divided by the number.
    fn recip(this: F) -> F { unary(&this, f32::recip, f64::recip)? }

    /// Returns the square root.
    fn sqrt(this: F) -> F { unary(&this, f32::sqrt, f64::sqrt)? }

    /// Converts degrees to radians.
    fn to_radians(this: F) -> F { unary(&this, f32::to_radians, f64::to_radians)? }

    /// Converts radians to degrees.
    fn to_degrees(this: F) -> F { unary(&this, f32::to_degrees, f64::to_degrees)? }

    /// Returns the cube root.
    fn cbrt(this: F) -> F { unary(&this, f32::cbrt, f64::cbrt)? }

    /// Raises e to this power.
    fn exp(this: F) -> F { unary(&this, f32::exp, f64::exp)? }

    /// Raises 2 to this power.
    fn exp2(this: F) -> F { unary(&this, f32::exp2, f64::exp2)? }

    /// Returns the natural logarithm.
    fn ln(this: F) -> F { unary(&this, f32::ln, f64::ln)? }

    /// Returns the logarithm to base 2.
    fn log2(this: F) -> F { unary(&this, f32::log2, f64::log2)? }

    /// Returns the logarithm to base 10.
    fn log10(this: F) -> F { unary(&this, f32::log10, f64::log10)? }

    /// Returns the sine of an angle in radians.
    fn sin(this: F) -> F { unary(&this, f32::sin, f64::sin)? }

    /// Returns the cosine of an angle in radians.
    fn cos(this: F) -> F { unary(&this, f32::cos, f64::cos)? }

    /// Returns the tangent of an angle in radians.
    fn tan(this: F) -> F { unary(&this, f32::tan, f64::tan)? }

    /// Returns the angle that has this sine.
    fn asin(this: F) -> F { unary(&this, f32::asin, f64::asin)? }

    /// Returns the angle that has this cosine.
    fn acos(this: F) -> F { unary(&this, f32::acos, f64::acos)? }

    /// Returns the angle that has this tangent.
    fn atan(this: F) -> F { unary(&this, f32::atan, f64::atan)? }

    /// Returns the hyperbolic sine.
    fn sinh(this: F) -> F { unary(&this, f32::sinh, f64::sinh)? }

    /// Returns the hyperbolic cosine.
    fn cosh(this: F) -> F { unary(&this, f32::cosh, f64::cosh)? }

    /// Returns the hyperbolic tangent.
    fn tanh(this: F) -> F { unary(&this, f32::tanh, f64::tanh)? }

    /// Returns the smaller of the two.
    fn min(this: F, other: F) -> F { binary(&this, &other, f32::min, f64::min)? }

    /// Returns the larger of the two.
    fn max(this: F, other: F) -> F { binary(&this, &other, f32::max, f64::max)? }

    /// Raises the number to a power.
    fn powf(this: F, exponent: F) -> F { binary(&this, &exponent, f32::powf, f64::powf)? }

    /// Returns the logarithm to a base.
    fn log(this: F, base: F) -> F { binary(&this, &base, f32::log, f64::log)? }

    /// Returns the angle of the point whose `y` is this number.
    fn atan2(this: F, x: F) -> F { binary(&this, &x, f32::atan2, f64::atan2)? }

    /// Returns the long side of a right triangle with these two short sides.
    fn hypot(this: F, other: F) -> F { binary(&this, &other, f32::hypot, f64::hypot)? }

    /// Returns the number with the sign of another.
    fn copysign(this: F, sign: F) -> F { binary(&this, &sign, f32::copysign, f64::copysign)? }

    /// Returns a remainder that is never negative.
    fn rem_euclid(this: F, divisor: F) -> F {
        binary(&this, &divisor, f32::rem_euclid, f64::rem_euclid)?
    }

    /// Divides so that the remainder is never negative.
    fn div_euclid(this: F, divisor: F) -> F {
        binary(&this, &divisor, f32::div_euclid, f64::div_euclid)?
    }

    /// Returns the number halfway between the two.
    fn midpoint(this: F, other: F) -> F { binary(&this, &other, f32::midpoint, f64::midpoint)? }

    /// Returns whether this is not a number.
    fn is_nan(this: F) -> bool { widened(&this)?.is_nan() }

    /// Returns whether the number is neither infinite nor NaN.
    fn is_finite(this: F) -> bool { widened(&this)?.is_finite() }

    /// Returns whether the number is infinite.
    fn is_infinite(this: F) -> bool { widened(&this)?.is_infinite() }

    /// Returns whether the sign is plus.
    fn is_sign_positive(this: F) -> bool { widened(&this)?.is_sign_positive() }

    /// Returns whether the sign is minus, as that of -0.0 is.
    fn is_sign_negative(this: F) -> bool { widened(&this)?.is_sign_negative() }

    /// Returns the sine and the cosine.
    fn sin_cos(this: F) -> (F, F) {
        (unary(&this, f32::sin, f64::sin)?, unary(&this, f32::cos, f64::cos)?)
    }

    /// Raises the number to a whole power.
    fn powi(this: F, exponent: i32) -> F {
        let exponent = i32::from_value(&exponent)?;
        match this {
            Value::F32(number) => Value::F32(number.powi(exponent)),
            _ => Value::F64(widened(&this)?.powi(exponent)),
        }
    }

    /// Multiplies and then adds, and rounds only once.
    fn mul_add(this: F, factor: F, term: F) -> F {
        let (factor, term) = (widened(&factor)?, widened(&term)?);
        match this {
            Value::F32(number) => Value::F32(number.mul_add(factor as f32, term as f32)),
            _ => Value::F64(widened(&this)?.mul_add(factor, term)),
        }
    }

    /// Returns the nearest number from `min` to `max`.
    fn clamp(this: F, min: F, max: F) -> F {
        let (number, least, most) = (widened(&this)?, widened(&min)?, widened(&max)?);
        require(least <= most, "min > max, or either was NaN")?;
        if number < least { min } else if number > most { max } else { this }
    }

    /// Orders any two floats, even NaN, so that they can be sorted.
    fn total_cmp(this: &F, other: &F) -> Ordering { widened(&this)?.total_cmp(&widened(&other)?) }

    /// Returns the bits of the number.
    fn to_bits(this: f32) -> u32 { f32::from_value(&this)?.to_bits() }

    /// Returns the bits of the number.
    fn to_bits(this: f64) -> u64 { f64::from_value(&this)?.to_bits() }

    /// Makes the number that has these bits.
    fn f32::from_bits(bits: u32) -> f32 { f32::from_bits(u32::from_value(&bits)?) }

    /// Makes the number that has these bits.
    fn f64::from_bits(bits: u64) -> f64 { f64::from_bits(u64::from_value(&bits)?) }
};

/// Returns a float of either width as an `f64`, which changes no number.
fn widened(value: &Value) -> Evaluated<f64> {
    if let Value::F32(number) = *value { Ok(number.into()) } else { f64::from_value(value) }
}

/// Picks the constant of the type that a `TypeOf<F>` stands for.
fn constant(machine: &Machine, witness: &Value, narrow: f32, wide: f64) -> Evaluated {
    let is_narrow = machine.type_of(witness)?.kind == TypeKind::Float(FloatType::F32);
    Ok(if is_narrow { Value::F32(narrow) } else { Value::F64(wide) })
}

/// Calls whichever function suits the width of the number.
fn unary(value: &Value, narrow: fn(f32) -> f32, wide: fn(f64) -> f64) -> Evaluated {
    match *value {
        Value::F32(number) => Ok(Value::F32(narrow(number))),
        _ => Ok(Value::F64(wide(f64::from_value(value)?))),
    }
}

/// Calls whichever function suits the width of the two numbers.
fn binary(
    left: &Value,
    right: &Value,
    narrow: fn(f32, f32) -> f32,
    wide: fn(f64, f64) -> f64,
) -> Evaluated {
    match *left {
        Value::F32(left) => Ok(Value::F32(narrow(left, f32::from_value(right)?))),
        _ => Ok(Value::F64(wide(f64::from_value(left)?, f64::from_value(right)?))),
    }
}
