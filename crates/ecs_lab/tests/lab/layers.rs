//! Imports run one way, down the list of modules in `lib.rs`.

use std::{fs, path::Path};

/// The code in a file, or in all the files of a folder, without its comments.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The first segment of each path in a use tree: `a` and `d` for `{a::{b, c}, d};`.
fn first_segments(tree: &str) -> Vec<&str> {
    let mut segments = Vec::new();
    let mut depth = 0;
    for (index, letter) in tree.char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        if depth == 0 && index > 0 {
            break;
        } else if depth == 0 || (depth == 1 && "{,".contains(letter)) {
            let rest = tree[index..].trim_start_matches(['{', ',', ' ']);
            let name = rest.split(|next: char| !next.is_alphanumeric() && next != '_').next();
            segments.extend(name.filter(|name| !name.is_empty()));
        }
    }
    segments
}

#[test]
fn a_layer_imports_only_from_the_layers_below_it() {
    assert_eq!(first_segments("{a::{b, c}, d,}; e"), ["a", "d"]);
    assert_eq!(first_segments("a::{b, c};"), ["a"]);

    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(src.join("lib.rs")).unwrap();
    let modules: Vec<_> =
        lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(modules.len() > 10);
    for (index, module) in modules.iter().enumerate() {
        let folder = src.join(module);
        let code = code_in(&if folder.is_dir() { folder } else { folder.with_extension("rs") });
        for import in code.split("crate::").skip(1).flat_map(first_segments) {
            assert!(modules[index..].contains(&import), "{module} imports crate::{import}");
        }
    }
}
