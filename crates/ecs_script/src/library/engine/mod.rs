//! Bevy's math, time and input, and the `Duration` that its time is measured in.
//!
//! Most functions here only call the real one. Where that could panic, the arguments are checked
//! first, and the script stops with the message that compiled code would have printed.

mod bounds;
mod color;
mod duration;
mod float_vectors;
mod input;
mod integer_vectors;
mod rect;
mod time;
mod timers;
mod transform;
mod vectors;

use crate::{diagnostics::ErrorKind, library::Section, run::Evaluated};

pub use self::color::Color;

pub const SECTIONS: &[Section] = &[
    vectors::SECTION,
    rect::SECTION,
    bounds::SECTION,
    transform::SECTION,
    duration::SECTION,
    timers::SECTION,
    time::SECTION,
    input::SECTION,
    color::SECTION,
];

/// Makes the error that stands for a panic.
#[cold]
fn panicked(message: &str) -> Box<ErrorKind> {
    ErrorKind::Panicked { message: message.to_owned() }.into()
}

/// Does what `assert!` does, but stops only the script.
fn require(condition: bool, message: &str) -> Evaluated<()> {
    if condition { Ok(()) } else { Err(panicked(message)) }
}
