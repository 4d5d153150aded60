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
    resources,
};

const VERSION: u32 = 3;

/// Everything that outlives a run.
#[derive(Clone, PartialEq)]
pub struct Save {
    pub timeline: Timeline,
    pub settings: Settings,
    pub lessons: BTreeSet<String>,
    pub drafts: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

/// Version 1 has other rounds, and only version 3 has drafts.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<R> {
    version: u32,
    settings: Settings,
    lessons: BTreeSet<String>,
    #[serde(default)]
    drafts: BTreeMap<String, String>,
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

impl Save {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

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
        };
        serde_json::to_string(&File {
            version: VERSION,
            settings: self.settings.clone(),
            lessons: self.lessons.clone(),
            drafts: self.drafts.clone(),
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
        rounds.push(FileRound { id: RoundId(index), game, shown, given, result, r#match });
    }
    let File { settings, lessons, drafts, round, .. } = file;
    File { version: VERSION, settings, lessons, drafts, round, rounds }
}

fn into_save(file: File<FileRound>) -> Option<Save> {
    use resources::Result::{Draw, Ongoing, Player1Won, Player2Won};
    let (mut rounds, mut ids) = (Vec::new(), HashSet::new());
    for FileRound { id, game, shown, given, result, r#match } in file.rounds {
        if !ids.insert(id) {
            return None;
        }
        let result = *[Ongoing, Player1Won, Player2Won, Draw].get(usize::from(result))?;
        let game = game.parse().ok()?;
        rounds.push(Round { id, game, shown, given, result, match_number: r#match });
    }
    let timeline = Timeline::from_parts(rounds, file.round)?;
    // Only this round is played through now: a long match would hold up the start.
    check_legal(timeline.round().game.clone()).ok()?;
    Some(Save { timeline, settings: file.settings, lessons: file.lessons, drafts: file.drafts })
}
