//! The arithmetic of `IVec2` and `UVec2`.
//!
//! The real operators panic when they overflow. These work in `i128`, where no result of two 32-bit
//! numbers can, and then check that the result fits its type.

use std::ops::{Add, Div, Mul, Rem, Sub};

use bevy::math::{IVec2, UVec2};

use crate::{
    diagnostics::ErrorKind,
    ir::IntType,
    library::{Native, bindings, methods},
    run::{Evaluated, Value},
};

type Operator = fn(i128, i128) -> i128;

/// Returns one axis of a vector. A number is the same along every axis.
fn along(operand: &Value, axis: usize) -> Evaluated<(i128, IntType)> {
    operand.part(axis).unwrap_or(operand).as_typed_int()
}

/// Applies an operator along each axis. One of the operands may be a number.
fn combine(left: &Value, right: &Value, operator: Operator) -> Evaluated {
    let result = |axis| {
        let ((left, int), (right, _)) = (along(left, axis)?, along(right, axis)?);
        Value::checked_int(Some(operator(left, right)), int)
    };
    Ok(Value::tuple([result(0)?, result(1)?]))
}

/// Does the same as `combine`, for an operator that divides.
fn divide(left: &Value, right: &Value, operator: Operator) -> Evaluated {
    if along(right, 0)?.0 == 0 || along(right, 1)?.0 == 0 {
        return Err(ErrorKind::DivisionByZero.into());
    }
    // Rust refuses even a remainder if the quotient overflows, as that of `i32::MIN` and -1 does.
    combine(left, right, i128::div)?;
    combine(left, right, operator)
}

/// Applies an operator to the `x` and the `y` of one vector.
fn reduce(vector: &Value, operator: Operator) -> Evaluated {
    let ((x, int), (y, _)) = (along(vector, 0)?, along(vector, 1)?);
    Value::checked_int(Some(operator(x, y)), int)
}

fn dot(left: &Value, right: &Value) -> Evaluated {
    reduce(&combine(left, right, i128::mul)?, i128::add)
}

/// Lists the functions of an integer vector that can overflow.
macro_rules! arithmetic {
    ($Vector:ident, $Int:ident) => {
        methods! { machine;
            fn add(this: $Vector, other: $Vector) -> $Vector { combine(&this, &other, i128::add)? }
            fn add(this: $Vector, other: $Int) -> $Vector { combine(&this, &other, i128::add)? }
            fn add(this: $Int, other: $Vector) -> $Vector { combine(&this, &other, i128::add)? }
            fn sub(this: $Vector, other: $Vector) -> $Vector { combine(&this, &other, i128::sub)? }
            fn sub(this: $Vector, other: $Int) -> $Vector { combine(&this, &other, i128::sub)? }
            fn sub(this: $Int, other: $Vector) -> $Vector { combine(&this, &other, i128::sub)? }
            fn mul(this: $Vector, other: $Vector) -> $Vector { combine(&this, &other, i128::mul)? }
            fn mul(this: $Vector, other: $Int) -> $Vector { combine(&this, &other, i128::mul)? }
            fn mul(this: $Int, other: $Vector) -> $Vector { combine(&this, &other, i128::mul)? }
            fn div(this: $Vector, other: $Vector) -> $Vector { divide(&this, &other, i128::div)? }
            fn div(this: $Vector, other: $Int) -> $Vector { divide(&this, &other, i128::div)? }
            fn div(this: $Int, other: $Vector) -> $Vector { divide(&this, &other, i128::div)? }
            fn rem(this: $Vector, other: $Vector) -> $Vector { divide(&this, &other, i128::rem)? }
            fn rem(this: $Vector, other: $Int) -> $Vector { divide(&this, &other, i128::rem)? }
            fn rem(this: $Int, other: $Vector) -> $Vector { divide(&this, &other, i128::rem)? }
            /// Multiplies along each axis, and adds up the products.
            fn dot(this: $Vector, other: $Vector) -> $Int { dot(&this, &other)? }
            /// Returns `x * x + y * y`.
            fn length_squared(this: $Vector) -> $Int { dot(&this, &this)? }
            /// Returns `x + y`.
            fn element_sum(this: $Vector) -> $Int { reduce(&this, i128::add)? }
            /// Returns `x * y`.
            fn element_product(this: $Vector) -> $Int { reduce(&this, i128::mul)? }
        }
    };
}

