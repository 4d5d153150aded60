//! Saves on every change, and resumes on start. A save that cannot be read is never written over.
//!
//! Other windows write the same save, so each write starts by reading it and merging.

mod format;
mod merge;

use std::path::PathBuf;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{RequestRedraw, WindowFocused},
};

use self::format::{Save, Unreadable};
use super::{
    Options, StartupSet, real_game::Timeline, settings::Settings, standard_rules::StandardRules,
};
use crate::{
    platform::{Storage, StorageError},
    resources::{Actions, Drafts, LessonProgress},
    screen::{Notice, Notices},
};

/// Present while there is somewhere to save to.
#[derive(Resource)]
struct Saving {
    folder: PathBuf,
    /// What the storage held when this window last read or wrote it.
    stored: Save,
    /// What this window held then. It differs from `stored` in having its own board and settings.
    own: Save,
    /// The bytes that it last wrote.
    written: Option<Vec<u8>>,
    has_reported_error: bool,
}

/// Everything in the World that is saved.
#[derive(SystemParam)]
struct SavedData<'w> {
    timeline: ResMut<'w, Timeline>,
    settings: ResMut<'w, Settings>,
    progress: ResMut<'w, LessonProgress>,
    drafts: ResMut<'w, Drafts>,
}

impl SavedData<'_> {
    fn get(&self) -> Save {
        Save {
            timeline: self.timeline.clone(),
            settings: self.settings.clone(),
            lessons: self.progress.done.clone(),
            drafts: self.drafts.0.clone(),
        }
    }

    fn set(&mut self, save: Save) {
        *self.timeline = save.timeline;
        *self.settings = save.settings;
        self.progress.done = save.lessons;
        self.drafts.0 = save.drafts;
    }

    fn is_changed(&self) -> bool {
        self.timeline.is_changed()
            || self.settings.is_changed()
            || self.progress.is_changed()
            || self.drafts.is_changed()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LessonProgress>().init_resource::<Drafts>();
    let has_standard_rules = resource_exists::<StandardRules>;
    app.add_systems(PostStartup, resume.run_if(has_standard_rules).in_set(StartupSet::Resume));
    app.add_systems(Last, save.run_if(has_standard_rules).run_if(resource_exists::<Saving>));
}

fn resume(
    options: Res<Options>,
    mut data: SavedData,
    mut actions: ResMut<Actions>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(folder) = options.data_dir.clone() else {
        return;
    };
    let storage = Storage::open(&folder);
    match parse(storage.read(), &storage, &mut notices) {
        Ok(Some(save)) => {
            actions.load(save.timeline.round().position());
            data.set(save);
        }
        Ok(None) => {}
        Err(error) => {
            notices.push(explain(error));
            return;
        }
    }
    let (stored, own) = (data.get(), data.get());
    commands.insert_resource(Saving {
        folder,
        stored,
        own,
        written: None,
        has_reported_error: false,
    });
}

/// Also runs when the window gets the focus, to take in what was played in another.
fn save(
    mut data: SavedData,
    mut focus: MessageReader<WindowFocused>,
    mut saving: ResMut<Saving>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let got_focus = focus.read().last().is_some_and(|message| message.focused);
    if !got_focus && !data.is_changed() {
        return;
    }
    let mine = data.get();
    if !got_focus && mine == saving.own {
        return;
    }
    redraw.write(RequestRedraw);
    match saving.synchronise(mine, &mut notices) {
        Ok(()) => data.set(saving.own.clone()),
        // Every later change tries again, in case there is room by then.
        Err(error) => {
            if !saving.has_reported_error {
                notices.push(explain(error));
            }
            saving.has_reported_error = true;
        }
    }
}

impl Saving {
    /// Merges `mine` with the stored save, and writes the result if this window has changed anything.
    fn synchronise(&mut self, mine: Save, notices: &mut Notices) -> Result<(), StorageError> {
        let storage = Storage::open(&self.folder);
        // Nearly always, no other window has written, and there is nothing to parse.
        let found = storage.read();
        let is_unchanged = found.as_ref().is_ok_and(|bytes| *bytes == self.written);
        let theirs = if is_unchanged { None } else { parse(found, &storage, notices)? };
        let theirs = theirs.unwrap_or_else(|| self.stored.clone());
        let merged = Save {
            timeline: merge::timelines(&self.stored.timeline, &mine.timeline, &theirs.timeline),
            settings: merge::settings(&self.own.settings, &mine.settings, &theirs.settings),
            lessons: &mine.lessons | &theirs.lessons,
            drafts: merge::drafts(&self.stored.drafts, &mine.drafts, &theirs.drafts),
        };
        if mine == self.own {
            self.stored = theirs;
        } else {
            let text = merged.write().map_err(|error| StorageError::Other(error.to_string()))?;
            storage.write(&text)?;
            self.written = Some(text.into_bytes());
            self.stored = merged.clone();
        }
        // Another window's choice of who plays must not take over the game in this one.
        self.own = Save { settings: mine.settings, ..merged };
        Ok(())
    }
}

/// The save in what was `found`, if any. One that cannot be used is set aside, and the player told.
fn parse(
    found: Result<Option<Vec<u8>>, StorageError>,
    storage: &Storage,
    notices: &mut Notices,
) -> Result<Option<Save>, StorageError> {
    let notice = match found {
        Ok(None) => return Ok(None),
        Ok(Some(bytes)) => match Save::read(&bytes) {
            Ok(save) => return Ok(Some(save)),
            Err(Unreadable::Damaged) => Notice::new("save-damaged"),
            Err(Unreadable::Newer) => Notice::new("save-newer"),
        },
        Err(StorageError::TooLarge) => Notice::new("save-too-large").with("limit", Storage::LIMIT),
        Err(error) => return Err(error),
    };
    notices.push(notice.with("name", storage.set_aside()?));
    Ok(None)
}

fn explain(error: StorageError) -> Notice {
    match error {
        StorageError::TooLarge => Notice::new("save-full").with("limit", Storage::LIMIT),
        StorageError::Other(cause) => Notice::new("save-failed").with("cause", cause),
    }
}
