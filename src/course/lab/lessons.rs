//! The game's lessons and a teacher's, and the links to them.

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
use ecs_lab::EcsLab;

use super::Lab;
use crate::{
    data_file, platform,
    resources::{Address, LinkOpened},
    schedule::GameSet,
};

macro_rules! embed {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/lessons/", $name, ".toml")))),*]
    };
}

/// Links give lessons by number, so a new one goes at the end.
pub const BUILT_IN: &[(&str, &str)] = &embed!(
    "entities",
    "components",
    "resources",
    "systems",
    "journey",
    "order",
    "change",
    "immediate",
    "too-much",
    "computer",
    "part2-filters",
    "part2-composition",
    "part2-commands",
    "part2-messages",
    "part2-states",
    "part2-hierarchy",
    "part2-parallel",
    "part2-fast"
);

pub fn plugin(app: &mut App) {
    let mut lab = app.world_mut().resource_mut::<EcsLab>();
    for (name, text) in BUILT_IN {
        lab.add_checked_lesson(name, text);
    }
    app.add_systems(Update, open_from_link.after(GameSet::Load));
    app.add_systems(PostUpdate, update_address.after(EguiPostUpdateSet::EndPass));
}

fn open_from_link(
    mut links: MessageReader<LinkOpened>,
    lab: Res<EcsLab>,
    mut requests: ResMut<Lab>,
) {
    for link in links.read() {
        // Opening an open lab dismisses what it had to say of an earlier link.
        if lab.is_open() || link.options.iter().any(|option| option == "lab") {
            requests.open();
        }
        if let Some(lesson) =
            link.options.iter().rev().find_map(|option| option.strip_prefix("lesson="))
        {
            requests.resume_lesson(lesson);
        }
    }
}

/// A teacher's lessons are fetched when the lab is first opened, and a link to one must wait for them.
pub fn open_wanted_lesson(
    mut requests: ResMut<Lab>,
    mut lab: ResMut<EcsLab>,
    mut has_teachers_lessons: Local<bool>,
) {
    if !lab.is_open() {
        requests.wanted_lesson = None;
        return;
    }
    // While the lab is on its way the lesson stays wanted, and so stays in the address.
    if !platform::has_lab_code() {
        return;
    }
    if !*has_teachers_lessons && let Some(lessons) = teachers_lessons() {
        *has_teachers_lessons = true;
        for (name, text) in lessons {
            lab.add_lesson(&name, text.as_deref().map_err(String::as_str));
        }
    }
    if let Some(lesson) =
        requests.wanted_lesson.take_if(|lesson| *has_teachers_lessons || is_built_in(lesson))
    {
        if requests.resumes { lab.resume_lesson(&lesson) } else { lab.open_lesson(&lesson) }
    }
}

/// The name of each, and its text or why there is none. `None` while they are still being fetched.
pub fn teachers_lessons() -> Option<Vec<(String, Result<String, String>)>> {
    let lesson = |(mut name, bytes): platform::NamedFile| {
        // The name keeps its `.toml`, so that it can never be taken for one of the game's own. Notepad adds
        // `.txt` to whatever name it is given.
        if name.to_ascii_lowercase().ends_with(".toml.txt") {
            name.truncate(name.len() - ".txt".len());
        }
        (name, bytes.and_then(|bytes| data_file::decode(&bytes)))
    };
    Some(platform::lesson_files(data_file::MAX_BYTES)?.into_iter().map(lesson).collect())
}

fn is_built_in(lesson: &str) -> bool {
    let mut numbered = (1..).zip(BUILT_IN);
    numbered.any(|(number, (name, _))| {
        lesson.parse() == Ok(number) || name.eq_ignore_ascii_case(lesson)
    })
}

/// Has the address name the studio or the lesson under way, however it was opened, so that a reload goes back to it.
/// A link's `lab` stays for as long as the lab is open.
fn update_address(requests: Res<Lab>, lab: Res<EcsLab>, mut address: ResMut<Address>) {
    let mut options = Vec::new();
    if lab.is_shared_game_open() {
        options.extend(address.options.iter().find(|option| option.starts_with("play=")).cloned());
    } else if let Some(name) = lab.tutorial().filter(|_| requests.wanted_lesson.is_none()) {
        options.push(format!("{}{name}", super::studio::TUTORIAL_OPTION));
    } else if lab.is_studio_open() && requests.wanted_lesson.is_none() {
        options.push(super::studio::LINK_OPTION.to_owned());
    } else if lab.is_open() {
        options.extend(address.options.iter().find(|option| *option == "lab").cloned());
        let lesson = requests.wanted_lesson.as_deref().or(lab.lesson());
        options.extend(lesson.map(|lesson| format!("lesson={lesson}")));
    }
    if address.options != options {
        address.options = options;
    }
}