pub const IVEC2_ARITHMETIC: &[Native] = arithmetic!(IVec2, i32);
pub const UVEC2_ARITHMETIC: &[Native] = arithmetic!(UVec2, u32);

/// Lists the functions of an integer vector that the real type can do with no panic.
macro_rules! integer_vector {
    ($Vector:ident) => {
        bindings! { machine;
            fn checked_add(this: $Vector, other: $Vector) -> Option<$Vector> { .. }
            fn checked_sub(this: $Vector, other: $Vector) -> Option<$Vector> { .. }
            fn wrapping_add(this: $Vector, other: $Vector) -> $Vector { .. }
            fn wrapping_sub(this: $Vector, other: $Vector) -> $Vector { .. }
            fn saturating_add(this: $Vector, other: $Vector) -> $Vector { .. }
            fn saturating_sub(this: $Vector, other: $Vector) -> $Vector { .. }
            fn chebyshev_distance(this: $Vector, other: $Vector) -> u32 { .. }
            /// Counts the steps to `other` on a grid that has no diagonal moves.
            fn manhattan_distance(this: $Vector, other: $Vector) -> u32 {
                this.checked_manhattan_distance(other).ok_or_else(|| IntType::U32.overflow())?
            }
        }
    };
}

pub const IVEC2_METHODS: &[Native] = integer_vector!(IVec2);
pub const UVEC2_METHODS: &[Native] = integer_vector!(UVec2);

pub const SIGNED_ARITHMETIC: &[Native] = methods! { machine;
    fn neg(this: IVec2) -> IVec2 { combine(&this, &this, |number, _| -number)? }
    /// Drops the sign along each axis.
    fn abs(this: IVec2) -> IVec2 { combine(&this, &this, |number, _| number.abs())? }
    /// Divides along each axis, so that the remainder is never negative.
    fn div_euclid(this: IVec2, other: IVec2) -> IVec2 { divide(&this, &other, i128::div_euclid)? }
    /// Returns remainders that are never negative, which wraps a cell around a grid.
    fn rem_euclid(this: IVec2, other: IVec2) -> IVec2 { divide(&this, &other, i128::rem_euclid)? }
    /// Returns the square of the distance to `other`.
    fn distance_squared(this: IVec2, other: IVec2) -> i32 {
        let difference = combine(&this, &other, i128::sub)?;
        dot(&difference, &difference)?
    }
    /// Returns `x * other.y - y * other.x`.
    fn perp_dot(this: IVec2, other: IVec2) -> i32 {
        let swapped = Value::tuple([other.item(1)?.clone(), other.item(0)?.clone()]);
        reduce(&combine(&this, &swapped, i128::mul)?, i128::sub)?
    }
};

pub const SIGNED_METHODS: &[Native] = bindings! { machine;
    fn IVec2::NEG_ONE() -> IVec2 { const }
    fn IVec2::NEG_X() -> IVec2 { const }
    fn IVec2::NEG_Y() -> IVec2 { const }
    fn signum(this: IVec2) -> IVec2 { .. }
    fn checked_add_signed(this: UVec2, step: IVec2) -> Option<UVec2> { .. }
    fn wrapping_add_signed(this: UVec2, step: IVec2) -> UVec2 { .. }
    fn saturating_add_signed(this: UVec2, step: IVec2) -> UVec2 { .. }
    /// Turns the vector a quarter of the way round, from `X` towards `Y`.
    fn perp(this: IVec2) -> IVec2 {
        IVec2::new(this.y.checked_neg().ok_or_else(|| IntType::I32.overflow())?, this.x)
    }
};
