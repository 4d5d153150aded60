//! Reads a folder or an archive, and the archives in it. Nothing is unpacked to the disk, so no name in
//! an archive can lead anywhere.

use std::{
    fs::{self, File},
    io::{Cursor, Read, Seek},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use zip::ZipArchive;

use crate::course::text::decode;

const LARGEST_FILE: u64 = 256 << 10;
const LARGEST_INNER_ARCHIVE: u64 = 200 << 20;
const DEEPEST_ARCHIVE: usize = 4;
const MOST_ENTRIES: usize = 100_000;
/// What one student's archive may unpack to, and what is kept of a whole download.
const MOST_BYTES_AN_ARCHIVE: u64 = 250 << 20;
const MOST_BYTES_KEPT: u64 = 1 << 30;
/// What tools leave behind, which nobody meant to hand in.
const LITTER: [&str; 6] =
    ["target", "node_modules", "__MACOSX", "Thumbs.db", "desktop.ini", "dist"];

/// A file, or an empty folder.
pub struct Entry {
    /// From the top of the download. An archive counts as a folder.
    pub path: Vec<String>,
    /// Or why it was not read.
    pub bytes: Result<Vec<u8>, String>,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn shown(&self) -> String {
        self.path.join("/")
    }
}

struct Reader {
    entries: Vec<Entry>,
    /// The marker's own results, which may lie in the folder from an earlier run.
    ignored: Vec<PathBuf>,
    bytes_kept: u64,
}

pub fn read(path: &Path, ignored: &[&PathBuf]) -> Result<Vec<Entry>> {
    let ignored = ignored.iter().filter_map(|it| it.canonicalize().ok()).collect();
    let mut reader = Reader { entries: Vec::new(), ignored, bytes_kept: 0 };
    let cannot = || format!("cannot read {}", path.display());
    if path.is_dir() {
        reader.folder(&path.canonicalize().with_context(cannot)?, &[]).with_context(cannot)?;
    } else {
        let file = File::open(path).with_context(cannot)?;
        let neither = || format!("{} is neither a folder nor a zip file", path.display());
        reader.archive(file, &[], None).with_context(neither)?;
    }
    reader.entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(reader.entries)
}

impl Reader {
    fn folder(&mut self, folder: &Path, above: &[String]) -> Result<()> {
        let before = self.entries.len();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = [above, &[decode(entry.file_name().as_encoded_bytes()).0]].concat();
            let kind = entry.file_type()?;
            if is_litter(&path) || self.ignored.contains(&entry.path()) {
                continue;
            }
            let read = if kind.is_dir() {
                self.folder(&entry.path(), &path)
            } else if !kind.is_file() {
                Err(anyhow::anyhow!("it is a link or a device, and not a file"))
            } else if is_archive(&path) {
                let file = File::open(entry.path()).map_err(Into::into);
                file.and_then(|file| {
                    self.archive(file, &path, Some(&mut MOST_BYTES_AN_ARCHIVE.clone()))
                })
            } else {
                File::open(entry.path())
                    .map_err(Into::into)
                    .and_then(|file| self.file(file, &path, None))
            };
            self.keep_failure(path, read);
        }
        self.keep_if_empty(above, before);
        Ok(())
    }

    /// `allowance` is what this student's archive may still unpack to. The download itself has none.
    fn archive(
        &mut self,
        file: impl Read + Seek,
        above: &[String],
        mut allowance: Option<&mut u64>,
    ) -> Result<()> {
        let depth = above.iter().filter(|name| is_archive(std::slice::from_ref(name))).count();
        anyhow::ensure!(depth <= DEEPEST_ARCHIVE, "it is nested in too many archives");
        let mut archive = ZipArchive::new(file).context("it is a damaged archive")?;
        anyhow::ensure!(archive.len() <= MOST_ENTRIES, "it has over {MOST_ENTRIES} files");

        let before = self.entries.len();
        for index in 0..archive.len() {
            let (name, is_folder, is_link) = {
                let entry = archive.by_index_raw(index)?;
                (decode(entry.name_raw()).0, entry.is_dir(), entry.is_symlink())
            };
            let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            let path: Vec<_> = above.iter().cloned().chain(parts.map(str::to_owned)).collect();
            if is_folder
                || name.ends_with('\\')
                || (above.len() + 1..=path.len()).any(|end| is_litter(&path[..end]))
            {
                continue;
            }
            let read = if is_link
                || name.starts_with(['/', '\\'])
                || name.split(['/', '\\']).any(|it| it == "..")
            {
                Err(anyhow::anyhow!("it is a link, or its name leads out of its archive"))
            } else {
                let file = archive.by_index(index).map_err(Into::into);
                file.and_then(|file| self.file(file, &path, allowance.as_deref_mut()))
            };
            self.keep_failure(path, read);
        }
        self.keep_if_empty(above, before);
        Ok(())
    }

    fn file(
        &mut self,
        file: impl Read,
        path: &[String],
        allowance: Option<&mut u64>,
    ) -> Result<()> {
        let name = path.last().map(|name| name.to_lowercase()).unwrap_or_default();
        let is_text = name.contains(".rs")
            || name.contains(".json")
            || name.ends_with(".txt")
            || !name.contains('.');
        anyhow::ensure!(
            is_text || is_archive(path),
            "it is not a Rust file, a file of lessons or a zip file"
        );

        // The size that an archive declares may be false, so what counts is what really comes out.
        let mut own = MOST_BYTES_AN_ARCHIVE;
        let allowance = allowance.unwrap_or(&mut own);
        let limit = if is_archive(path) { LARGEST_INNER_ARCHIVE } else { LARGEST_FILE };
        let mut bytes = Vec::new();
        let read = file.take(limit.min(*allowance) + 1).read_to_end(&mut bytes);
        let size = bytes.len() as u64;
        let is_allowed = size <= *allowance;
        *allowance = allowance.saturating_sub(size);
        read?;
        anyhow::ensure!(
            is_allowed,
            "its archive unpacks to over {} MB",
            MOST_BYTES_AN_ARCHIVE >> 20
        );
        anyhow::ensure!(size <= limit, "it is over {} kB", limit >> 10);
        if is_archive(path) {
            return self.archive(Cursor::new(bytes), path, Some(allowance));
        }
        self.bytes_kept += size;
        anyhow::ensure!(self.bytes_kept <= MOST_BYTES_KEPT, "the download has over 1 GB of text");
        self.entries.push(Entry { path: path.to_vec(), bytes: Ok(bytes) });
        Ok(())
    }

    fn keep_failure(&mut self, path: Vec<String>, read: Result<()>) {
        if let Err(cause) = read {
            self.entries.push(Entry { path, bytes: Err(cause.to_string()) });
        }
    }

    /// A student whose folder is empty still has a row.
    fn keep_if_empty(&mut self, folder: &[String], entries_before: usize) {
        if self.entries.len() == entries_before && !folder.is_empty() {
            let path = [folder, &[String::new()]].concat();
            self.entries.push(Entry { path, bytes: Err("it is empty".to_owned()) });
        }
    }
}

pub fn is_archive(path: &[String]) -> bool {
    path.last().is_some_and(|name| name.to_lowercase().ends_with(".zip"))
}

fn is_litter(path: &[String]) -> bool {
    path.last().is_some_and(|name| name.starts_with('.') || LITTER.contains(&name.as_str()))
}
