//! Lets the save reach a student's work, which the lab owns, and asks a browser to keep it.

use bevy::prelude::*;
use ecs_lab::EcsLab;

use crate::{
    platform::{self, PlatformMessage},
    resources::{Bookmarks, Coursework, CourseworkOwner},
    schedule::GameSet,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(CourseworkOwner { read: read_coursework, write: write_coursework });
    app.add_systems(Update, (request_persistence, warn_unless_persistent).before(GameSet::Load));
}

fn read_coursework(world: &mut World) -> Coursework {
    let mut lab = world.resource_mut::<EcsLab>();
    let ecs_lab::Bookmarks { steps, lesson, draft, exchanged, .. } = lab.bookmarks();
    Coursework {
        lessons: lab.finished_lessons().clone(),
        drafts: lab.drafts().clone(),
        bookmarks: Bookmarks { steps, lesson, draft, exchanged },
    }
}

fn write_coursework(world: &mut World, coursework: Coursework) {
    let mut bookmarks = ecs_lab::Bookmarks::default();
    bookmarks.steps = coursework.bookmarks.steps;
    bookmarks.lesson = coursework.bookmarks.lesson;
    bookmarks.draft = coursework.bookmarks.draft;
    bookmarks.exchanged = coursework.bookmarks.exchanged;

    let mut lab = world.resource_mut::<EcsLab>();
    lab.set_bookmarks(bookmarks);
    lab.finished_lessons().extend(coursework.lessons);
    *lab.drafts() = coursework.drafts;
}

/// A browser may ask the player in turn, so this waits until there is work to lose.
fn request_persistence(mut lab: ResMut<EcsLab>, mut has_asked: Local<bool>) {
    let has_work = !lab.finished_lessons().is_empty() || !lab.drafts().is_empty();
    if has_work && !*has_asked {
        *has_asked = true;
        platform::request_persistence();
    }
}

fn warn_unless_persistent(mut messages: MessageReader<PlatformMessage>, mut lab: ResMut<EcsLab>) {
    for message in messages.read() {
        if let PlatformMessage::Persistent(is_persistent) = *message {
            lab.set_storage_warning((!is_persistent).then_some("lessons-keep-a-copy"));
        }
    }
}
