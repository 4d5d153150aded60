//! The arithmetic and the geometry of `Vec2` and `Vec3`.

use std::ops::{Add, Div, Mul, Rem, Sub};

use bevy::math::{FloatExt, StableInterpolate, Vec2, Vec3};

use super::require;
use crate::{
    library::{Data, Native, bindings, methods},
    run::{Arc, Evaluated, Value},
};

/// Applies an operator along each axis. One of the operands may be a number.
fn combine(mut left: Value, mut right: Value, operator: fn(f32, f32) -> f32) -> Evaluated {
    let count = if let Value::F32(_) = left { right.fields()? } else { left.fields()? }.len();
    let mut results = [0.0; 3];
    for (axis, result) in results.iter_mut().enumerate().take(count) {
        *result = operator(along(&left, axis)?, along(&right, axis)?);
    }
    // An operand that nothing else holds can take the result, which saves an allocation.
    for operand in [&mut left, &mut right] {
        if let Value::Record(_, fields) = operand
            && let Some(fields) = Arc::get_mut(fields)
        {
            for (field, result) in fields.iter_mut().zip(results) {
                field.set(Value::F32(result));
            }
            return Ok(operand.take());
        }
    }
    Ok(Value::tuple(results.into_iter().take(count).map(Value::F32)))
}

/// Returns one axis of a vector. A number is the same along every axis.
#[inline]
fn along(operand: &Value, axis: usize) -> Evaluated<f32> {
    f32::from_value(operand.part(axis).unwrap_or(operand))
}

/// Lists each operator three times: between two vectors, and with a number on either side.
macro_rules! operators {
    ($Vector:ident: $($name:ident)*) => {
        methods! { machine; $(
            fn $name(this: $Vector, other: $Vector) -> $Vector { combine(this, other, f32::$name)? }
            fn $name(this: $Vector, other: f32) -> $Vector { combine(this, other, f32::$name)? }
            fn $name(this: f32, other: $Vector) -> $Vector { combine(this, other, f32::$name)? }
        )* }
    };
}

pub const VEC2_OPERATORS: &[Native] = operators!(Vec2: add sub mul div rem);
pub const VEC3_OPERATORS: &[Native] = operators!(Vec3: add sub mul div rem);

/// Lists the functions that `Vec2` and `Vec3` both have.
macro_rules! float_vector {
    ($Vector:ident) => {
        bindings! { machine;
            fn $Vector::NEG_ONE() -> $Vector { const }
            fn $Vector::NEG_X() -> $Vector { const }
            fn $Vector::NEG_Y() -> $Vector { const }
            fn $Vector::INFINITY() -> $Vector { const }
            fn $Vector::NEG_INFINITY() -> $Vector { const }
            fn neg(this: $Vector) -> $Vector { -this }
            fn dot(this: $Vector, other: $Vector) -> f32 { .. }
            fn element_sum(this: $Vector) -> f32 { .. }
            fn element_product(this: $Vector) -> f32 { .. }
            fn length(this: $Vector) -> f32 { .. }
            fn length_squared(this: $Vector) -> f32 { .. }
            fn length_recip(this: $Vector) -> f32 { .. }
            fn distance(this: $Vector, other: $Vector) -> f32 { .. }
            fn distance_squared(this: $Vector, other: $Vector) -> f32 { .. }
            fn normalize(this: $Vector) -> $Vector { .. }
            fn normalize_or(this: $Vector, fallback: $Vector) -> $Vector { .. }
            fn normalize_or_zero(this: $Vector) -> $Vector { .. }
            fn normalize_and_length(this: $Vector) -> ($Vector, f32) { .. }
            fn try_normalize(this: $Vector) -> Option<$Vector> { .. }
            fn clamp_length(this: $Vector, min: f32, max: f32) -> $Vector { .. }
            fn clamp_length_min(this: $Vector, min: f32) -> $Vector { .. }
            fn clamp_length_max(this: $Vector, max: f32) -> $Vector { .. }
            fn lerp(this: $Vector, other: $Vector, fraction: f32) -> $Vector { .. }
            fn smooth_nudge(this: &mut $Vector, target: &$Vector, decay_rate: f32, seconds: f32) { .. }
            fn midpoint(this: $Vector, other: $Vector) -> $Vector { .. }
            fn move_towards(this: $Vector, target: $Vector, distance: f32) -> $Vector { .. }
            fn reflect(this: $Vector, normal: $Vector) -> $Vector { .. }
            fn project_onto(this: $Vector, other: $Vector) -> $Vector { .. }
            fn reject_from(this: $Vector, other: $Vector) -> $Vector { .. }
            fn abs(this: $Vector) -> $Vector { .. }
            fn signum(this: $Vector) -> $Vector { .. }
            fn copysign(this: $Vector, signs: $Vector) -> $Vector { .. }
            fn round(this: $Vector) -> $Vector { .. }
            fn floor(this: $Vector) -> $Vector { .. }
            fn ceil(this: $Vector) -> $Vector { .. }
            fn trunc(this: $Vector) -> $Vector { .. }
            fn fract(this: $Vector) -> $Vector { .. }
            fn recip(this: $Vector) -> $Vector { .. }
            fn powf(this: $Vector, exponent: f32) -> $Vector { .. }
            fn div_euclid(this: $Vector, other: $Vector) -> $Vector { .. }
            fn rem_euclid(this: $Vector, other: $Vector) -> $Vector { .. }
            fn abs_diff_eq(this: $Vector, other: $Vector, tolerance: f32) -> bool { .. }
            fn is_normalized(this: $Vector) -> bool { .. }
            fn is_finite(this: $Vector) -> bool { .. }
            fn is_nan(this: $Vector) -> bool { .. }
        }
    };
}

