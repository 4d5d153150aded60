//! Merges the drafts from a file into the user's own. No text of either side is lost.

use std::{collections::BTreeMap, hash::BuildHasher};

use bevy::platform::hash::FixedHasher;

use super::{
    Drafts,
    drafts::{DELETED, PASSED, is_task},
};

/// Only this machine ever compares two of these, and a wrong answer loses nothing.
fn fingerprint(text: &str) -> u32 {
    FixedHasher.hash_one(text) as u32
}

impl Drafts {
    /// Returns the drafts to put in a file, which are all but the deleted ones.
    pub fn export(&mut self) -> BTreeMap<String, String> {
        let mut drafts = self.texts.clone();
        drafts.retain(|name, text| !name.starts_with(DELETED) && !text.trim().is_empty());
        self.note_as_exchanged(&drafts);
        drafts
    }

    /// A task has room for one text. If the two sides differ, the other text becomes a numbered draft.
    /// Returns how many did.
    pub fn merge(&mut self, mut incoming: BTreeMap<String, String>) -> usize {
        incoming.retain(|_, text| !text.trim().is_empty());
        let (tasks, mut own): (Vec<_>, Vec<_>) =
            incoming.iter().partition(|(name, _)| is_task(name));
        own.sort_by_key(|(name, _)| name.parse::<u32>().ok());
        for (_, text) in own {
            self.keep_as_numbered(text.clone());
        }

        let is_preferred: Vec<_> =
            tasks.iter().map(|(name, text)| self.prefers(name, text, &incoming)).collect();
        let mut displaced = Vec::new();
        for ((name, text), is_preferred) in tasks.into_iter().zip(is_preferred) {
            if is_preferred {
                displaced.extend(self.texts.insert(name.clone(), text.clone()));
            } else {
                displaced.push(text.clone());
            }
        }
        self.note_as_exchanged(&incoming);

        let mut count = 0;
        for text in displaced {
            let is_kept =
                |(name, kept): (&String, &String)| *kept == text && !name.starts_with(DELETED);
            if !text.trim().is_empty() && !self.texts.iter().any(is_kept) {
                self.keep_as_numbered(text);
                count += 1;
            }
        }
        count
    }

    /// Whether an incoming `text` should take the place of what the task's draft `name` has now.
    fn prefers(&self, name: &str, text: &str, incoming: &BTreeMap<String, String>) -> bool {
        let Some(own) = self.texts.get(name).filter(|own| !own.trim().is_empty()) else {
            return true;
        };
        let has_passed_only_there =
            incoming.contains_key(&format!("{name}{PASSED}")) && self.passed(name).is_none();
        // The user took this text away in a file, has not changed it since, and now brings another back.
        let is_exchanged = |text| self.exchanged.contains(&fingerprint(text));
        has_passed_only_there || (is_exchanged(own) && !is_exchanged(text))
    }

    fn note_as_exchanged(&mut self, drafts: &BTreeMap<String, String>) {
        let tasks = drafts.iter().filter(|(name, _)| is_task(name));
        self.exchanged.extend(tasks.map(|(_, text)| fingerprint(text)));
    }
}
