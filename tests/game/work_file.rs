//! A student's work file is opened, and merged with what the machine has.

use std::{collections::BTreeMap, fs, path::Path};

use bevy::{prelude::*, window::FileDragAndDrop};
use ecs_lab::{EcsLab, Work};

use crate::support::{scratch, window::Screen};

const VERSION_2: &str = "tests/lessons/handed-in-version-2.json";

fn drop_file(game: &mut Screen, path: impl AsRef<Path>) {
    let path_buf = path.as_ref().to_owned();
    let window = Entity::PLACEHOLDER;
    game.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    game.frames(3);
}

fn lab(game: &mut Screen) -> Mut<'_, EcsLab> {
    game.world_mut().resource_mut()
}

fn lab_with(drafts: &[(&str, &str)]) -> EcsLab {
    let mut lab = EcsLab::default();
    lab.drafts().extend(drafts.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())));
    lab
}

#[test]
fn each_version_opens_whole_is_saved_and_does_nothing_the_second_time() {
    let folder = scratch("work file");
    let mut game = Screen::saving_in(&folder);
    let mut expected = BTreeMap::new();
    for (file, key) in
        [("tests/lessons/handed-in-version-1.json", "answers"), (VERSION_2, "drafts")]
    {
        drop_file(&mut game, file);
        assert!(game.says("has been added to what was here"), "{:?}", game.widgets());
        let json: serde_json::Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        expected.append(&mut serde_json::from_value(json[key].clone()).unwrap());
        drop_file(&mut game, file);
        assert!(game.says("is here already") && !game.says("has been added"));
    }

    let mut game = Screen::saving_in(&folder);
    let Work { finished, steps, drafts, .. } = lab(&mut game).export_work();
    assert_eq!(Vec::from_iter(finished), ["entities", "order", "part2-filters", "part2-states"]);
    assert_eq!(steps, BTreeMap::from([("journey".to_owned(), 3)]));
    assert_eq!(drafts, expected);
}

#[test]
fn a_file_opens_as_editors_save_it_and_a_bad_one_changes_nothing() {
    let folder = scratch("work files");
    fs::create_dir_all(&folder).unwrap();
    let text = fs::read_to_string(VERSION_2).unwrap();
    let mut game = Screen::game();
    let mut open = |name: &str, bytes: &[u8], message: &str| {
        fs::write(folder.join(name), bytes).unwrap();
        drop_file(&mut game, folder.join(name));
        assert!(game.says(message), "{name}: {:?}", game.widgets());
        lab(&mut game).drafts().len()
    };
    let newer = text.replace("\"version\": 2", "\"version\": 3");
    let wrong_type = text.replace("\"journey\": 3", "\"journey\": -3");
    assert_eq!(open("cut.json", &text.as_bytes()[..200], "damaged or cut short"), 0);
    assert_eq!(open("wrong.json", wrong_type.as_bytes(), "damaged or cut short"), 0);
    assert_eq!(open("newer.json", newer.as_bytes(), "newer release"), 0);
    assert_eq!(open("empty.json", b"", "not a file that Save my work has written"), 0);
    assert_eq!(open("large.json", &vec![b' '; 5 << 20], "larger than the 4 MiB"), 0);

    let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<_> = from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(open("work.json.txt", &utf16, "has been added") > 0);
    open("work", from_notepad.as_bytes(), "is here already");
}

#[test]
fn the_version_that_was_worked_on_at_home_takes_the_place_of_the_one_that_was_taken_there() {
    let mut class = lab_with(&[("08_gravity 1", "begun")]);
    let taken_home = class.export_work();
    let mut home = EcsLab::default();
    home.merge_work(taken_home.clone());
    home.drafts().insert("08_gravity 1".to_owned(), "nearly done".to_owned());

    assert_eq!(class.merge_work(home.export_work()), 1);
    assert_eq!(
        class.drafts(),
        lab_with(&[("08_gravity 1", "nearly done"), ("1", "begun")]).drafts()
    );
    // The older file is opened by mistake.
    assert_eq!(class.merge_work(taken_home), 0);
    assert_eq!(class.drafts()["08_gravity 1"], "nearly done");
}

#[test]
fn a_version_that_has_passed_takes_the_place_of_one_that_has_not() {
    let mut class = lab_with(&[("part3 1", "begun")]);
    class.merge_work(lab_with(&[("part3 1", "done"), ("part3 1 passed", "done")]).export_work());
    assert_eq!([&class.drafts()["part3 1"].clone(), &class.drafts()["1"]], ["done", "begun"]);
}

#[test]
fn whatever_two_machines_have_a_merge_loses_no_text_and_a_second_changes_nothing() {
    let names = ["1", "2", "7", "a 1", "a 1 passed", "a 1 answer", "b 2", "b 2 passed"];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut machines = [EcsLab::default(), EcsLab::default()];
    for _ in 0..300 {
        machines.swap(0, rng.usize(..2));
        let [own, other] = &mut machines;
        for _ in 0..rng.usize(..3) {
            let name = rng.choice(names).unwrap().to_owned();
            other.drafts().insert(name, format!("text {}", rng.usize(..30)));
        }
        let work = other.export_work();
        let before = own.drafts().clone();
        own.merge_work(work.clone());
        let merged = own.drafts().clone();
        for text in before.values().chain(work.drafts.values()) {
            assert!(merged.values().any(|kept| kept == text), "{before:?} {work:?} {merged:?}");
        }
        assert_eq!((own.merge_work(work), &*own.drafts()), (0, &merged), "{before:?}");
    }
}
