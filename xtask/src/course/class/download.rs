//! Reads a folder or an archive, and the archives in it. Nothing is unpacked to the disk, so no name in
//! an archive can lead anywhere.

use std::fs::{self, DirEntry, File};
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::course::work;

const MAX_FILE_BYTES: u64 = 256 << 10;
const MAX_INNER_ARCHIVE_BYTES: u64 = 200 << 20;
const MAX_ARCHIVE_DEPTH: usize = 4;
const MAX_ENTRIES: usize = 100_000;
/// One student's archive may unpack to this much.
const MAX_UNPACKED_BYTES: u64 = 250 << 20;
/// This much text is kept of a whole download.
const MAX_KEPT_BYTES: u64 = 1 << 30;
/// Tools leave these behind, and nobody means to hand them in.
const JUNK: [&str; 6] = ["target", "node_modules", "__MACOSX", "Thumbs.db", "desktop.ini", "dist"];

/// A file, or an empty folder.
pub struct Entry {
    /// The path from the top of the download. An archive counts as a folder.
    pub path: Vec<String>,
    /// The file's contents, or the reason why it was not read.
    pub bytes: Result<Vec<u8>, String>,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn display(&self) -> String {
        self.path.join("/")
    }
}

#[derive(Default)]
struct Reader {
    entries: Vec<Entry>,
    /// The marker's own results, which may lie in the folder from an earlier run.
    ignored: Vec<PathBuf>,
    kept_bytes: u64,
    /// The number of bytes that the current student's archive may still unpack to.
    allowance: u64,
}

pub fn read(path: &Path, ignored: &[&PathBuf]) -> Result<Vec<Entry>> {
    let ignored = ignored.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut reader = Reader { ignored, ..Reader::default() };
    let unreadable = || format!("cannot read {}", path.display());
    if path.is_dir() {
        let folder = path.canonicalize().with_context(unreadable)?;
        reader.read_folder(&folder, &[]).with_context(unreadable)?;
    } else {
        let file = File::open(path).with_context(unreadable)?;
        let neither = || format!("{} is neither a folder nor a zip file", path.display());
        reader.read_archive(file, &[]).with_context(neither)?;
    }
    reader.entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(reader.entries)
}

impl Reader {
    fn read_folder(&mut self, folder: &Path, parent: &[String]) -> Result<()> {
        let entries_before = self.entries.len();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            // A name that is not Unicode is escaped, so that two students' names cannot become one.
            let name = entry.file_name().into_string();
            let name = name.unwrap_or_else(|raw| raw.as_encoded_bytes().escape_ascii().to_string());
            if !is_junk(&name) && !self.ignored.contains(&entry.path()) {
                let path = [parent, &[name]].concat();
                if let Err(cause) = self.read_folder_entry(&entry, &path) {
                    self.entries.push(Entry { path, bytes: Err(cause.to_string()) });
                }
            }
        }
        self.keep_if_empty(parent, entries_before);
        Ok(())
    }

    fn read_folder_entry(&mut self, entry: &DirEntry, path: &[String]) -> Result<()> {
        if entry.file_type()?.is_dir() {
            return self.read_folder(&entry.path(), path);
        }
        ensure!(entry.file_type()?.is_file(), "it is a link or a device, and not a file");
        let file = File::open(entry.path())?;
        self.allowance = MAX_UNPACKED_BYTES;
        if path.last().is_some_and(|name| is_archive(name)) {
            return self.read_archive(file, path);
        }
        self.read_file(file, path)
    }

    fn read_archive(&mut self, file: impl Read + Seek, parent: &[String]) -> Result<()> {
        let depth = parent.iter().filter(|name| is_archive(name)).count();
        ensure!(depth <= MAX_ARCHIVE_DEPTH, "it is nested in too many archives");
        let mut archive = ZipArchive::new(file).context("it is a damaged archive")?;
        ensure!(archive.len() <= MAX_ENTRIES, "it has over {MAX_ENTRIES} files");

        let entries_before = self.entries.len();
        for index in 0..archive.len() {
            let name = archive.by_index_raw(index)?.name()?.replace('\\', "/");
            let parts = name.split('/').filter(|part| !["", ".", ".."].contains(part));
            if name.ends_with('/') || parts.clone().any(is_junk) {
                continue;
            }
            // In the download itself, each file is a student's own and has a whole allowance.
            if parent.is_empty() {
                self.allowance = MAX_UNPACKED_BYTES;
            }
            let path: Vec<_> = parent.iter().cloned().chain(parts.map(str::to_owned)).collect();
            let leads_out = name.starts_with('/') || name.split('/').any(|part| part == "..");
            let outcome = archive.by_index(index).map_err(Into::into).and_then(|file| {
                let is_contained = !file.is_symlink() && !leads_out;
                ensure!(is_contained, "it is a link, or its name leads out of its archive");
                self.read_file(file, &path)
            });
            if let Err(cause) = outcome {
                self.entries.push(Entry { path, bytes: Err(cause.to_string()) });
            }
        }
        self.keep_if_empty(parent, entries_before);
        Ok(())
    }

    fn read_file(&mut self, file: impl Read, path: &[String]) -> Result<()> {
        let name = path.last().map(|name| name.to_lowercase()).unwrap_or_default();
        let is_work_file = name.contains(".json");
        let is_text =
            is_work_file || name.contains(".rs") || name.ends_with(".txt") || !name.contains('.');
        let is_zip = is_archive(&name);
        ensure!(is_text || is_zip, "it is not a Rust file, a work file or a zip file");

        // The size that an archive declares may be false, so what counts is what really comes out.
        let text_limit = if is_work_file { work::MAX_BYTES } else { MAX_FILE_BYTES };
        let limit = if is_zip { MAX_INNER_ARCHIVE_BYTES } else { text_limit };
        let allowance = self.allowance;
        let mut bytes = Vec::new();
        let outcome = file.take(limit.min(allowance) + 1).read_to_end(&mut bytes);
        let size = bytes.len() as u64;
        self.allowance = allowance.saturating_sub(size);
        outcome?;
        ensure!(size <= allowance, "its archive unpacks to over {} MB", MAX_UNPACKED_BYTES >> 20);
        ensure!(size <= limit, "it is over {} kB", limit >> 10);
        if is_zip {
            return self.read_archive(Cursor::new(bytes), path);
        }
        self.kept_bytes += size;
        ensure!(self.kept_bytes <= MAX_KEPT_BYTES, "the download has over 1 GB of text");
        self.entries.push(Entry { path: path.to_vec(), bytes: Ok(bytes) });
        Ok(())
    }

    /// A student whose folder is empty still has a row.
    fn keep_if_empty(&mut self, folder: &[String], entries_before: usize) {
        if self.entries.len() == entries_before && !folder.is_empty() {
            let path = [folder, &[String::new()]].concat();
            self.entries.push(Entry { path, bytes: Err("it is empty".to_owned()) });
        }
    }
}

pub fn is_archive(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

fn is_junk(name: &str) -> bool {
    name.starts_with('.') || JUNK.contains(&name)
}
