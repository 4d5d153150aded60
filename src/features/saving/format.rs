//! The save file. `docs/saves.md` describes the format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    features::{
        legal,
        matchplay::timeline::{Round, Timeline},
        settings::Settings,
    },
    resources,
};

const VERSION: u32 = 1;

/// Everything that outlives a run.
pub struct Save {
    pub timeline: Timeline,
    pub settings: Settings,
    pub lessons: BTreeSet<String>,
}

#[derive(Clone, Copy)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    settings: Settings,
    lessons: BTreeSet<String>,
    round: usize,
    rounds: Vec<FileRound>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FileRound {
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
        match serde_json::from_slice(bytes).map(|Versioned { version }| version) {
            Ok(VERSION) => serde_json::from_slice(bytes)
                .ok()
                .and_then(File::into_save)
                .ok_or(Unreadable::Damaged),
            Ok(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn write(
        timeline: &Timeline,
        settings: &Settings,
        lessons: &BTreeSet<String>,
    ) -> serde_json::Result<String> {
        let (rounds, round) = timeline.parts();
        let stored = |&Round { ref game, shown, given, result, new_match }: &Round| FileRound {
            game: game.to_string(),
            shown,
            given,
            result: result as u8,
            new_match,
        };
        let rounds = rounds.iter().map(stored).collect();
        serde_json::to_string(&File {
            version: VERSION,
            settings: settings.clone(),
            lessons: lessons.clone(),
            round,
            rounds,
        })
    }
}

impl File {
    fn into_save(self) -> Option<Save> {
        use resources::Result::{Draw, Ongoing, Player1Won, Player2Won};
        let round = |FileRound { game, shown, given, result, new_match }| {
            let result = *[Ongoing, Player1Won, Player2Won, Draw].get(usize::from(result))?;
            Some(Round { game: game.parse().ok()?, shown, given, result, new_match })
        };
        let timeline = Timeline::from_parts(
            self.rounds.into_iter().map(round).collect::<Option<_>>()?,
            self.round,
        )?;
        // Only this round is played through now: a long match would hold up the start.
        legal(timeline.round().game.clone()).ok()?;
        Some(Save { timeline, settings: self.settings, lessons: self.lessons })
    }
}
