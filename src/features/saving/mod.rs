//! Saves on every change, and resumes on start. A save that cannot be read is never written over.

mod format;

use bevy::{prelude::*, window::RequestRedraw};

use self::format::{Save, Unreadable};
use super::{Launch, Options, matchplay::Timeline, options::StandardRules, settings::Settings};
use crate::{
    platform::Storage,
    resources::{Actions, LessonProgress},
    systems::ui::{Notice, Notices},
};

/// Present while there is somewhere to save to.
#[derive(Resource)]
struct Saving {
    storage: Storage,
    /// What the storage is known to hold.
    written: String,
    has_complained: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LessonProgress>();
    app.add_systems(
        PostStartup,
        resume.run_if(resource_exists::<StandardRules>).in_set(Launch::Resume),
    );
    app.add_systems(Last, save.run_if(resource_exists::<Saving>));
}

fn resume(
    options: Res<Options>,
    (mut timeline, mut settings, mut progress): (
        ResMut<Timeline>,
        ResMut<Settings>,
        ResMut<LessonProgress>,
    ),
    mut actions: ResMut<Actions>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(storage) = options.data_dir.as_deref().map(Storage::new) else {
        return;
    };
    match storage.read().map(|bytes| bytes.map(|bytes| Save::read(&bytes))) {
        Ok(None) => {}
        Ok(Some(Ok(save))) => {
            (*timeline, *settings, progress.done) = (save.timeline, save.settings, save.lessons);
            actions.load(timeline.round().position());
        }
        Ok(Some(Err(why))) => {
            let id = match why {
                Unreadable::Damaged => "save-damaged",
                Unreadable::Newer => "save-newer",
            };
            match storage.set_aside() {
                Ok(name) => notices.tell(Notice::new(id).with("name", name)),
                Err(cause) => return notices.tell(Notice::new("save-failed").with("cause", cause)),
            }
        }
        Err(cause) => return notices.tell(Notice::new("save-failed").with("cause", cause)),
    }
    // A run in which nothing changes writes nothing, so it cannot undo another window's work.
    let written = Save::write(&timeline, &settings, &progress.done).unwrap_or_default();
    commands.insert_resource(Saving { storage, written, has_complained: false });
}

/// The timeline follows only the real game, so an experiment in the lab is never saved.
fn save(
    (timeline, settings, progress): (Res<Timeline>, Res<Settings>, Res<LessonProgress>),
    mut saving: ResMut<Saving>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    if !(timeline.is_changed() || settings.is_changed() || progress.is_changed()) {
        return Ok(());
    }
    let text = Save::write(&timeline, &settings, &progress.done)?;
    if text == saving.written {
        return Ok(());
    }
    match saving.storage.write(&text) {
        Ok(()) => saving.written = text,
        // Every later change tries again, in case there is room by then.
        Err(_) if saving.has_complained => {}
        Err(cause) => {
            saving.has_complained = true;
            notices.tell(Notice::new("save-failed").with("cause", cause));
            redraw.write(RequestRedraw);
        }
    }
    Ok(())
}
