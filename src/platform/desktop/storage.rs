//! The save, as a file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// No save comes near this: it is a million rounds. A file that does is read as far as it and so
/// taken for damaged.
const MAX_BYTES: u64 = 128 << 20;

/// The platform's usual folder for a program's data.
pub fn data_dir() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("tictactoe"))
}

pub struct Storage {
    file: PathBuf,
}

impl Storage {
    pub fn new(folder: &Path) -> Self {
        Self { file: folder.join("save.json") }
    }

    /// `None` if nothing has been saved yet.
    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match super::read_file(&self.file, MAX_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    /// Writes a new file in full and only then renames it, so the save is always one or the other.
    pub fn write(&self, text: &str) -> io::Result<()> {
        let _lock = self.lock()?;
        let draft = self.file.with_extension("draft");
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, &self.file)
    }

    /// Moves the save to a name that is not in use, and returns that.
    pub fn set_aside(&self) -> io::Result<String> {
        let _lock = self.lock()?;
        let mut names =
            (1..).map(|number| self.file.with_file_name(format!("save.kept-{number}.json")));
        let name = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(&self.file, &name)?;
        Ok(name.display().to_string())
    }

    /// Keeps other windows waiting until it is dropped. The system lets go if the game is killed.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.file.with_file_name(""))?;
        let lock = File::create(self.file.with_extension("lock"))?;
        match lock.lock() {
            // Some network folders have no locks. Saving unlocked is better than not saving.
            Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
            _ => Ok(lock),
        }
    }
}
