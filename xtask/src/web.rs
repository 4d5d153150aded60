//! What the web build needs beyond what Trunk does.

use std::{
    env,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::shell::{self, command, root};

const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";

/// Fills in what is known only once the files exist.
pub fn finish() -> Result<()> {
    let folder = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?);

    // The page's scripts import each other by name, so it is their folder that gets the hash.
    let scripts = folder.join("page");
    let hashed = format!("page-{}", fingerprint(&scripts, &files(&scripts)?)?);
    fs::rename(scripts, folder.join(&hashed))?;

    let mut release = files(&folder)?;
    release.retain(|name| name != WORKER && !name.starts_with("lessons/"));
    let name = fingerprint(&folder, &release)?;
    let (code, mut extras): (Vec<_>, Vec<_>) =
        release.into_iter().partition(|name| name.ends_with(".js") || name.ends_with(".wasm"));
    extras.retain(|name| name != PAGE);

    let wasm = code.iter().find(|name| name.ends_with(".wasm")).context("there is no wasm file")?;
    let for_page = json!({
        "name": name,
        "page": format!("./{hashed}/main.js"),
        "bindings": format!("./{}", wasm.replace("_bg.wasm", ".js")),
        "wasm": wasm,
        "bytes": fs::metadata(folder.join(wasm))?.len(),
    });
    let blank = r#"{ name: "", page: "", bindings: "", wasm: "", bytes: 0 }"#;
    replace(&folder.join(PAGE), blank, &for_page.to_string())?;
    // Or the browser would learn of each file only from the script that asks for it.
    let mut preloads = format!(r#"<link rel="preload" as="fetch" crossorigin href="{wasm}" />"#);
    for script in code.iter().filter(|name| *name != wasm) {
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
    shell::run(&mut command("trunk build --release"))?;
    let (dist, path) = (root().join("dist"), root().join("target/tictactoe-web.zip"));
    let mut archive = ZipWriter::new(File::create(&path)?);
    for name in files(&dist)? {
        archive.start_file(name.as_str(), SimpleFileOptions::default())?;
        archive.write_all(&fs::read(dist.join(name))?)?;
    }
    archive.finish()?;
    println!("{}", path.display());
    Ok(())
}

/// The files under `folder`, in order, as paths from it with `/` between the parts.
pub fn files(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if entry.file_type()?.is_dir() {
            names.extend(files(&entry.path())?.into_iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

fn fingerprint(folder: &Path, names: &[String]) -> Result<String> {
    let mut hash = Sha256::new();
    for name in names {
        hash.update(fs::read(folder.join(name))?);
    }
    Ok(hash.finalize().iter().take(8).map(|byte| format!("{byte:02x}")).collect())
}

fn replace(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(text.contains(old), "{} no longer holds {old}", file.display());
    Ok(fs::write(file, text.replace(old, new))?)
}
