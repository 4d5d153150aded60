//! The workbench's examples, and a draft's ways in and out: a file and a link.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use ecs_lab::EcsLab;
use ecs_script::MAX_SOURCE_BYTES;

use super::{code_link, work_file};
use crate::{
    data_file,
    platform::{self, Clipboard, Download, PlatformMessage},
    rules::text::MAX_BYTES,
    schedule::GameSet,
    screen::{Notice, Notices},
};

pub const EXAMPLES: [&str; 9] = [
    include_str!("../../../assets/workbench/say_the_move.rs"),
    include_str!("../../../assets/workbench/no_corners.rs"),
    include_str!("../../../assets/workbench/age.rs"),
    include_str!("../../../assets/workbench/empty.rs"),
    include_str!("../../../assets/workbench/new_game.rs"),
    include_str!("../../../assets/workbench/whole_program.rs"),
    include_str!("../../../assets/workbench/four_in_a_row.rs"),
    include_str!("../../../assets/workbench/dodge.rs"),
    include_str!("../../../assets/workbench/lights_out.rs"),
];

/// Present from the copying of a link until the clipboard has answered.
#[derive(Resource)]
struct CopyingLink;

pub fn plugin(app: &mut App) {
    let mut lab = app.world_mut().resource_mut::<EcsLab>();
    EXAMPLES.into_iter().for_each(|example| lab.add_example(example));
    lab.add_export("draft-download", save_as_file);
    lab.add_export("draft-project", super::project::save_as_project);
    lab.add_export("draft-link", |world, draft| copy_link(world, "code", draft));
    lab.add_export("draft-play-link", |world, draft| copy_link(world, "play", draft));
    lab.add_export("draft-open", choose_file);
    app.add_plugins(platform::file_drop_plugin);
    app.add_systems(Update, (open_file, confirm_copy).after(GameSet::Load));
}

fn save_as_file(world: &mut World, draft: &str) {
    let notice = match platform::download("workbench", "rs", draft) {
        Ok(Download::Saved(file)) => Notice::new("draft-saved").with("file", file),
        Ok(Download::Offered) => return,
        Err(cause) => Notice::new("draft-not-saved").with("cause", cause),
    };
    world.resource_mut::<Notices>().push(notice);
}

fn choose_file(world: &mut World, _open_draft: &str) {
    platform::choose_file();
    if !platform::HAS_PAGE {
        world.resource_mut::<Notices>().push(Notice::new("draft-drop-a-file"));
    }
}

fn open_file(
    mut messages: MessageReader<PlatformMessage>,
    mut lab: ResMut<EcsLab>,
    mut notices: ResMut<Notices>,
) {
    for message in messages.read() {
        if let PlatformMessage::Opened { name, bytes } = message {
            notices.withdraw(&[
                "draft-drop-a-file",
                "draft-unreadable",
                "draft-not-text",
                "draft-too-long",
            ]);
            notices.withdraw(&work_file::NOTICES);
            if let Some(bytes) = bytes.as_ref().filter(|bytes| work_file::is_work_file(name, bytes))
            {
                notices.push(work_file::open(&mut lab, name, bytes));
                continue;
            }
            match read_file(bytes.as_deref()) {
                Ok(draft) => lab.open_draft(&draft),
                Err(id) => notices.push(Notice::new(id).with("file", name)),
            }
        }
    }
}

/// Returns the file's text as the editor would have it, or the id of the message that says why not.
fn read_file(bytes: Option<&[u8]>) -> Result<String, &'static str> {
    let text = data_file::decode(bytes.ok_or("draft-unreadable")?).map_err(|_| "draft-too-long")?;
    let text = text.replace("\r\n", "\n");
    if text.contains('\0') {
        Err("draft-not-text")
    } else if text.len() > MAX_SOURCE_BYTES {
        Err("draft-too-long")
    } else {
        Ok(text)
    }
}

fn copy_link(world: &mut World, option: &str, draft: &str) {
    let link = code_link::link_to(option, draft);
    if link.len() > MAX_BYTES {
        return world.resource_mut::<Notices>().push(Notice::new("draft-link-too-long"));
    }
    world.insert_resource(CopyingLink);
    world.run_system_once(move |mut clipboard: Clipboard| clipboard.copy(&link)).ok();
}

fn confirm_copy(
    mut messages: MessageReader<PlatformMessage>,
    copying: Option<Res<CopyingLink>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for message in messages.read() {
        if let PlatformMessage::Copied(worked) = *message
            && copying.is_some()
        {
            commands.remove_resource::<CopyingLink>();
            // The page has a way of its own to offer a text that the clipboard refuses.
            if worked {
                notices.push(Notice::new("draft-link-copied"));
            } else if !platform::HAS_PAGE {
                notices.push(Notice::new("draft-link-refused"));
            }
        }
    }
}
