//! The game's lessons and a teacher's, the links to them, and which have been finished.

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
use ecs_lab::EcsLab;

use super::Lab;
use crate::{
    data_file, platform,
    resources::{Address, LessonProgress, LinkOption},
    schedule::GameSet,
};

macro_rules! embed {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),*]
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
    app.init_resource::<LessonProgress>();
    let mut lab = app.world_mut().resource_mut::<EcsLab>();
    for (name, text) in BUILT_IN {
        lab.add_lesson(name, Ok(text));
    }
    app.add_systems(Update, open_from_link.after(GameSet::Load));
    app.add_systems(
        PostUpdate,
        (share_progress, drop_stale_options).after(EguiPostUpdateSet::EndPass),
    );
}

fn open_from_link(mut options: MessageReader<LinkOption>, mut lab: ResMut<Lab>) {
    for LinkOption(option) in options.read() {
        if let Some(lesson) = option.strip_prefix("lesson=") {
            lab.open_lesson(lesson);
        } else if option == "lab" {
            lab.open();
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
    if !*has_teachers_lessons && let Some(lessons) = teachers_lessons() {
        *has_teachers_lessons = true;
        for (name, text) in lessons {
            lab.add_lesson(&name, text.as_deref().map_err(String::as_str));
        }
    }
    if let Some(lesson) =
        requests.wanted_lesson.take_if(|it| *has_teachers_lessons || is_built_in(it))
    {
        lab.open_lesson(&lesson);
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

/// The save brings lessons from earlier runs and other windows, and the lab adds to them.
fn share_progress(mut lab: ResMut<EcsLab>, mut progress: ResMut<LessonProgress>) {
    let finished = lab.finished_lessons();
    if *finished != progress.done {
        finished.extend(progress.done.iter().cloned());
        progress.done = finished.clone();
    }
}

/// Takes `lab` out of the address once the lab is closed, and `lesson=` once that lesson is over.
fn drop_stale_options(requests: Res<Lab>, lab: Res<EcsLab>, mut address: ResMut<Address>) {
    let lesson = requests.wanted_lesson.as_deref().or(lab.lesson());
    let holds = |option: &String| {
        let names_it = lesson.is_some() && option.strip_prefix("lesson=") == lesson;
        lab.is_open() && (option == "lab" || names_it)
    };
    if !address.options.iter().all(holds) {
        address.options.retain(holds);
    }
}