pub const VEC2_METHODS: &[Native] = float_vector!(Vec2);
pub const VEC3_METHODS: &[Native] = float_vector!(Vec3);

pub const ONLY_VEC2: &[Native] = bindings! { machine;
    fn Vec2::from_angle(angle: f32) -> Vec2 { .. }
    fn to_angle(this: Vec2) -> f32 { .. }
    fn angle_to(this: Vec2, other: Vec2) -> f32 { .. }
    fn perp(this: Vec2) -> Vec2 { .. }
    fn perp_dot(this: Vec2, other: Vec2) -> f32 { .. }
    fn rotate(this: Vec2, other: Vec2) -> Vec2 { .. }
    /// Turns towards `target` by at most `max_angle`. Neither vector may be zero.
    fn rotate_towards(this: Vec2, target: Vec2, max_angle: f32) -> Vec2 {
        let message = "min > max, or either was NaN. min = NaN, max = NaN";
        require(!this.angle_to(target).is_nan(), message)?;
        this.rotate_towards(target, max_angle)
    }
};

pub const ONLY_VEC3: &[Native] = bindings! { machine;
    fn Vec3::Z() -> Vec3 { const }
    fn Vec3::NEG_Z() -> Vec3 { const }
    fn with_z(this: Vec3, z: f32) -> Vec3 { .. }
    fn cross(this: Vec3, other: Vec3) -> Vec3 { .. }
    fn angle_between(this: Vec3, other: Vec3) -> f32 { .. }
    fn rotate_z(this: Vec3, angle: f32) -> Vec3 { .. }
};

/// Bevy's prelude adds these to the floats, through the trait `FloatExt`.
pub const FLOAT_EXT: &[Native] = bindings! { machine;
    fn lerp(this: f32, other: f32, fraction: f32) -> f32 { .. }
    fn lerp(this: f64, other: f64, fraction: f64) -> f64 { .. }
    fn smooth_nudge(this: &mut f32, target: &f32, decay_rate: f32, seconds: f32) { .. }
    fn f32::inverse_lerp(start: f32, end: f32, value: f32) -> f32 { .. }
    fn remap(this: f32, in_start: f32, in_end: f32, out_start: f32, out_end: f32) -> f32 { .. }
};
