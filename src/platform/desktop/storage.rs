//! The save, as a file.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use crate::{data_file::read_bytes, platform::StorageError};

/// A save of this size holds about a million rounds.
const MAX_BYTES: u64 = 128 << 20;

/// The platform's usual folder for a program's data.
pub fn data_dir() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("tictactoe"))
}

/// Access to the save. Other windows wait for theirs until this is dropped, or the game is killed.
pub struct Storage {
    file: PathBuf,
    lock: Option<File>,
}

impl Storage {
    pub const LIMIT: &str = "128 MiB";

    pub fn open(folder: &Path) -> Self {
        let file = folder.join("save.json");
        // Some network folders refuse locks. Saving without one is better than not saving.
        let lock =
            File::create(file.with_extension("lock")).ok().filter(|file| file.lock().is_ok());
        Self { file, lock }
    }

    /// Returns the save, or `None` if nothing has been saved yet.
    pub fn read(&self) -> Result<Option<Vec<u8>>, StorageError> {
        if !self.file.try_exists()? {
            return Ok(None);
        }
        let bytes = read_bytes(&self.file, MAX_BYTES)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(StorageError::TooLarge);
        }
        Ok(Some(bytes))
    }

    /// Writes a new file in full and only then renames it, so the save is always one or the other.
    pub fn write(&self, text: &str) -> Result<(), StorageError> {
        if text.len() as u64 > MAX_BYTES {
            return Err(StorageError::TooLarge);
        }
        fs::create_dir_all(self.file.with_file_name(""))?;
        // Without the lock, another window may be writing its own draft at this moment.
        let draft = if self.lock.is_some() {
            self.file.with_extension("draft")
        } else {
            self.file.with_extension(format!("{:x}.draft", super::entropy()))
        };
        let written = write_to_disk(&draft, text).and_then(|()| fs::rename(&draft, &self.file));
        if written.is_err() {
            fs::remove_file(draft).ok();
        }
        Ok(written?)
    }

    /// A window cannot be reloaded, so it keeps nothing for itself.
    pub fn read_for_tab(&self) -> Option<String> {
        None
    }

    pub fn write_for_tab(&self, _: &str) {}

    /// Moves the save to a name that is not in use, and returns that.
    pub fn set_aside(&self) -> Result<String, StorageError> {
        let mut names =
            (1..).map(|number| self.file.with_file_name(format!("save.kept-{number}.json")));
        let name = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(&self.file, &name)?;
        Ok(name.display().to_string())
    }
}

fn write_to_disk(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Whether the file system has no full sync, as against having tried one and failed.
fn is_unsupported(error: &io::Error) -> bool {
    // ENOTTY and ENOTSUP, which network shares give on macOS and Rust has no `ErrorKind` for.
    let on_macos = cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(25 | 45));
    on_macos || matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}
