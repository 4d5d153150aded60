//! The crate keeps its shape: imports run one way, and the reference lists the library.

use std::{fs, path::Path};

use crate::{bevy::library, compile::Intrinsic, ir::VariantIndex};

const STAGES: [&str; 9] =
    ["diagnostics", "syntax", "ir", "check", "run", "compile", "library", "egui", "bevy"];

/// Returns the `use crate::…;` items of every file under `path`.
fn crate_imports(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| crate_imports(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.split("use crate::")
        .skip(1)
        .map(|rest| rest.split(';').next().unwrap().to_owned())
        .collect()
}

#[test]
fn no_stage_imports_a_later_one() {
    for (index, stage) in STAGES.iter().enumerate() {
        let imports = crate_imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(stage));
        assert_eq!(imports.is_empty(), index == 0, "{stage}");
        for import in imports {
            let mut words = import.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            assert!(!words.any(|word| STAGES[index + 1..].contains(&word)), "{stage}: {import}");
        }
    }
}

#[test]
fn every_type_in_the_librarys_signatures_is_known() {
    assert_eq!(library::whole_library().unwrap().declared.faulty_signatures(), [""; 0]);
}

/// The compiler finds them by their signatures, so a change to one would quietly lose its shortcut.
#[test]
fn the_library_has_each_intrinsic() {
    let found = &library::whole_library().unwrap().runtime.intrinsics;
    let count = |wanted| found.values().filter(|&&intrinsic| intrinsic == wanted).count();
    assert_eq!(
        [VariantIndex::SOME, VariantIndex::NONE].map(Intrinsic::HasVariant).map(count),
        [1, 1]
    );
    assert_eq!([true, false].map(|stops_at| count(Intrinsic::Search { stops_at })), [1, 1]);
    assert_eq!(count(Intrinsic::Items), 4);
    assert_eq!([Intrinsic::Rows, Intrinsic::Lookup].map(count), [5, 2]);
}

/// After a change to the library, run this test with `UPDATE_REFERENCE=1`.
#[test]
#[cfg(feature = "egui")]
fn the_reference_has_a_line_for_each_function() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("reference.md");
    let saved = fs::read_to_string(&path).unwrap().replace('\r', "");
    let mut expected = saved.split("\n## ").next().unwrap().to_owned();
    for entries in crate::reference().chunk_by(|first, second| first.section == second.section) {
        expected += &format!("\n## {}\n\n", entries[0].section);
        for entry in entries {
            expected += format!("- `{}` {}", entry.signature, entry.summary).trim_end();
            expected += "\n";
        }
    }
    if std::env::var_os("UPDATE_REFERENCE").is_some() {
        return fs::write(path, expected).unwrap();
    }
    assert_eq!(saved, expected);
}
