//! The workbench's examples, and a draft's ways in and out: the save, a file and a link.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use bevy_egui::EguiPostUpdateSet;
use data_encoding::BASE32_DNSSEC;
use ecs_lab::EcsLab;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use crate::{
    platform::{self, Clipboard, PlatformMessage},
    resources::{Drafts, LinkOption},
    rules::text::MAX_BYTES,
    schedule::GameSet,
    screen::{Notice, Notices},
};

/// The 1 is the version of the link's format.
const LINK_PREFIX: &str = "code=1-";
/// As the workbench has it.
const LONGEST_DRAFT: usize = 64 * 1024;

const EXAMPLES: [&str; 4] = [
    include_str!("../../assets/workbench/say_the_move.rs"),
    include_str!("../../assets/workbench/no_corners.rs"),
    include_str!("../../assets/workbench/age.rs"),
    include_str!("../../assets/workbench/empty.rs"),
];

/// Present from the copying of a link until the clipboard has answered.
#[derive(Resource)]
struct CopyingLink;

pub fn plugin(app: &mut App) {
    app.init_resource::<Drafts>();
    let mut lab = app.world_mut().resource_mut::<EcsLab>();
    EXAMPLES.into_iter().for_each(|example| lab.add_example(example));
    lab.add_export("draft-download", save_as_file);
    lab.add_export("draft-link", copy_link);
    app.add_systems(
        Update,
        (take_saved_drafts.run_if(resource_changed::<Drafts>), open_from_link, confirm_copy)
            .chain()
            .after(GameSet::Load),
    );
    app.add_systems(PostUpdate, give_drafts_to_save.after(EguiPostUpdateSet::EndPass));
}

/// The save brings drafts from earlier runs and other windows.
fn take_saved_drafts(drafts: Res<Drafts>, mut lab: ResMut<EcsLab>) {
    lab.drafts().clone_from(&drafts.0);
}

fn give_drafts_to_save(mut lab: ResMut<EcsLab>, mut drafts: ResMut<Drafts>) {
    if *lab.drafts() != drafts.0 {
        drafts.0.clone_from(lab.drafts());
    }
}

fn save_as_file(world: &mut World, draft: &str) {
    let notice = match platform::download("workbench", "rs", draft) {
        Ok(file) => Notice::new("draft-saved").with("file", file),
        Err(cause) => Notice::new("draft-not-saved").with("cause", cause),
    };
    world.resource_mut::<Notices>().push(notice);
}

/// A link is read without regard to case, so its code is in base 32.
fn copy_link(world: &mut World, draft: &str) {
    let code = BASE32_DNSSEC.encode(&compress_to_vec_zlib(draft.as_bytes(), 9));
    let link = format!("{}#{LINK_PREFIX}{code}", platform::address());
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

fn open_from_link(
    mut options: MessageReader<LinkOption>,
    mut lab: ResMut<EcsLab>,
    mut notices: ResMut<Notices>,
) {
    for LinkOption(option) in options.read().filter(|option| option.0.starts_with("code=")) {
        match read_link(option) {
            Some(draft) => lab.open_draft(&draft),
            None => notices.push(Notice::new("draft-link-damaged")),
        }
    }
}

/// zlib's checksum finds a link that has been cut short.
fn read_link(option: &str) -> Option<String> {
    let packed = BASE32_DNSSEC.decode(option.strip_prefix(LINK_PREFIX)?.as_bytes()).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, LONGEST_DRAFT).ok()?).ok()
}
