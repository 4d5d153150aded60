//! `Timer` and `Stopwatch`, which count the time that a script gives to their `tick`.

use std::time::Duration;

use bevy::time::{Stopwatch, Timer, TimerMode};

use super::duration::{from_secs_f32, subtract};
use crate::{
    library::{
        AsShared, Data, IntoValue, Native, Section, bindings, debug_as, enumeration, opaque,
    },
    run::{Evaluated, Machine},
};

const TYPES: &str = "
    #[prelude] #[opaque] #[derive(Clone, Debug, Default, PartialEq, Eq)]
    struct Timer;

    #[opaque] #[derive(Clone, Debug, Default, PartialEq, Eq)]
    struct Stopwatch;
";

enumeration! {
    TIMER_MODE = "#[prelude] #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]",
    TimerMode { Once Repeating }
}

opaque!(Timer: Eq, Stopwatch: Eq);

/// `tick` returns a shared reference, which a script holds as a copy of the value.
impl IntoValue<AsShared> for &Timer {
    fn into_value(self, _: &mut Machine) -> Evaluated {
        Ok(self.clone().to_value())
    }
}

impl IntoValue<AsShared> for &Stopwatch {
    fn into_value(self, _: &mut Machine) -> Evaluated {
        Ok(self.clone().to_value())
    }
}

/// The real `remaining` panics if a timer has been set to be shorter than its elapsed time.
fn remaining(timer: &Timer) -> Evaluated<Duration> {
    subtract(timer.duration(), timer.elapsed())
}

const TIMER: &[Native] = bindings! { machine;
    fn Timer::new(duration: Duration, mode: TimerMode) -> Timer { .. }
    fn Timer::default() -> Timer { .. }
    /// Makes a timer from seconds, which must be finite and not negative.
    fn Timer::from_seconds(seconds: f32, mode: TimerMode) -> Timer {
        Timer::new(from_secs_f32(seconds)?, mode)
    }
    fn tick(this: &mut Timer, delta: Duration) -> &Timer { .. }
    fn is_finished(this: &Timer) -> bool { .. }
    fn just_finished(this: &Timer) -> bool { .. }
    fn times_finished_this_tick(this: &Timer) -> u32 { .. }
    fn elapsed(this: &Timer) -> Duration { .. }
    fn elapsed_secs(this: &Timer) -> f32 { .. }
    fn elapsed_secs_f64(this: &Timer) -> f64 { .. }
    fn set_elapsed(this: &mut Timer, time: Duration) { .. }
    fn duration(this: &Timer) -> Duration { .. }
    fn set_duration(this: &mut Timer, duration: Duration) { .. }
    fn mode(this: &Timer) -> TimerMode { .. }
    fn set_mode(this: &mut Timer, mode: TimerMode) { .. }
    fn fraction(this: &Timer) -> f32 { .. }
    fn fraction_remaining(this: &Timer) -> f32 { .. }
    /// Returns the time that is left.
    fn remaining(this: &Timer) -> Duration { remaining(this)? }
    /// Returns the seconds that are left.
    fn remaining_secs(this: &Timer) -> f32 { remaining(this)?.as_secs_f32() }
    /// Ticks by all of the time that is left.
    fn finish(this: &mut Timer) {
        remaining(this)?;
        this.finish()
    }
    /// Ticks until one nanosecond is left.
    fn almost_finish(this: &mut Timer) {
        subtract(remaining(this)?, Duration::from_nanos(1))?;
        this.almost_finish()
    }
    fn pause(this: &mut Timer) { .. }
    fn unpause(this: &mut Timer) { .. }
    fn is_paused(this: &Timer) -> bool { .. }
    fn reset(this: &mut Timer) { .. }
};

const STOPWATCH: &[Native] = bindings! { machine;
    fn Stopwatch::new() -> Stopwatch { .. }
    fn Stopwatch::default() -> Stopwatch { .. }
    fn tick(this: &mut Stopwatch, delta: Duration) -> &Stopwatch { .. }
    fn elapsed(this: &Stopwatch) -> Duration { .. }
    fn elapsed_secs(this: &Stopwatch) -> f32 { .. }
    fn elapsed_secs_f64(this: &Stopwatch) -> f64 { .. }
    fn set_elapsed(this: &mut Stopwatch, time: Duration) { .. }
    fn pause(this: &mut Stopwatch) { .. }
    fn unpause(this: &mut Stopwatch) { .. }
    fn is_paused(this: &Stopwatch) -> bool { .. }
    fn reset(this: &mut Stopwatch) { .. }
};

pub const SECTION: Section = Section {
    title: "Timers",
    crate_name: "bevy",
    types: &[("time", TYPES), ("time", TIMER_MODE)],
    functions: &[TIMER, STOPWATCH],
    formats: &[("Timer", debug_as::<Timer>()), ("Stopwatch", debug_as::<Stopwatch>())],
};
