//! No language may lack a message, and no font a character.
#![cfg(feature = "lab")]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use bevy_egui::egui::{Context, FontId, RawInput};
use fluent_bundle::FluentResource;

use super::Language;
use crate::screen::look::fonts;

/// Each message's id and text. The files keep a message to a line.
fn messages(language: Language) -> BTreeMap<String, String> {
    let labs_own = (language == Language::English).then_some(ecs_lab::ENGLISH);
    let files =
        labs_own.into_iter().chain([language.file()]).chain(language.lab_files().iter().copied());
    let lines = files.flat_map(str::lines).filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once(" = "))
        .map(|(id, text)| (id.to_owned(), text.to_owned()))
        .collect()
}

/// English, with the lessons' texts under the ids that their translations have.
fn originals() -> BTreeMap<String, String> {
    let mut all = messages(Language::English);
    for file in fs::read_dir("assets/lessons").unwrap().map(|entry| entry.unwrap().path()) {
        let lesson: toml::Table = fs::read_to_string(&file).unwrap().parse().unwrap();
        let mut add = |part: String, text: Option<&toml::Value>| {
            let id = format!("lesson-{}-{part}", file.file_stem().unwrap().display());
            all.extend(text.map(|text| (id, text.as_str().unwrap().to_owned())));
        };
        add("title".to_owned(), lesson.get("title"));
        add("end".to_owned(), lesson.get("end"));
        for (number, step) in (1..).zip(lesson["step"].as_array().unwrap()) {
            add(number.to_string(), step.get("say"));
            let hints = step.get("hints").and_then(toml::Value::as_array);
            for (index, hint) in (1..).zip(hints.into_iter().flatten()) {
                add(format!("{number}-help-{index}"), Some(hint));
            }
            let answers =
                ["choices", "wrong", "check"].iter().find_map(|key| step.get(key)?.as_array());
            for (index, answer) in (1..).zip(answers.into_iter().flatten()) {
                add(format!("{number}-choice-{index}"), answer.get("say"));
                add(format!("{number}-hint-{index}"), answer.get("hint"));
            }
        }
    }
    all
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('$').skip(1).filter_map(|rest| rest.split(' ').next()).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let originals = originals();
    for language in [Language::Spanish, Language::Russian, Language::Chinese] {
        let messages = messages(language);
        for file in [language.file()].iter().chain(language.lab_files()) {
            let parsed = FluentResource::try_new((*file).to_owned());
            assert!(parsed.is_ok(), "{language:?}: {file:.60}");
        }
        for (id, original) in &originals {
            assert!(messages.contains_key(id), "{language:?} lacks {id}");
            assert_eq!(placeholders(&messages[id]), placeholders(original), "{language:?} {id}");
        }
        assert_eq!(messages.keys().find(|id| !originals.contains_key(*id)), None, "{language:?}");
    }
}

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn the_code_asks_only_for_messages_that_exist() {
    let english = messages(Language::English);
    let families: BTreeSet<_> =
        english.keys().filter_map(|id| id.split_once('-')).map(|(family, _)| family).collect();
    let code =
        ["src", "crates/ecs_lab/src", "crates/ecs_script/src"].map(Path::new).map(sources).concat();
    let is_id = |text: &&str| text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let mut ids: Vec<_> = code.split('"').filter(is_id).collect();
    ids.retain(|id| id.split_once('-').is_some_and(|(family, _)| families.contains(family)));
    assert!(ids.len() > 100);
    assert_eq!(ids.iter().find(|id| !english.contains_key(**id)), None);
}

#[test]
fn the_fonts_have_every_character() {
    let ctx = Context::default();
    fonts::install(&ctx);
    ctx.run_ui(RawInput::default(), |_| {}).textures_delta.clear();

    let mut text = "×–…".to_owned();
    text.extend(originals().into_values());
    for language in Language::ALL {
        text.extend(messages(language).into_values().chain([language.own_name().to_owned()]));
    }
    let characters: BTreeSet<char> = text.chars().collect();
    for font in [fonts::text(16.0), fonts::bold(16.0), FontId::monospace(16.0)] {
        let known = ctx.fonts_mut(|fonts| fonts.fonts.font(&font.family).characters().clone());
        let missing: String =
            characters.iter().filter(|character| !known.contains_key(character)).collect();
        assert_eq!(missing, "", "{font:?}: run assets/fonts/subset");
    }
}
