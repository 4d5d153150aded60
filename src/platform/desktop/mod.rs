//! A window on Linux, macOS or Windows.

mod clipboard;
mod sound;
mod start_up;
mod storage;
mod window;

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, Read},
    path::Path,
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
};

pub use self::{
    clipboard::Clipboard,
    sound::{HAS_SOUND, play},
    start_up::explain_start_up_failures,
    storage::{Storage, data_dir},
    window::{plugin, set_title, window},
};

pub const CAN_CLOSE: bool = true;
pub const HAS_PAGE: bool = false;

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

/// Reads a file, stopping one byte past `limit` so that the caller can tell it was too long.
pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a new file into the folder for downloads, and returns its path. It replaces none.
#[cfg(feature = "lab")]
pub fn download(name: &str, extension: &str, text: &str) -> io::Result<String> {
    let folder =
        dirs::download_dir().filter(|it| it.is_dir()).or_else(dirs::home_dir).unwrap_or_default();
    let mut path = folder.join(format!("{name}.{extension}"));
    for number in 2.. {
        if !path.try_exists()? {
            break;
        }
        path = folder.join(format!("{name}_{number}.{extension}"));
    }
    io::Write::write_all(&mut File::create_new(&path)?, text.as_bytes())?;
    Ok(path.display().to_string())
}

/// The `.toml` and `.toml.txt` files in the folder `lessons` beside the program, by name.
#[cfg(feature = "lab")]
pub fn lesson_files(limit: u64) -> Option<Vec<super::NamedFile>> {
    let folder =
        std::env::current_exe().and_then(|program| program.with_file_name("lessons").read_dir());
    let mut files = Vec::new();
    for entry in folder.into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.to_lowercase().trim_end_matches(".txt").ends_with(".toml") && !name.starts_with('.')
        {
            files.push((name, read_file(&entry.path(), limit).map_err(|error| error.to_string())));
        }
    }
    files.sort();
    Some(files)
}
