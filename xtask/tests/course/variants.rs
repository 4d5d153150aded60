//! Marks the answers in `exercises/solutions/variants`. Wrong ones fail, unusual right ones pass, and a
//! first attempt is told its fix in the first line.

use std::iter::repeat;

use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    why: String,
    /// Part of the first line that the student sees.
    says: Option<String>,
    /// Each pair changes the first place in the model answer that has its first text.
    replace: Vec<(String, String)>,
}

#[test]
fn each_variant_gets_its_verdict() {
    let _turn = take_turn();
    let folder = scratch("variants");
    // Student number n has the nth variant of each exercise.
    let mut cases = Vec::new();
    for check in fs::read_dir("../exercises/examples").unwrap() {
        let name = check.unwrap().path().file_stem().unwrap().display().to_string();
        let Ok(text) = fs::read_to_string(format!("../exercises/solutions/variants/{name}.toml"))
        else {
            assert!(name.as_str() > "17", "{name} has no wrong answers");
            continue;
        };
        let kinds: BTreeMap<String, Vec<Variant>> = toml::from_str(&text).unwrap();
        assert!(kinds["wrong"].len() >= 3, "{name} needs more wrong answers");
        let variants = kinds.into_iter().flat_map(|(kind, variants)| repeat(kind).zip(variants));
        for (student, (kind, variant)) in variants.enumerate() {
            let code = variant.replace.iter().fold(solution(&name), |code, (old, new)| {
                assert!(code.contains(old), "{name} has no {old:?}");
                code.replacen(old, new, 1)
            });
            write(folder.join(format!("class/s{student}/{name}.rs")), code);
            cases.push((student, name.clone(), kind, variant));
        }
    }
    grade_class(&folder, "class");

    let mut faults = Vec::new();
    for (student, name, kind, Variant { why, says, .. }) in cases {
        let feedback =
            fs::read_to_string(folder.join(format!("marks-feedback/s{student}.txt"))).unwrap();
        let section =
            feedback.split("\n== ").find_map(|part| part.strip_prefix(&format!("{name}.rs: ")));
        let is_as_expected = match (kind.as_str(), section) {
            ("right", _) => feedback.contains(&format!("{name:24}passed")),
            ("wrong", Some(section)) => section.starts_with("not right yet"),
            ("mistake", Some(section)) => {
                section.lines().nth(2).unwrap().contains(&says.unwrap())
                    && section.lines().count() < 30
            }
            _ => false,
        };
        if !is_as_expected {
            faults.push(format!("{name}, {kind}, {why}: {}", section.unwrap_or("passed")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
