//! Marks the answers in `exercises/solutions/variants`. Wrong ones fail, unusual right ones pass, and a
//! first attempt is told its fix in the first line. The page must give each the same verdict.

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

/// Returns the page's verdict on each file, as one line.
fn check_in_page(files: Vec<PathBuf>) -> Vec<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--package", "exercises", "--example", "interpreted"]);
    cargo.args(["--config", "profile.dev.opt-level=1", "--", &seed()]).args(&files);
    let printed = run(cargo.current_dir(".."), 0);
    let verdicts: Vec<_> = printed.lines().map(str::to_owned).collect();
    assert_eq!(verdicts.len(), files.len(), "{printed}");
    verdicts
}

#[test]
fn in_the_page_each_model_answer_passes_and_each_exercise_fails_as_handed_out() {
    let _turn = take_turn();
    let names = fs::read_dir("../assets/exercises").unwrap().map(|file| file.unwrap().file_name());
    let names: Vec<_> = names.filter(|name| name.display().to_string().ends_with(".rs")).collect();
    assert_eq!(names.len(), fs::read_dir("../exercises/examples").unwrap().count());
    for (folder, passes) in [("exercises/solutions", true), ("assets/exercises", false)] {
        let verdicts =
            check_in_page(names.iter().map(|name| Path::new(folder).join(name)).collect());
        for (name, verdict) in names.iter().zip(verdicts) {
            assert_eq!(verdict == "passed", passes, "{folder}/{name:?}: {verdict}");
        }
    }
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

    let paths =
        cases.iter().map(|(student, name, ..)| folder.join(format!("class/s{student}/{name}.rs")));
    let in_page = check_in_page(paths.collect());

    let mut faults = Vec::new();
    for ((student, name, kind, Variant { why, says, .. }), in_page) in
        cases.into_iter().zip(in_page)
    {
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
        // A wrong answer must fail for breaking the rule, and not because the interpreter cannot run it.
        let is_refused = in_page.starts_with("failed Line ");
        if (in_page == "passed") != (kind == "right") || (kind == "wrong" && is_refused) {
            faults.push(format!("{name}, {kind}, {why}, in the page: {in_page}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
