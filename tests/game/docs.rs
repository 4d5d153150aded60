//! Keeps the manual true to the source.

use std::{fs, path::PathBuf};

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

/// `.ci/full real_games` builds and runs this project.
#[test]
fn the_labs_page_has_the_whole_of_its_first_project() {
    let page = fs::read_to_string("crates/ecs_lab/README.md").unwrap();
    for file in ["Cargo.toml", "src/main.rs"] {
        let source = fs::read_to_string(format!("crates/ecs_lab/my_game/{file}")).unwrap();
        assert!(page.contains(&source), "the page's {file} differs");
    }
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
