//! The standard library's `Duration`.

use std::time::{Duration, TryFromFloatSecsError};

use super::panicked;
use crate::{
    diagnostics::ErrorKind,
    ir::IntType,
    library::{Data, Native, Section, bindings, debug_as, methods, opaque},
    run::{Evaluated, Value},
};

const TYPES: &str = "
    #[opaque] #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct Duration;
";

opaque!(Duration: Ord);

/// The real `from_secs_f32` and `from_secs_f64` panic with the text of this error.
fn bad_seconds(error: TryFromFloatSecsError) -> Box<ErrorKind> {
    panicked(&error.to_string())
}

pub fn from_secs_f32(seconds: f32) -> Evaluated<Duration> {
    Duration::try_from_secs_f32(seconds).map_err(bad_seconds)
}

pub fn from_secs_f64(seconds: f64) -> Evaluated<Duration> {
    Duration::try_from_secs_f64(seconds).map_err(bad_seconds)
}

pub fn subtract(left: Duration, right: Duration) -> Evaluated<Duration> {
    left.checked_sub(right).ok_or_else(|| panicked("overflow when subtracting durations"))
}

fn multiply(duration: Duration, factor: u32) -> Evaluated<Duration> {
    let product = duration.checked_mul(factor);
    product.ok_or_else(|| panicked("overflow when multiplying duration by scalar"))
}

/// Checks that a result of about this many seconds fits, however the real function rounds it.
fn check_estimate(seconds: f64) -> Evaluated<()> {
    from_secs_f64(seconds * 1.0001).map(drop)
}

/// Counts a duration in some unit. A script's widest integers have 64 bits.
fn count(duration: &Value, in_units: fn(&Duration) -> u128) -> Evaluated {
    Value::checked_int(in_units(&Duration::from_value(duration)?).try_into().ok(), IntType::U64)
}

const FUNCTIONS: &[Native] = bindings! { machine;
    fn Duration::ZERO() -> Duration { const }
    fn Duration::MAX() -> Duration { const }
    fn Duration::default() -> Duration { .. }
    /// Makes a duration from whole seconds and nanoseconds.
    fn Duration::new(seconds: u64, nanoseconds: u32) -> Duration {
        let sum = Duration::from_secs(seconds).checked_add(Duration::new(0, nanoseconds));
        sum.ok_or_else(|| panicked("overflow in Duration::new"))?
    }
    /// Makes a duration from whole minutes.
    fn Duration::from_mins(minutes: u64) -> Duration {
        let product = Duration::from_secs(minutes).checked_mul(60);
        product.ok_or_else(|| panicked("overflow in Duration::from_mins"))?
    }
    fn Duration::from_secs(seconds: u64) -> Duration { .. }
    fn Duration::from_millis(milliseconds: u64) -> Duration { .. }
    fn Duration::from_micros(microseconds: u64) -> Duration { .. }
    fn Duration::from_nanos(nanoseconds: u64) -> Duration { .. }
    /// Makes a duration from seconds, which must be finite and not negative.
    fn Duration::from_secs_f32(seconds: f32) -> Duration { from_secs_f32(seconds)? }
    /// Makes a duration from seconds, which must be finite and not negative.
    fn Duration::from_secs_f64(seconds: f64) -> Duration { from_secs_f64(seconds)? }
    fn is_zero(this: &Duration) -> bool { .. }
    fn as_secs(this: &Duration) -> u64 { .. }
    fn as_secs_f32(this: &Duration) -> f32 { .. }
    fn as_secs_f64(this: &Duration) -> f64 { .. }
    fn subsec_millis(this: &Duration) -> u32 { .. }
    fn subsec_micros(this: &Duration) -> u32 { .. }
    fn subsec_nanos(this: &Duration) -> u32 { .. }
    fn abs_diff(this: Duration, other: Duration) -> Duration { .. }
    fn checked_add(this: Duration, other: Duration) -> Option<Duration> { .. }
    fn checked_sub(this: Duration, other: Duration) -> Option<Duration> { .. }
    fn checked_mul(this: Duration, factor: u32) -> Option<Duration> { .. }
    fn checked_div(this: Duration, divisor: u32) -> Option<Duration> { .. }
    fn saturating_add(this: Duration, other: Duration) -> Duration { .. }
    fn saturating_sub(this: Duration, other: Duration) -> Duration { .. }
    fn saturating_mul(this: Duration, factor: u32) -> Duration { .. }
    fn div_duration_f32(this: Duration, other: Duration) -> f32 { .. }
    fn div_duration_f64(this: Duration, other: Duration) -> f64 { .. }
    /// Multiplies by a number that is not negative.
    fn mul_f32(this: Duration, factor: f32) -> Duration {
        check_estimate(this.as_secs_f64() * f64::from(factor))?;
        this.mul_f32(factor)
    }
    /// Multiplies by a number that is not negative.
    fn mul_f64(this: Duration, factor: f64) -> Duration {
        check_estimate(this.as_secs_f64() * factor)?;
        this.mul_f64(factor)
    }
    /// Divides by a number that is greater than zero.
    fn div_f32(this: Duration, divisor: f32) -> Duration {
        check_estimate(this.as_secs_f64() / f64::from(divisor))?;
        this.div_f32(divisor)
    }
    /// Divides by a number that is greater than zero.
    fn div_f64(this: Duration, divisor: f64) -> Duration {
        check_estimate(this.as_secs_f64() / divisor)?;
        this.div_f64(divisor)
    }
};

const OPERATORS: &[Native] = bindings! { machine;
    fn add(this: Duration, other: Duration) -> Duration {
        this.checked_add(other).ok_or_else(|| panicked("overflow when adding durations"))?
    }
    fn sub(this: Duration, other: Duration) -> Duration { subtract(this, other)? }
    fn mul(this: Duration, factor: u32) -> Duration { multiply(this, factor)? }
    fn mul(this: u32, duration: Duration) -> Duration { multiply(duration, this)? }
    fn div(this: Duration, divisor: u32) -> Duration {
        this.checked_div(divisor).ok_or(ErrorKind::DivisionByZero)?
    }
};

const COUNTS: &[Native] = methods! { machine;
    /// Counts the whole milliseconds. In compiled code the result is a `u128`.
    fn as_millis(this: &Duration) -> u64 { count(&this, Duration::as_millis)? }
    /// Counts the whole microseconds. In compiled code the result is a `u128`.
    fn as_micros(this: &Duration) -> u64 { count(&this, Duration::as_micros)? }
    /// Counts the nanoseconds. In compiled code the result is a `u128`.
    fn as_nanos(this: &Duration) -> u64 { count(&this, Duration::as_nanos)? }
};

pub const SECTION: Section = Section {
    title: "Durations",
    crate_name: "std",
    types: &[("time", TYPES)],
    functions: &[FUNCTIONS, OPERATORS, COUNTS],
    formats: &[("Duration", debug_as::<Duration>())],
};
