//! The save file. `docs/saves.md` describes the format.

use std::collections::{BTreeMap, BTreeSet};

use bevy::platform::collections::HashSet;
use serde::{Deserialize, Serialize};

use crate::{
    features::{
        check_legal,
        real_game::{Round, RoundId, Timeline},
        settings::Settings,
    },
    resources::{self, Bookmarks, Coursework},
};

const VERSION: u32 = 4;

/// Everything that outlives a run.
#[derive(Clone, PartialEq)]
pub struct Save {
    pub timeline: Timeline,
    pub settings: Settings,
    pub coursework: Coursework,
}

#[derive(Clone, Copy)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

/// Version 1 has other rounds. Drafts came with version 3, and bookmarks with version 4.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<R> {
    version: u32,
    settings: Settings,
    lessons: BTreeSet<String>,
    #[serde(default)]
    drafts: BTreeMap<String, String>,
    #[serde(default)]
    bookmarks: Bookmarks,
    round: usize,
    rounds: Vec<R>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FileRound {
    id: RoundId,
    game: String,
    shown: usize,
    given: usize,
    result: u8,
    r#match: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    undone: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1Round {
    game: String,
    shown: usize,
    given: usize,
    result: u8,
    new_match: bool,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Save {
    pub fn has_current_version(bytes: &[u8]) -> bool {
        serde_json::from_slice(bytes).is_ok_and(|file: Versioned| file.version == VERSION)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        // An editor may have added a byte-order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let Versioned { version } =
            serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
        let file = match version {
            0 => None,
            1 => serde_json::from_slice(bytes).ok().map(from_version_1),
            2..=VERSION => serde_json::from_slice(bytes).ok(),
            _ => return Err(Unreadable::Newer),
        };
        file.and_then(into_save).ok_or(Unreadable::Damaged)
    }

    pub fn write(&self) -> serde_json::Result<String> {
        let (rounds, round) = self.timeline.parts();
        let stored = |round: &Round| FileRound {
            id: round.id,
            game: round.game.to_string(),
            shown: round.shown,
            given: round.given,
            result: round.result as u8,
            r#match: round.match_number,
            undone: round.is_undone,
        };
        serde_json::to_string(&File {
            version: VERSION,
            settings: self.settings.clone(),
            lessons: self.coursework.lessons.clone(),
            drafts: self.coursework.drafts.clone(),
            bookmarks: self.coursework.bookmarks.clone(),
            round,
            rounds: rounds.iter().map(stored).collect(),
        })
    }
}

/// A round's id is its index, so that two windows which open the same old save agree on it.
fn from_version_1(file: File<Version1Round>) -> File<FileRound> {
    let mut rounds = Vec::new();
    let mut r#match = 0;
    for (index, Version1Round { game, shown, given, result, new_match }) in (0..).zip(file.rounds) {
        r#match += u32::from(new_match);
        let id = RoundId(index);
        rounds.push(FileRound { id, game, shown, given, result, r#match, undone: false });
    }
    let File { settings, lessons, drafts, bookmarks, round, .. } = file;
    File { version: VERSION, settings, lessons, drafts, bookmarks, round, rounds }
}

fn into_save(file: File<FileRound>) -> Option<Save> {
    use resources::Result::{Draw, Ongoing, Player1Won, Player2Won};
    let mut rounds = Vec::new();
    for FileRound { id, game, shown, given, result, r#match, undone } in file.rounds {
        rounds.push(Round {
            id,
            game: game.parse().ok()?,
            shown,
            given,
            result: *[Ongoing, Player1Won, Player2Won, Draw].get(usize::from(result))?,
            match_number: r#match,
            is_undone: undone,
        });
    }
    if rounds.iter().map(Round::key).collect::<HashSet<_>>().len() < rounds.len() {
        return None;
    }
    let timeline = Timeline::from_parts(rounds, file.round)?;
    // Only this round is played through now: a long match would hold up the start.
    check_legal(timeline.round().game.clone()).ok()?;
    let File { settings, lessons, drafts, bookmarks, .. } = file;
    Some(Save { timeline, settings, coursework: Coursework { lessons, drafts, bookmarks } })
}
