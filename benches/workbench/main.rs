//! What a frame of four programs costs, compiled into this benchmark and interpreted from their text.
//!
//! The compiled figure that matters is the unoptimised one, which `--profile dev` gives. The
//! interpreted one comes from the default profile. `benches/peers` does the same work in Rhai and Rune.
#![allow(clippy::panic, reason = "that is how a benchmark fails")]

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use ecs_script::Program;

const FRAME_TIME: Duration = Duration::from_nanos(16_666_667);
const TIMED_FRAMES: usize = 21;

// A program's `main` returns nothing, so its results are left here.
thread_local! {
    static PRINTED: RefCell<Vec<String>> = RefCell::default();
    static MEDIAN: Cell<Duration> = Cell::default();
}

/// The programs get this one in place of the standard library's.
macro_rules! println {
    ($($argument:tt)*) => {{
        let line = format!($($argument)*);
        crate::PRINTED.with_borrow_mut(|lines| lines.push(line))
    }};
}

macro_rules! works {
    ($($name:ident),*) => {
        $(
            #[allow(clippy::needless_range_loop, reason = "the loops match those of the peers")]
            mod $name {
                // An import by name takes precedence over the prelude's `MinimalPlugins`.
                use super::timed_plugins as MinimalPlugins;

                include!(concat!(stringify!($name), ".rs"));

                pub(super) const WORK: super::Work = super::Work {
                    name: stringify!($name),
                    main,
                    text: include_str!(concat!(stringify!($name), ".rs")),
                };
            }
        )*
        const WORKS: &[Work] = &[$($name::WORK),*];
    };
}

works!(movers, get, life, minimax);

struct Work {
    name: &'static str,
    main: fn(),
    text: &'static str,
}

struct Measurement {
    median: Duration,
    printed: Vec<String>,
}

fn main() {
    // Names on the command line choose among the programs. Cargo adds `--bench` to them.
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_chosen = |work: &&Work| chosen.is_empty() || chosen.iter().any(|name| name == work.name);

    let profile = if cfg!(debug_assertions) { "unoptimised" } else { "optimised" };
    std::println!("| Work | Checksum | Compiled, {profile} (ms) | Interpreted, {profile} (ms) |");
    std::println!("|---|---|---|---|");
    for work in WORKS.iter().filter(is_chosen) {
        let compiled = run_compiled(work);
        let interpreted = run_interpreted(work);
        assert_eq!(compiled.printed.len(), 1, "{} must print one checksum", work.name);
        assert_eq!(interpreted.printed, compiled.printed, "the checksums of {} differ", work.name);
        std::println!(
            "| {} | {} | {:.3} | {:.3} |",
            work.name,
            compiled.printed[0],
            compiled.median.as_secs_f64() * 1000.0,
            interpreted.median.as_secs_f64() * 1000.0,
        );
    }
}

fn run_compiled(work: &Work) -> Measurement {
    (work.main)();
    Measurement { median: MEDIAN.get(), printed: PRINTED.take() }
}

fn run_interpreted(work: &Work) -> Measurement {
    let mut program =
        Program::new(work.text).unwrap_or_else(|error| panic!("{}: {error}", work.name));
    let median = median_frame(|| {
        program.update(FRAME_TIME);
    });
    let (printed, error) = program.take_output();
    if let Some(error) = error {
        panic!("{}: {error}", work.name);
    }
    Measurement { median, printed }
}

/// What the programs know as `MinimalPlugins`: the real ones, with a runner that times some frames.
fn timed_plugins(app: &mut App) {
    app.add_plugins(MinimalPlugins).insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_TIME));
    app.set_runner(|mut app| {
        app.finish();
        app.cleanup();
        MEDIAN.set(median_frame(|| app.update()));
        AppExit::Success
    });
}

fn median_frame(mut frame: impl FnMut()) -> Duration {
    // The first frame also runs `Startup`, so it is not timed.
    frame();
    let mut times = [Duration::ZERO; TIMED_FRAMES];
    for time in &mut times {
        let start = Instant::now();
        frame();
        *time = start.elapsed();
    }
    times.sort();
    times[TIMED_FRAMES / 2]
}
