//! A window on Linux, macOS or Windows.

mod clipboard;
mod sound;
mod storage;

use std::{
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, Read, Write},
    panic,
    path::Path,
};

use bevy::{
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowCreated,
    winit::WINIT_WINDOWS,
};

pub use self::{
    clipboard::Clipboard,
    sound::{HAS_SOUND, play},
    storage::{Storage, data_dir},
};

pub const CAN_CLOSE: bool = true;
pub const HAS_PAGE: bool = false;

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

pub fn window() -> Window {
    Window { name: Some("tictactoe".to_owned()), resolution: (1360, 850).into(), ..default() }
}

/// Bevy reports a missing display or adapter by panicking, and offers no way to ask beforehand.
/// This turns those panics into advice and a plain exit. Any other panic is a bug, and shows as one.
pub fn explain_start_up_failures() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match START_UP_FAILURES.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, advice)) => {
                writeln!(io::stderr(), "tictactoe: {advice}").ok();
                std::process::exit(1);
            }
            None => report_bug(panic),
        }
    }));
}

pub fn set_title(window: &mut Window, title: &str) {
    title.clone_into(&mut window.title);
}

/// A window has no address, and a screen reader reads it through AccessKit.
pub fn set_fragment(_: &str) {}
pub fn mirror(_: &str) {}

/// Where a link from the desktop leads: the page named when it was built, or `trunk serve`'s.
pub fn address() -> String {
    option_env!("TICTACTOE_URL")
        .filter(|url| !url.is_empty())
        .unwrap_or("http://127.0.0.1:8080/")
        .to_owned()
}

/// The system's languages, the preferred one first.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// winit does not tell, so on the desktop this is left to the switch in the menu.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// A number that differs from run to run.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

/// Sends Bevy's errors to the terminal.
pub fn console(app: &mut App) {
    app.add_plugins(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() });
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

/// Bevy has no setting for the icon, so this asks winit. Wayland and macOS take theirs from
/// elsewhere, and ignore it.
fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) -> Result {
    for WindowCreated { window } in created.read() {
        let image = image::load_from_memory(include_bytes!("../../../assets/art/icon-192.png"))?
            .into_rgba8();
        let icon = winit::window::Icon::from_rgba(image.to_vec(), image.width(), image.height())?;
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(*window).map(|it| it.set_window_icon(Some(icon)))
        });
    }
    Ok(())
}

/// Reads a file, stopping one byte past `limit` so that the caller can tell it was too long.
pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The `.toml` files in the folder `lessons` beside the program, by name.
#[cfg(feature = "lab")]
pub fn lesson_files(limit: u64) -> Option<Vec<super::NamedFile>> {
    let folder =
        std::env::current_exe().and_then(|program| fs::read_dir(program.with_file_name("lessons")));
    let mut files = Vec::new();
    for entry in folder.into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.to_lowercase().ends_with(".toml") && !name.starts_with('.') {
            files.push((name, read_file(&entry.path(), limit).map_err(|error| error.to_string())));
        }
    }
    files.sort();
    Some(files)
}
