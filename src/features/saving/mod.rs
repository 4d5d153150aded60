//! Saves on every change, and resumes on start. A save that cannot be read is never written over.
//!
//! Other windows write the same save, so each write starts by reading it and merging.

mod format;
mod merge;
mod tab;

use std::path::PathBuf;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{RequestRedraw, WindowFocused},
};

use self::{
    format::{Save, Unreadable},
    merge::Side,
};
use super::{
    Options, StartupSet, real_game::Timeline, settings::Settings, standard_rules::StandardRules,
};
use crate::{
    platform::{Storage, StorageError},
    resources::{Actions, Coursework, CourseworkOwner},
    screen::{Notice, Notices},
};

/// Present while there is somewhere to save to.
#[derive(Resource)]
struct Saving {
    folder: PathBuf,
    /// What the storage held when this window last read or wrote it.
    stored: Save,
    /// What this window held then. It differs from `stored` in having its own board, settings and
    /// bookmarks.
    own: Save,
    /// The bytes that it last wrote.
    written: Option<Vec<u8>>,
    has_reported_error: bool,
}

/// Everything in the World that is saved. The coursework is not a resource, so it is piped in.
#[derive(SystemParam)]
struct SavedData<'w, 's> {
    timeline: ResMut<'w, Timeline>,
    settings: ResMut<'w, Settings>,
    owner: Res<'w, CourseworkOwner>,
    commands: Commands<'w, 's>,
}

impl SavedData<'_, '_> {
    fn get(&self, coursework: Coursework) -> Save {
        Save { timeline: self.timeline.clone(), settings: self.settings.clone(), coursework }
    }

    fn set(&mut self, save: Save) {
        *self.timeline = save.timeline;
        *self.settings = save.settings;
        let write = self.owner.write;
        self.commands.queue(move |world: &mut World| write(world, save.coursework));
    }
}

pub fn plugin(app: &mut App) {
    let has_standard_rules = resource_exists::<StandardRules>;
    let resume = read_coursework.pipe(resume).run_if(has_standard_rules);
    let save = read_coursework.pipe(save).run_if(has_standard_rules);
    app.init_resource::<CourseworkOwner>();
    app.add_systems(PostStartup, resume.in_set(StartupSet::Resume));
    app.add_systems(Last, save.run_if(resource_exists::<Saving>));
}

fn read_coursework(world: &mut World) -> Coursework {
    (world.resource::<CourseworkOwner>().read)(world)
}

fn resume(
    In(coursework): In<Coursework>,
    options: Res<Options>,
    mut data: SavedData,
    mut actions: ResMut<Actions>,
    mut notices: ResMut<Notices>,
) {
    let Some(folder) = options.data_dir.clone() else {
        return;
    };
    let storage = Storage::open(&folder);
    let found = storage.read();
    // A save of an earlier version has taken the place of the one that this tab knew.
    let is_current = matches!(&found, Ok(Some(bytes)) if Save::has_current_version(bytes));
    let mut own = data.get(coursework);
    let stored = match parse(found, &storage, &mut notices) {
        Ok(Some(save)) => {
            own = if is_current { tab::resume(&storage, save.clone()) } else { save.clone() };
            actions.load(own.timeline.round().position());
            data.set(own.clone());
            save
        }
        Ok(None) => own.clone(),
        Err(error) => return notices.push(explain(error)),
    };
    tab::remember(&storage, &own);
    let saving = Saving { folder, stored, own, written: None, has_reported_error: false };
    data.commands.insert_resource(saving);
}

/// Also runs when the window gets the focus, to take in what was played in another.
fn save(
    In(coursework): In<Coursework>,
    mut last_frame: Local<Coursework>,
    mut data: SavedData,
    mut focus: MessageReader<WindowFocused>,
    mut saving: ResMut<Saving>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let got_focus = focus.read().last().is_some_and(|message| message.focused);
    let is_changed =
        data.timeline.is_changed() || data.settings.is_changed() || coursework != *last_frame;
    if !got_focus && !is_changed {
        return;
    }
    last_frame.clone_from(&coursework);
    let mine = data.get(coursework);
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
        let [my_work, their_work] = [&mine.coursework, &theirs.coursework];
        let coursework = Coursework {
            lessons: &my_work.lessons | &their_work.lessons,
            drafts: merge::drafts(
                &self.stored.coursework.drafts,
                &my_work.drafts,
                &their_work.drafts,
            ),
            bookmarks: merge::bookmarks(
                &self.own.coursework.bookmarks,
                &my_work.bookmarks,
                &their_work.bookmarks,
            ),
        };
        let merged = Save {
            timeline: merge::timelines(
                Side { base: &self.own.timeline, now: &mine.timeline },
                Side { base: &self.stored.timeline, now: &theirs.timeline },
            ),
            settings: merge::settings(&self.own.settings, &mine.settings, &theirs.settings),
            coursework,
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
        self.own.coursework.bookmarks = mine.coursework.bookmarks;
        tab::remember(&storage, &self.own);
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
