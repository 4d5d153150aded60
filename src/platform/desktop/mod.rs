//! A window on Linux, macOS or Windows.

mod clipboard;
mod sound;
mod start_up;
mod storage;
mod window;

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io,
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
    window::{file_drop_plugin, plugin, set_title, window},
};
use crate::data_file::read_bytes;

pub const CAN_CLOSE: bool = true;
pub const HAS_PAGE: bool = false;

/// A window has no address, and a screen reader reads it through AccessKit.
pub fn set_fragment(_: &str) {}
pub fn mirror(_: &str) {}

/// The program is one file, so there is never a wait for the lab's code.
pub fn has_lab_code() -> bool {
    true
}
pub fn set_lab_wanted(_: bool) {}

/// A window has no dialog for this. It takes a file that is dropped on it.
pub fn choose_file() {}

/// Nothing deletes a file by itself, so there is no need to ask.
pub fn request_persistence() {}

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

pub fn download(name: &str, extension: &str, text: &str) -> io::Result<super::Download> {
    download_bytes(name, extension, text.as_bytes())
}

/// Writes a new file into the folder for downloads. It replaces none.
pub fn download_bytes(name: &str, extension: &str, bytes: &[u8]) -> io::Result<super::Download> {
    let folder = dirs::download_dir()
        .filter(|path| path.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let mut path = folder.join(format!("{name}.{extension}"));
    for number in 2.. {
        if !path.try_exists()? {
            break;
        }
        path = folder.join(format!("{name}_{number}.{extension}"));
    }
    io::Write::write_all(&mut File::create_new(&path)?, bytes)?;
    Ok(super::Download::Saved(path.display().to_string()))
}

/// The `.toml` and `.toml.txt` files in the folder `lessons` beside the program, by name.
pub fn lesson_files(limit: u64) -> Option<Vec<super::NamedFile>> {
    let folder =
        std::env::current_exe().and_then(|program| program.with_file_name("lessons").read_dir());
    let mut files = Vec::new();
    for entry in folder.into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.to_lowercase().trim_end_matches(".txt").ends_with(".toml") && !name.starts_with('.')
        {
            files.push((name, read_bytes(&entry.path(), limit).map_err(|error| error.to_string())));
        }
    }
    files.sort();
    Some(files)
}
