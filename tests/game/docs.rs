//! Keeps the manual true to the source.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths = docs
        .chain(["README.md".into(), "crates/ecs_lab/README.md".into()])
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Code without its comments and spacing.
fn bare(code: &str) -> String {
    code.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect()
}

/// A Rust block opens with `// path`, and each part between `// …` lines is in that file.
#[test]
fn rust_in_the_docs_is_quoted_from_the_source() {
    let mut blocks = 0;
    for (page, text) in pages() {
        for block in
            text.split("```rust").skip(1).map(|rest| rest.split_once("```").unwrap().0.trim())
        {
            let (heading, code) = block.split_once('\n').unwrap();
            let path = heading.trim().trim_start_matches("// ");
            // This is the reader's own project, which `.ci/full real_games` builds from the page.
            if path.starts_with("my_game/") {
                continue;
            }
            let source = fs::read_to_string(path).or(fs::read_to_string(page.with_file_name(path)));
            let source =
                bare(&source.unwrap_or_else(|_| panic!("{page:?}: {heading} names no file")));
            for part in code.split("// …") {
                assert!(source.contains(&bare(part)), "{page:?} misquotes {heading}:\n{part}");
            }
            blocks += 1;
        }
    }
    assert!(blocks > 5);
}

/// The packages with a binary in `folder` and below. Like Cargo, it does not look into hidden folders.
fn packages_with_a_binary(folder: &Path) -> Vec<PathBuf> {
    let mut packages = Vec::new();
    if let Ok(manifest) = fs::read_to_string(folder.join("Cargo.toml")) {
        let has_main = ["src/main.rs", "src/bin"].iter().any(|path| folder.join(path).exists());
        if manifest.contains("[[bin]]") || (has_main && !manifest.contains("autobins = false")) {
            packages.push(folder.to_owned());
        }
    }
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_source = !name.starts_with('.') && name != "target" && name != "node_modules";
        if is_source && entry.path().is_dir() {
            packages.extend(packages_with_a_binary(&entry.path()));
        }
    }
    packages
}

/// `cargo install --git` searches the whole repository, and refuses to choose between two such packages.
#[test]
fn the_game_is_the_only_package_with_a_binary() {
    assert_eq!(packages_with_a_binary(Path::new(".")), [Path::new(".")]);
}

#[test]
fn links_in_the_docs_lead_somewhere() {
    for (page, text) in pages() {
        for link in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            let leads_somewhere = link.starts_with("http") || page.with_file_name(link).exists();
            assert!(leads_somewhere, "{page:?} links to {link}");
        }
    }
}
