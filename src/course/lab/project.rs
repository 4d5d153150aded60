//! Saves a student's game as a Cargo project in a zip file, to build at home.

use std::io::{self, Cursor, Write};

use bevy::prelude::*;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{
    platform::{self, Download},
    screen::{Notice, Notices},
};

const NAME: &str = "my_game";

/// The manifest is kept under another name, because Cargo would leave a folder with one out of this package.
const FILES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../../assets/project/Cargo.toml.txt")),
    ("index.html", include_str!("../../../assets/project/index.html")),
    ("README.md", include_str!("../../../assets/project/README.md")),
    (".gitignore", "/dist\n/target\n"),
];

// A web build puts this in its second download, and finds it by its name.
pub fn save_as_project(world: &mut World, code: &str) {
    let notice = if code.contains("fn main(") {
        match pack(code).and_then(|bytes| platform::download_bytes(NAME, "zip", &bytes)) {
            Ok(Download::Saved(file)) => Notice::new("draft-project-saved").with("file", file),
            Ok(Download::Offered) => Notice::new("draft-project-in-frame"),
            Err(cause) => Notice::new("draft-not-saved").with("cause", cause),
        }
    } else {
        Notice::new("draft-project-no-main")
    };
    world.resource_mut::<Notices>().push(notice);
}

fn pack(code: &str) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (path, text) in FILES.into_iter().chain([("src/main.rs", code)]) {
        zip.start_file(format!("{NAME}/{path}"), options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
