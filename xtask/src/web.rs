//! Does the parts of the web build that Trunk does not.

use std::{
    env,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use cargo_metadata::MetadataCommand;
use serde_json::json;
use sha2::{Digest, Sha256};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::shell::{root, run_line};
use crate::{files, split::split};

const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";
/// How the name of the lab's wasm begins.
pub const LAB: &str = "lab-";

/// Fills in what is known only once the files exist.
pub fn finish() -> Result<()> {
    let folder = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?);

    // The page's scripts import each other by name, so it is their folder that gets the hash.
    let scripts = folder.join("page");
    let hashed = format!("page-{}", fingerprint(&scripts, &files::list(&scripts)?)?);
    fs::rename(scripts, folder.join(&hashed))?;

    let bindings =
        find(&files::list(&folder)?, "tictactoe", ".js").context("there is no script")?;
    // A debug build stays in one piece.
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        split_wasm(&folder, &bindings.replace(".js", "_bg.wasm"))?;
    }

    let mut release = files::list(&folder)?;
    release.retain(|name| name != WORKER && !name.starts_with("lessons/"));
    let name = fingerprint(&folder, &release)?;
    let (code, mut extras): (Vec<_>, Vec<_>) =
        release.into_iter().partition(|name| name.ends_with(".js") || name.ends_with(".wasm"));
    extras.retain(|name| name != PAGE);

    let wasm = find(&code, "tictactoe", ".wasm").context("there is no wasm file")?;
    let describe = |url: &String| -> Result<_> {
        Ok(json!({ "url": url, "bytes": fs::metadata(folder.join(url))?.len() }))
    };
    let for_page = json!({
        "name": name,
        "page": format!("./{hashed}/main.js"),
        "bindings": format!("./{bindings}"),
        "game": describe(&wasm)?,
        "lab": find(&code, LAB, ".wasm").as_ref().map(describe).transpose()?,
    });
    let blank = r#"{ name: "", page: "", bindings: "", game: { url: "", bytes: 0 }, lab: null }"#;
    replace(&folder.join(PAGE), blank, &for_page.to_string())?;
    // Without preloads, the browser would learn of each file only from the script that asks for it.
    let mut preloads = format!(r#"<link rel="preload" as="fetch" crossorigin href="{wasm}" />"#);
    for script in code.iter().filter(|name| name.ends_with(".js")) {
        preloads += &format!(r#"<link rel="modulepreload" href="{script}" />"#);
    }
    replace(&folder.join(PAGE), "<!-- PRELOADS -->", &preloads)?;

    let mut hashes = Vec::new();
    for name in &code {
        let digest = BASE64_STANDARD.encode(Sha256::digest(fs::read(folder.join(name))?));
        hashes.push([name.clone(), format!("sha256-{digest}")]);
    }
    let for_worker = json!({ "name": name, "files": hashes, "extras": extras });
    replace(&folder.join(WORKER), r#"{ name: "", files: [], extras: [] }"#, &for_worker.to_string())
}

/// Builds the page and packs it, with `index.html` at the top, as itch.io wants it.
pub fn zip() -> Result<()> {
    run_line("trunk build --release")?;
    let dist = root().join("dist");
    let path = root().join("target/tictactoe-web.zip");
    let mut archive = ZipWriter::new(File::create(&path)?);
    for name in files::list(&dist)? {
        archive.start_file(name.as_str(), SimpleFileOptions::default())?;
        archive.write_all(&fs::read(dist.join(name))?)?;
    }
    archive.finish()?;
    println!("{}", path.display());
    Ok(())
}

/// Returns the release's wasm as the linker wrote it, with its names and relocations.
pub fn linked_wasm() -> Result<Vec<u8>> {
    let metadata = MetadataCommand::new().current_dir(root()).no_deps().exec()?;
    let path = metadata.target_directory.join("wasm32-unknown-unknown/web/tictactoe.wasm");
    files::read(path.as_std_path())
}

/// Replaces Trunk's wasm with the game's and the lab's. They fit only each other, so they share a hash.
fn split_wasm(folder: &Path, whole: &str) -> Result<()> {
    let halves = split(&linked_wasm()?, &files::read(&folder.join(whole))?)?;
    fs::remove_file(folder.join(whole))?;
    let hash = short(Sha256::new_with_prefix(&halves.game).chain_update(&halves.lab));
    files::write(&folder.join(format!("tictactoe-{hash}_bg.wasm")), halves.game)?;
    files::write(&folder.join(format!("{LAB}{hash}.wasm")), halves.lab)
}

fn find(names: &[String], start: &str, end: &str) -> Option<String> {
    names.iter().find(|name| name.starts_with(start) && name.ends_with(end)).cloned()
}

fn fingerprint(folder: &Path, names: &[String]) -> Result<String> {
    let mut hash = Sha256::new();
    for name in names {
        hash.update(fs::read(folder.join(name))?);
    }
    Ok(short(hash))
}

fn short(hash: Sha256) -> String {
    hash.finalize().iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

fn replace(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(text.contains(old), "{} no longer holds {old}", file.display());
    Ok(fs::write(file, text.replace(old, new))?)
}
