//! What a browser's tab keeps for itself, so that a reload brings back its own game and not that of the tab
//! which saved last. It is a small save, with only the round on the board and those that can be redone.

use bevy::prelude::default;

use super::{
    format::Save,
    merge::{self, Side},
};
use crate::{platform::Storage, resources::Coursework};

pub fn remember(storage: &Storage, own: &Save) {
    let tab = Save {
        timeline: own.timeline.without_earlier_rounds(),
        settings: own.settings.clone(),
        coursework: Coursework { bookmarks: own.coursework.bookmarks.clone(), ..default() },
    };
    if let Ok(text) = tab.write() {
        storage.write_for_tab(&text);
    }
}

/// The stored save, with the board, the players, the lesson and the draft that this tab had before a reload.
pub fn resume(storage: &Storage, mut save: Save) -> Save {
    let Some(tab) = storage.read_for_tab().and_then(|text| Save::read(text.as_bytes()).ok()) else {
        return save;
    };
    if tab.timeline != save.timeline.without_earlier_rounds() {
        let mine = Side { base: &tab.timeline, now: &tab.timeline };
        let theirs = Side { base: &tab.timeline, now: &save.timeline };
        save.timeline = merge::timelines(mine, theirs);
    }
    save.settings.players = tab.settings.players;
    let bookmarks = &mut save.coursework.bookmarks;
    bookmarks.lesson = tab.coursework.bookmarks.lesson.or(bookmarks.lesson.take());
    bookmarks.draft = tab.coursework.bookmarks.draft.or(bookmarks.draft);
    save
}
