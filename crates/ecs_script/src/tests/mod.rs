//! Tests of the interpreter alone, with no lab and no game.

mod errors;
mod structure;

use bevy::prelude::*;

use crate::{Diagnostic, Script, ScriptPlugin, script_output};

/// Runs a script for `frames` frames, and returns what it printed. If it has no `plugin` function,
/// its function `main` is its only system.
fn run_in(app: &mut App, text: &str, frames: usize) -> Result<Vec<String>, Diagnostic> {
    let plugin = "fn plugin(app: &mut App) { app.add_systems(Update, main); }";
    let text = if text.contains("fn plugin") { text } else { &format!("{text}\n{plugin}") };
    Script::new(app.world_mut(), Update, text)?.start(app.world_mut())?;
    let mut printed = Vec::new();
    for _ in 0..frames {
        app.update();
        let (lines, error) = script_output(app.world_mut());
        printed.extend(lines);
        error.map_or(Ok(()), Err)?;
    }
    Ok(printed)
}

fn new_app() -> App {
    let mut app = App::new();
    app.add_plugins(ScriptPlugin);
    app
}

/// Compiles each expression into this test, and checks that the interpreter gives it the same value.
macro_rules! assert_same_as_compiled {
    ($($expression:expr;)*) => {$(
        let text = format!("fn main() {{ println!(\"{{:?}}\", {}); }}", stringify!($expression));
        let printed = run_in(&mut new_app(), &text, 1).map_err(|error| error.to_string());
        assert_eq!(printed, Ok(vec![format!("{:?}", $expression)]), "{text}");
    )*};
}

#[test]
#[allow(clippy::all, reason = "the expressions try out the language, and not good style")]
fn expressions_have_the_values_that_rustc_gives_them() {
    assert_same_as_compiled! {
        (7 / -2, -7 % 2, (-7i32).rem_euclid(2), 1u8 << 7, !5u8, -128i8);
        (300 as f32, 300i32 as u8, -1.5f32 as u8, true as i8, u32::from(7u8), 0.1f32 + 0.2);
        (200u8.checked_add(100), 3u8.saturating_sub(4), 200u8.wrapping_mul(2), 9.clamp(1, 5));
        (1..=10).rev().filter(|number| number % 3 == 0).map(|number| number * 2).collect::<Vec<_>>();
        (0..9).skip(1).step_by(3).zip(vec!["a", "b"]).enumerate().last();
        [(1, 2), (2, 2), (3, 1)].iter().max_by_key(|pair| pair.1);
        ([1.5, 2.0].iter().sum::<f64>(), (3..9).position(|number| number > 4));
        (Some(3).filter(|&number| number > 5).unwrap_or_default(), (1, "b") < (1, "c"));
        { let mut list = vec![3, 1, 2]; list.sort(); for item in &mut list { *item += 1; } list };
        { let mut pair = (1, Some(2)); if let (_, Some(inner)) = &mut pair { *inner = 5; } pair };
        match 7 { 0 | 1 => "few", count @ 2..=9 if count % 2 == 1 => "odd", _ => "many" };
        { let mut count = 0; loop { count += 1; if count == 4 { break format!("{count}{:.1}", 0.25) } } };
    }
}
