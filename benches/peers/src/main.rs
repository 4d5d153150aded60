//! What a frame of the programs in `benches/workbench` costs in Rhai and in Rune.
//!
//! Each script has `setup`, which makes its state, `frame`, which does one frame's work, and
//! `checksum`. Both engines have their default settings. Entities are plain values in the script's
//! own arrays, so neither engine pays for an ECS or for calls into its host.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use rhai::{CallFnOptions, Dynamic, Engine, Scope};
use rune::{
    Context, Diagnostics, Source, Sources, Vm,
    termcolor::{ColorChoice, StandardStream},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TIMED_FRAMES: usize = 21;
const CHECKSUM_FRAME: usize = 10;

/// The name of each work, its text in Rhai, and its text in Rune.
const WORKS: [(&str, &str, &str); 4] = [
    ("movers", include_str!("../rhai/movers.rhai"), include_str!("../rune/movers.rn")),
    ("get", include_str!("../rhai/get.rhai"), include_str!("../rune/get.rn")),
    ("life", include_str!("../rhai/life.rhai"), include_str!("../rune/life.rn")),
    ("minimax", include_str!("../rhai/minimax.rhai"), include_str!("../rune/minimax.rn")),
];

struct Measurement {
    milliseconds: f64,
    checksum: i64,
}

fn main() -> Result<()> {
    println!("| Work | Checksum | Rhai (ms) | Rune (ms) |\n|---|---|---|---|");
    for (name, rhai_text, rune_text) in WORKS {
        let rhai = run_rhai(rhai_text)?;
        let rune = run_rune(rune_text)?;
        assert_eq!(rhai.checksum, rune.checksum, "the checksums of {name} differ");
        println!(
            "| {name} | {} | {:.3} | {:.3} |",
            rhai.checksum, rhai.milliseconds, rune.milliseconds
        );
    }
    Ok(())
}

fn run_rhai(text: &str) -> Result<Measurement> {
    let engine = Engine::new();
    let ast = engine.compile(text)?;
    let mut scope = Scope::new();
    let mut state: Dynamic = engine.call_fn(&mut scope, &ast, "setup", ())?;
    measure(|function| {
        // Rhai copies arguments, but passes `this` by reference.
        let options = CallFnOptions::new().eval_ast(false).bind_this_ptr(&mut state);
        let value: Dynamic =
            engine.call_fn_with_options(options, &mut scope, &ast, function, ())?;
        Ok(value.as_int().ok())
    })
}

fn run_rune(text: &str) -> Result<Measurement> {
    let context = Context::with_default_modules()?;
    let mut sources = Sources::new();
    sources.insert(Source::memory(text)?)?;
    let mut diagnostics = Diagnostics::new();
    let unit = rune::prepare(&mut sources)
        .with_context(&context)
        .with_diagnostics(&mut diagnostics)
        .build();
    diagnostics.emit(&mut StandardStream::stderr(ColorChoice::Never), &sources)?;

    let mut vm = Vm::new(Arc::new(context.runtime()?), Arc::new(unit?));
    let state = vm.call(["setup"], ())?;
    measure(|function| Ok(rune::from_value(vm.call([function], (state.clone(),))?).ok()))
}

/// `call` runs the script's function of that name, and returns its result if that is an integer.
fn measure(mut call: impl FnMut(&str) -> Result<Option<i64>>) -> Result<Measurement> {
    // The first frame is not timed, as in `benches/workbench`.
    call("frame")?;
    let mut times: Vec<Duration> = Vec::new();
    let mut checksum = None;
    for frame in 2..2 + TIMED_FRAMES {
        let start = Instant::now();
        call("frame")?;
        times.push(start.elapsed());
        if frame == CHECKSUM_FRAME {
            checksum = call("checksum")?;
        }
    }
    times.sort();
    Ok(Measurement {
        milliseconds: times[TIMED_FRAMES / 2].as_secs_f64() * 1000.0,
        checksum: checksum.ok_or("the checksum is not an integer")?,
    })
}
