//! What the web build needs beyond what Trunk does.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

/// Fills in what is known only once the files exist.
pub fn finish() -> Result<()> {
    let folder = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?);
    let mut files = fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
    let wasm =
        files.find(|path| path.extension().is_some_and(|it| it == "wasm")).context("no wasm")?;

    // Trunk tells the page the size from before wasm-opt, and a compressing host tells it none.
    let page = folder.join("index.html");
    let bytes = fs::metadata(wasm)?.len().to_string();
    Ok(fs::write(&page, fs::read_to_string(&page)?.replace("WASM_BYTES", &bytes))?)
}
