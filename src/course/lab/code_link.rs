//! Packs code into a link, and opens the links that have code or name an exercise.

use bevy::prelude::*;
use data_encoding::BASE32_DNSSEC;
use ecs_lab::EcsLab;
use ecs_script::MAX_SOURCE_BYTES;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use crate::{
    course::exercises,
    platform,
    resources::LinkOpened,
    schedule::GameSet,
    screen::{Notice, Notices},
};

/// A link's `code=`, `play=` or `replay=` is followed by this, the version of its format.
const LINK_VERSION: &str = "1-";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_from_link.after(GameSet::Load));
}

/// A link is read without regard to case, so its code is in base 32.
pub fn link_to(option: &str, code: &str) -> String {
    let packed = BASE32_DNSSEC.encode(&compress_to_vec_zlib(code.as_bytes(), 9));
    format!("{}#{option}={LINK_VERSION}{packed}", platform::address())
}

/// zlib's checksum finds a link that has been cut short.
fn unpack(value: &str) -> Option<String> {
    let packed = BASE32_DNSSEC.decode(value.strip_prefix(LINK_VERSION)?.as_bytes()).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, MAX_SOURCE_BYTES).ok()?).ok()
}

fn open_from_link(
    mut links: MessageReader<LinkOpened>,
    mut lab: ResMut<EcsLab>,
    mut notices: ResMut<Notices>,
) {
    for link in links.read() {
        notices.withdraw(&["draft-link-damaged"]);
        let mut exercise = None;
        for (name, value) in link.options.iter().filter_map(|option| option.split_once('=')) {
            if name == "exercise" {
                lab.open_tutorial(exercise.insert(exercise_name(value)));
            } else if ["code", "play", "replay"].contains(&name) {
                match (name, unpack(value), exercise) {
                    (_, None, _) => notices.push(Notice::new("draft-link-damaged")),
                    ("replay", Some(text), Some(exercise)) => {
                        open_replay(&mut lab, exercise, &text)
                    }
                    // A plugin has no screen of its own to be played on.
                    ("play", Some(code), _) if code.contains("fn main(") => {
                        lab.open_shared_game(&code)
                    }
                    (_, Some(code), _) => lab.open_draft(&code),
                }
            }
        }
    }
}

/// Finds an exercise by `8`, `08`, `gravity` or `08_gravity`. The lab reports a name that is unknown.
fn exercise_name(wanted: &str) -> &str {
    let is_wanted = |name: &&str| {
        let (number, title) = name.split_once('_').unwrap_or_default();
        [number, number.trim_start_matches('0'), title].contains(&wanted)
    };
    exercises::NAMES.iter().copied().find(is_wanted).unwrap_or(wanted)
}

/// The first line of `text` is the failing game, or is empty if there was none. The student's code follows.
fn open_replay(lab: &mut EcsLab, exercise: &str, text: &str) {
    let (replay, code) = text.split_once('\n').unwrap_or(("", text));
    let replay = Some(replay).filter(|replay| !replay.is_empty());
    lab.open_tutorial_with(exercise, &code.replace("\r\n", "\n"), replay);
}
