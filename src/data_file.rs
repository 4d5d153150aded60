//! Reading the files that people write by hand: themes, lessons and scripts.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// No such file has reason to be longer.
pub const MAX_BYTES: u64 = 256 * 1024;
/// A student's work file holds all of their drafts, and so may be longer.
pub const MAX_WORK_BYTES: u64 = 4 << 20;

/// Reads a file, stopping one byte past `limit` so that the caller can tell it was too long.
/// In a browser, which has no files, this always fails.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Returns the text of a file that is within [`MAX_BYTES`].
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err("it is larger than 256 KiB".to_owned());
    }
    Ok(to_text(bytes))
}

/// Decodes UTF-8 or, if a byte-order mark says so, the UTF-16 that Notepad and PowerShell write.
/// The mark is removed, and bytes that are not valid become U+FFFD.
pub fn to_text(bytes: &[u8]) -> String {
    cfg_select! {
        all(target_family = "wasm", feature = "screen") => crate::platform::decode(bytes),
        _ => encoding_rs::UTF_8.decode(bytes).0.into_owned(),
    }
}
