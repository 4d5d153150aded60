//! A three-way merge of two windows' saves. `base` is what both started from, `mine` is this
//! window's, and `theirs` is what is stored now.

use std::collections::BTreeMap;

use bevy::platform::collections::HashMap;

use crate::features::{
    real_game::{Round, RoundId, Timeline},
    settings::Settings,
};

/// Each setting that this window has changed, and the stored value of the others.
pub fn settings(base: &Settings, mine: &Settings, theirs: &Settings) -> Settings {
    fn pick<T: Clone + PartialEq>(base: &T, mine: &T, theirs: &T) -> T {
        if mine == base { theirs.clone() } else { mine.clone() }
    }
    Settings {
        theme: pick(&base.theme, &mine.theme, &theirs.theme),
        language: pick(&base.language, &mine.language, &theirs.language),
        opener: pick(&base.opener, &mine.opener, &theirs.opener),
        players: [0, 1].map(|i| pick(&base.players[i], &mine.players[i], &theirs.players[i])),
        warnings: pick(&base.warnings, &mine.warnings, &theirs.warnings),
        outcomes: pick(&base.outcomes, &mine.outcomes, &theirs.outcomes),
        muted: pick(&base.muted, &mine.muted, &theirs.muted),
        reduced_motion: pick(&base.reduced_motion, &mine.reduced_motion, &theirs.reduced_motion),
    }
}

type Drafts = BTreeMap<String, String>;

/// The drafts of both. One that the two have changed in different ways becomes two drafts.
pub fn drafts(base: &Drafts, mine: &Drafts, theirs: &Drafts) -> Drafts {
    let mut merged = mine.clone();
    merged.retain(|name, text| theirs.contains_key(name) || base.get(name) != Some(text));
    let mut conflicting = Vec::new();
    for (name, text) in theirs.iter().filter(|&(name, text)| base.get(name) != Some(text)) {
        match mine.get(name) {
            Some(my) if my != text && base.get(name) != Some(my) => conflicting.push(text.clone()),
            _ => drop(merged.insert(name.clone(), text.clone())),
        }
    }
    let newest = merged.keys().filter_map(|name| name.parse::<u32>().ok()).max().unwrap_or(0);
    merged.extend((u64::from(newest) + 1..).map(|number| number.to_string()).zip(conflicting));
    merged
}

/// A round, and whether its window has undone it.
#[derive(Clone, Copy, PartialEq)]
struct Entry<'a> {
    round: &'a Round,
    is_undone: bool,
}

fn entries(timeline: &Timeline) -> impl Iterator<Item = Entry<'_>> {
    let (rounds, at) = timeline.parts();
    rounds.iter().enumerate().map(move |(index, round)| Entry { round, is_undone: index > at })
}

fn by_id(timeline: &Timeline) -> HashMap<RoundId, Entry<'_>> {
    entries(timeline).map(|entry| (entry.round.id, entry)).collect()
}

/// The rounds of both. This window's board stays as it is, and a round that the two have taken
/// different ways becomes two rounds.
pub fn timelines(base: &Timeline, mine: &Timeline, theirs: &Timeline) -> Timeline {
    let (base, mut only_mine) = (by_id(base), by_id(mine));
    let mut on_board = mine.round().clone();
    let (mut played, mut undone) = (Vec::new(), Vec::new());
    let mut keep = |entry: Entry, id: RoundId| {
        let list = if entry.is_undone { &mut undone } else { &mut played };
        list.push(Round { id, ..entry.round.clone() });
    };

    for their in entries(theirs) {
        let id = their.round.id;
        let they_changed_it = base.get(&id) != Some(&their);
        let Some(my) = only_mine.remove(&id) else {
            // Unless they have just added or changed it, this window has discarded it.
            if they_changed_it {
                keep(their, id);
            }
            continue;
        };
        let is_conflict = they_changed_it && my != their;
        if is_conflict {
            keep(their, id);
        }
        if id == mine.round().id {
            if is_conflict {
                on_board.id = RoundId::random();
            }
        } else if !is_conflict {
            keep(my, id);
        } else if base.get(&id) != Some(&my) {
            keep(my, RoundId::random());
        }
    }

    for my in entries(mine) {
        let id = my.round.id;
        // They can have discarded only what was undone. Anything else that they lack is kept.
        let they_discarded_it = my.is_undone && base.get(&id) == Some(&my);
        if only_mine.contains_key(&id) && id != mine.round().id && !they_discarded_it {
            keep(my, id);
        }
    }

    let at = played.len();
    let rounds = [played, vec![on_board], undone].concat();
    Timeline::from_parts(rounds, at).unwrap_or_else(|| mine.clone())
}
