//! Finds whose each file is, from the names that a course system or a teacher has given.

use std::collections::{BTreeMap, BTreeSet};

use super::course_systems::{Account, Arrival, NameReader, Sender};
use super::download::{Entry, is_archive};
use super::file_names::{split_prefix, split_work_file_name};
use crate::course::{Exercise, text::one_line};

/// A student, as the download describes them.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    pub name: String,
    pub account: Account,
}

/// Everything that one student handed in.
#[derive(Default)]
pub struct Submission {
    /// The student's name, with their id if someone else has the same name.
    pub name: String,
    pub identity: Identity,
    pub uploads: Vec<Upload>,
    pub notes: Vec<String>,
}

pub struct Upload {
    pub entry: Entry,
    /// The file's name as the student gave it.
    pub own_name: String,
    pub arrival: Arrival,
}

/// Groups the files by student, in alphabetical order. A file that is nobody's adds one of the `notes`.
pub fn group(
    mut entries: Vec<Entry>,
    exercises: &[Exercise],
    notes: &mut Vec<String>,
) -> Vec<Submission> {
    while is_wrapped(&entries, exercises) {
        for entry in entries.iter_mut().filter(|entry| entry.path.len() > 1) {
            entry.path.remove(0);
        }
    }
    let names = NameReader::new(&entries);
    let mut by_student = BTreeMap::<_, Submission>::new();
    for entry in entries {
        let Some(sender) = sender(&entry, &names, exercises) else {
            notes.push(format!("skipped {}: its name does not say whose it is", entry.display()));
            continue;
        };
        let own_name = if entry.path.len() == 1 { sender.file_name } else { entry.name().into() };
        let name = one_line(&sender.name).trim().to_owned();
        let key = (name.to_lowercase(), Identity { name, account: sender.account });
        let submission = by_student.entry(key).or_default();
        submission.notes.extend(sender.note.filter(|note| !submission.notes.contains(note)));
        if !sender.is_receipt {
            submission.uploads.push(Upload { entry, own_name, arrival: sender.arrival });
        }
    }

    let names: Vec<_> = by_student.keys().map(|(_, identity)| identity.name.clone()).collect();
    for ((_, identity), submission) in &mut by_student {
        let Identity { name, account } = identity;
        let is_shared = names.iter().filter(|other| *other == name).count() > 1;
        submission.name = match account.id() {
            Some(id) if is_shared => format!("{name} ({id})"),
            _ => name.clone(),
        };
        submission.identity = identity.clone();
    }
    by_student.into_values().collect()
}

/// Returns whether the whole class is inside one more folder or archive, which is then no student.
fn is_wrapped(entries: &[Entry], exercises: &[Exercise]) -> bool {
    let (inside, beside): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.path.len() > 1);
    let Some(top) = inside.first().map(|entry| &entry.path[0]) else { return false };
    let names = NameReader::default();
    let is_from_site = |name: &String| names.read(name).is_some();
    let has_sender_beside = beside.iter().any(|entry| sender(entry, &names, exercises).is_some());
    if has_sender_beside || inside.iter().any(|entry| entry.path[0] != *top) || is_from_site(top) {
        return false;
    }
    let children: BTreeSet<_> = inside.iter().map(|entry| entry.path[1].as_str()).collect();
    let is_one_students_work = children.iter().any(|name| {
        ["Cargo.toml", "exercises"].contains(name)
            || split_prefix(name, exercises)
                .or_else(|| split_work_file_name(name))
                .is_some_and(|(prefix, _)| prefix.is_empty())
    });
    let has_several = inside.iter().any(|entry| entry.path.len() > 2) && children.len() > 1;
    let has_site_below = inside.iter().any(|entry| entry.path[1..].iter().any(is_from_site));
    has_site_below || (has_several && !is_one_students_work)
}

fn sender(entry: &Entry, names: &NameReader, exercises: &[Exercise]) -> Option<Sender> {
    let top = entry.path.first()?;
    let named = |name: &str| Sender { name: name.to_owned(), ..Sender::default() };
    if let Some(sender) = names.read(top) {
        Some(sender)
    } else if is_archive(top) {
        top.get(..top.len() - ".zip".len()).map(named)
    } else if entry.path.len() > 1 {
        Some(named(top))
    } else {
        let parts = split_prefix(top, exercises).or_else(|| split_work_file_name(top));
        let (name, rest) = parts.filter(|(name, _)| !name.is_empty())?;
        let note = Some(format!("took the student's name from the start of {top}"));
        Some(Sender { file_name: rest.to_owned(), note, ..named(name) })
    }
}
