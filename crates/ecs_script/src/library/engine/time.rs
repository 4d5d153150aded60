//! Bevy's four clocks: `Time`, `Time<Fixed>`, `Time<Virtual>` and `Time<Real>`.

use std::time::Duration;

use bevy::time::{Fixed, Real, Time, Virtual};

use super::{duration::from_secs_f64, require};
use crate::{
    library::{Native, Section, bindings, methods, opaque},
    run::{Evaluated, Value},
};

// Bevy has neither limit. They keep down how often `FixedUpdate` can run in one frame.
const MIN_TIMESTEP: Duration = Duration::from_millis(1);
const MAX_SPEED: f64 = 100.0;

const TYPES: &str = "
    #[prelude] #[opaque] #[derive(Resource, Clone, Copy, Debug, Default)]
    struct Time<T = ()>;

    #[prelude] #[opaque] #[derive(Clone, Copy, Debug)]
    struct Fixed;

    #[prelude] #[opaque] #[derive(Clone, Copy, Debug)]
    struct Virtual;

    #[prelude] #[opaque] #[derive(Clone, Copy, Debug)]
    struct Real;
";

opaque!(Time, Time<Fixed>, Time<Virtual>, Time<Real>);

/// Reads what all of the clocks have in common.
fn clock(time: &Value) -> Evaluated<Time> {
    time.as_opaque::<Time>()
        .copied()
        .or_else(|_| time.as_opaque().map(Time::<Fixed>::as_generic))
        .or_else(|_| time.as_opaque().map(Time::<Virtual>::as_generic))
        .or_else(|_| time.as_opaque().map(Time::<Real>::as_generic))
}

fn checked_timestep(timestep: Duration) -> Evaluated<Duration> {
    require(!timestep.is_zero(), "attempted to set fixed timestep to zero")?;
    require(timestep >= MIN_TIMESTEP, "the workbench needs a fixed timestep of at least 1 ms")?;
    Ok(timestep)
}

fn timestep_from_seconds(seconds: f64) -> Evaluated<Duration> {
    require(seconds.is_sign_positive(), "seconds less than or equal to zero")?;
    require(seconds.is_finite(), "seconds is infinite")?;
    checked_timestep(from_secs_f64(seconds)?)
}

fn timestep_from_hz(hz: f64) -> Evaluated<Duration> {
    require(hz.is_sign_positive(), "Hz less than or equal to zero")?;
    require(hz.is_finite(), "Hz is infinite")?;
    timestep_from_seconds(1.0 / hz)
}

fn checked_speed(ratio: f64) -> Evaluated<f64> {
    require(ratio.is_finite(), "tried to go infinitely fast")?;
    require(ratio >= 0.0, "tried to go back in time")?;
    require(ratio <= MAX_SPEED, "the workbench needs a relative speed of at most 100")?;
    Ok(ratio)
}

const EVERY_CLOCK: &[Native] = methods! { machine;
    /// Returns how far the clock moved in its last update.
    fn delta(this: &Time<T>) -> Duration { clock(&this)?.delta() }
    /// Returns `delta` in seconds.
    fn delta_secs(this: &Time<T>) -> f32 { clock(&this)?.delta_secs() }
    /// Returns `delta` in seconds.
    fn delta_secs_f64(this: &Time<T>) -> f64 { clock(&this)?.delta_secs_f64() }
    /// Returns how far the clock has moved since the app started.
    fn elapsed(this: &Time<T>) -> Duration { clock(&this)?.elapsed() }
    /// Returns `elapsed` in seconds.
    fn elapsed_secs(this: &Time<T>) -> f32 { clock(&this)?.elapsed_secs() }
    /// Returns `elapsed` in seconds.
    fn elapsed_secs_f64(this: &Time<T>) -> f64 { clock(&this)?.elapsed_secs_f64() }
    /// Returns `elapsed` in seconds, but starts again from zero every hour.
    fn elapsed_secs_wrapped(this: &Time<T>) -> f32 { clock(&this)?.elapsed_secs_wrapped() }
};

const DEFAULTS: &[Native] = bindings! { machine;
    fn Time::default() -> Time<()> { .. }
    fn Time::default() -> Time<Fixed> { .. }
    fn Time::default() -> Time<Virtual> { .. }
};

const FIXED: &[Native] = bindings! { machine;
    /// Makes a clock with this timestep, which must be at least 1 ms here.
    fn Time::from_duration(timestep: Duration) -> Time<Fixed> {
        Time::from_duration(checked_timestep(timestep)?)
    }
    /// Makes a clock with a timestep of this many seconds.
    fn Time::from_seconds(seconds: f64) -> Time<Fixed> {
        Time::from_duration(timestep_from_seconds(seconds)?)
    }
    /// Makes a clock that takes this many steps in a second.
    fn Time::from_hz(hz: f64) -> Time<Fixed> { Time::from_duration(timestep_from_hz(hz)?) }
    /// Changes the timestep, which must be at least 1 ms here.
    fn set_timestep(this: &mut Time<Fixed>, timestep: Duration) {
        this.set_timestep(checked_timestep(timestep)?)
    }
    /// Changes the timestep to this many seconds.
    fn set_timestep_seconds(this: &mut Time<Fixed>, seconds: f64) {
        this.set_timestep(timestep_from_seconds(seconds)?)
    }
    /// Changes how many steps the clock takes in a second.
    fn set_timestep_hz(this: &mut Time<Fixed>, hz: f64) { this.set_timestep(timestep_from_hz(hz)?) }
    fn timestep(this: &Time<Fixed>) -> Duration { .. }
    fn overstep(this: &Time<Fixed>) -> Duration { .. }
    fn overstep_fraction(this: &Time<Fixed>) -> f32 { .. }
    fn overstep_fraction_f64(this: &Time<Fixed>) -> f64 { .. }
    fn discard_overstep(this: &mut Time<Fixed>, discard: Duration) { .. }
};

const VIRTUAL: &[Native] = bindings! { machine;
    fn pause(this: &mut Time<Virtual>) { .. }
    fn unpause(this: &mut Time<Virtual>) { .. }
    fn toggle(this: &mut Time<Virtual>) { .. }
    fn is_paused(this: &Time<Virtual>) -> bool { .. }
    fn was_paused(this: &Time<Virtual>) -> bool { .. }
    fn max_delta(this: &Time<Virtual>) -> Duration { .. }
    fn effective_speed(this: &Time<Virtual>) -> f32 { .. }
    fn relative_speed(this: &Time<Virtual>) -> f32 { .. }
    fn relative_speed_f64(this: &Time<Virtual>) -> f64 { .. }
    /// Makes the game run this many times as fast as real time, and at most 100 times here.
    fn set_relative_speed(this: &mut Time<Virtual>, ratio: f32) {
        this.set_relative_speed_f64(checked_speed(ratio.into())?)
    }
    /// Makes the game run this many times as fast as real time, and at most 100 times here.
    fn set_relative_speed_f64(this: &mut Time<Virtual>, ratio: f64) {
        this.set_relative_speed_f64(checked_speed(ratio)?)
    }
};

pub const SECTION: Section = Section {
    title: "Time",
    crate_name: "bevy",
    types: &[("time", TYPES)],
    functions: &[EVERY_CLOCK, DEFAULTS, FIXED, VIRTUAL],
    formats: &[],
};
