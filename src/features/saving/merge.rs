//! A three-way merge of two windows' saves. `base` is what both started from, `mine` is this
//! window's, and `theirs` is what is stored now.

use std::collections::BTreeMap;

use bevy::platform::collections::HashMap;

use crate::{
    features::{
        real_game::{Round, RoundId, RoundKey, Timeline},
        settings::Settings,
    },
    resources::Bookmarks,
};

/// This window's value if it has changed that, and otherwise the stored one.
fn pick<T: Clone + PartialEq>(base: &T, mine: &T, theirs: &T) -> T {
    if mine == base { theirs.clone() } else { mine.clone() }
}

pub fn settings(base: &Settings, mine: &Settings, theirs: &Settings) -> Settings {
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

pub fn bookmarks(base: &Bookmarks, mine: &Bookmarks, theirs: &Bookmarks) -> Bookmarks {
    let mut steps = BTreeMap::new();
    for lesson in mine.steps.keys().chain(theirs.steps.keys()) {
        let step = |bookmarks: &Bookmarks| bookmarks.steps.get(lesson).copied();
        if let Some(step) = pick(&step(base), &step(mine), &step(theirs)) {
            steps.insert(lesson.clone(), step);
        }
    }
    Bookmarks {
        steps,
        lesson: pick(&base.lesson, &mine.lesson, &theirs.lesson),
        draft: pick(&base.draft, &mine.draft, &theirs.draft),
        exchanged: &mine.exchanged | &theirs.exchanged,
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

/// A timeline as it was at the last merge, and as it is now. Each window keeps its own board and its own
/// order of rounds, so the two sides of this merge have a base each.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub base: &'a Timeline,
    pub now: &'a Timeline,
}

fn by_key(timeline: &Timeline) -> HashMap<RoundKey<'_>, &Round> {
    timeline.parts().0.iter().map(|round| (round.key(), round)).collect()
}

/// The rounds of both, each once. This window's board stays as it is, and Undo goes through its own rounds
/// first. A round that the two have taken different ways is two rounds, since its moves differ.
pub fn timelines(mine: Side, theirs: Side) -> Timeline {
    let [my_base, my_rounds] = [mine.base, mine.now].map(by_key);
    let [their_base, their_rounds] = [theirs.base, theirs.now].map(by_key);

    let is_played_on = |round: &Round| {
        their_rounds.values().any(|other| other.id == round.id && other.game.continues(&round.game))
    };
    // What becomes of one of this window's rounds that is not on its board.
    let updated = |round: &Round| {
        let key = round.key();
        let is_changed_here = my_base.get(&key) != Some(&round) || key == mine.base.round().key();
        if is_changed_here || their_base.get(&key) == their_rounds.get(&key) {
            return Some(round.clone());
        }
        if let Some(their_round) = their_rounds.get(&key) {
            return Some(adopt(their_round));
        }
        if is_played_on(round) { None } else { Some(round.clone()) }
    };
    let (rounds, at) = mine.now.parts();
    let mut earlier: Vec<_> = rounds[..at].iter().filter_map(updated).collect();
    let mut later = Vec::new();
    for round in rounds[at + 1..].iter().filter_map(updated) {
        if round.is_undone { later.push(round) } else { earlier.push(round) }
    }

    // A round in the base that this window no longer has is one that it has played on.
    let is_new = |round: &&Round| {
        !my_rounds.contains_key(&round.key()) && !my_base.contains_key(&round.key())
    };
    // A round with no moves would be a step of Undo that shows nothing, unless it clears the score.
    let my_match = mine.now.match_number();
    let matters = |round: &&Round| round.has_own_moves() || round.match_number > my_match;
    let new_rounds = theirs.now.parts().0.iter().filter(is_new).filter(matters).map(adopt);
    let front = earlier.iter().take_while(|round| round.is_undone).count();
    earlier.splice(front..front, new_rounds);

    // A move in a round that the other window has already played on from makes a round of this window's own.
    let before = mine.base.round();
    let mut on_board = mine.now.round().clone();
    let is_left_behind = !their_rounds.contains_key(&before.key()) && is_played_on(before);
    let is_new_move = on_board.id == before.id && !my_base.contains_key(&on_board.key());
    if is_new_move && is_left_behind && !their_rounds.contains_key(&on_board.key()) {
        on_board.id = RoundId::random();
    }

    let at = earlier.len();
    let rounds = [earlier, vec![on_board], later].concat();
    Timeline::from_parts(rounds, at).unwrap_or_else(|| mine.now.clone())
}

/// The other window may be showing the start of a round whose moves it has all undone. Here that is an
/// undone round.
fn adopt(round: &Round) -> Round {
    let is_at_start = round.has_own_moves() && round.shown == round.given;
    Round { is_undone: round.is_undone || is_at_start, ..round.clone() }
}
