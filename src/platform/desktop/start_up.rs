//! Advice for a player whose machine cannot open the game.

use std::{
    io::{self, Write},
    panic,
};

const NO_DISPLAY: &str = "there is no display to open a window on.\n\
    Run it from a desktop session (on Linux, DISPLAY or WAYLAND_DISPLAY must name one),\n\
    or play with no window: tictactoe replay \"b2 a1\"";
const NO_ADAPTER: &str = "no graphics adapter was found.\n\
    Install or update your graphics driver (on Debian and Ubuntu: mesa-vulkan-drivers),\n\
    or play with no window: tictactoe replay \"b2 a1\"";
const NO_KEYBOARD: &str = "the keyboard library libxkbcommon is missing.\n\
    Install it (on Debian and Ubuntu: libxkbcommon-x11-0).";

/// What Bevy and winit say when they cannot start, and what the player can do about it.
const START_UP_FAILURES: [(&str, &str); 4] = [
    ("libxkbcommon", NO_KEYBOARD),
    ("Failed to build event loop", NO_DISPLAY),
    ("Unable to find a GPU", NO_ADAPTER),
    ("Failed to create wgpu surface", NO_ADAPTER),
];

/// Bevy reports a missing display or adapter by panicking, and offers no way to ask beforehand.
/// This turns those panics into advice and a plain exit. Any other panic is a bug, and shows as one.
pub fn explain_start_up_failures() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match START_UP_FAILURES.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, advice)) => {
                writeln!(io::stderr(), "tictactoe: {advice}").ok();
                #[cfg(windows)]
                show_message_box(advice);
                std::process::exit(1);
            }
            None => report_bug(panic),
        }
    }));
}

/// A game that was started by a double click has no console to print to.
#[cfg(windows)]
fn show_message_box(advice: &str) {
    use std::io::IsTerminal;

    use winsafe::{HWND, co::MB, prelude::Handle};

    if !io::stderr().is_terminal() {
        let text = format!("The game cannot start: {advice}");
        HWND::NULL.MessageBox(&text, "Tic Tac Toe", MB::ICONERROR).ok();
    }
}
