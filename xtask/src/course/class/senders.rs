//! Finds whose each file is, from the names that Canvas, Moodle or a teacher has given.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    download::{Entry, is_archive},
    file_names,
};
use crate::course::{Exercise, text::one_line};

/// Everything that one student handed in.
#[derive(Default)]
pub struct Submission {
    pub name: String,
    pub files: Vec<Upload>,
    pub notes: Vec<String>,
}

pub struct Upload {
    pub entry: Entry,
    /// Its name as the student gave it.
    pub own_name: String,
    /// Canvas numbers uploads as they arrive.
    pub number: u64,
}

/// What the name of something at the top of the download says.
#[derive(Default)]
struct Sender {
    name: String,
    /// Tells apart two students of one name.
    id: String,
    upload: u64,
    /// What is left of the name.
    rest: String,
    note: Option<String>,
}

/// Also returns notes on the files that are nobody's.
pub fn sort(mut entries: Vec<Entry>, exercises: &[Exercise]) -> (Vec<Submission>, Vec<String>) {
    while is_wrapped(&entries, exercises) {
        entries.iter_mut().filter(|it| it.path.len() > 1).for_each(|it| drop(it.path.remove(0)));
    }
    let (mut all, mut strays) = (BTreeMap::<_, Submission>::new(), Vec::new());
    for entry in entries {
        let Some(sender) = sender(&entry, exercises) else {
            strays.push(format!("skipped {}: its name does not say whose it is", entry.shown()));
            continue;
        };
        let own_name = if entry.path.len() == 1 { sender.rest } else { entry.name().to_owned() };
        let name = one_line(&sender.name).trim().to_owned();
        let submission = all.entry((name.to_lowercase(), name, sender.id)).or_default();
        submission.notes.extend(sender.note.filter(|note| !submission.notes.contains(note)));
        submission.files.push(Upload { entry, own_name, number: sender.upload });
    }

    let names: Vec<_> = all.keys().map(|(_, name, _)| name.clone()).collect();
    let named = |((_, name, id), submission): ((_, String, String), _)| {
        let is_shared = !id.is_empty() && names.iter().filter(|it| **it == name).count() > 1;
        Submission { name: if is_shared { format!("{name} ({id})") } else { name }, ..submission }
    };
    (all.into_iter().map(named).collect(), strays)
}

/// Whether the whole class is inside one more folder or archive, which is then no student.
fn is_wrapped(entries: &[Entry], exercises: &[Exercise]) -> bool {
    let inside: Vec<_> = entries.iter().filter(|it| it.path.len() > 1).collect();
    let Some(top) = inside.first().map(|it| &it.path[0]) else { return false };
    let is_from_a_site = |name: &str| canvas(name).or_else(|| moodle(name)).is_some();
    let has_sender_beside =
        entries.iter().any(|it| it.path.len() == 1 && sender(it, exercises).is_some());
    if has_sender_beside || inside.iter().any(|it| it.path[0] != *top) || is_from_a_site(top) {
        return false;
    }
    let children: BTreeSet<_> = inside.iter().map(|it| it.path[1].as_str()).collect();
    let is_one_students = |name: &&str| {
        ["Cargo.toml", "exercises"].contains(name)
            || file_names::after_prefix(name, exercises)
                .is_some_and(|(prefix, _)| prefix.is_empty())
    };
    let has_several = inside.iter().any(|it| it.path.len() > 2) && children.len() > 1;
    let has_site_below =
        inside.iter().any(|it| it.path[1..].iter().any(|name| is_from_a_site(name)));
    has_site_below || (has_several && !children.iter().any(is_one_students))
}

fn sender(entry: &Entry, exercises: &[Exercise]) -> Option<Sender> {
    let top = entry.path.first()?;
    if let Some(sender) = moodle(top).or_else(|| canvas(top)) {
        return Some(sender);
    }
    if is_archive(&entry.path[..1]) {
        return Some(Sender {
            name: top.get(..top.len() - ".zip".len())?.to_owned(),
            ..Sender::default()
        });
    }
    if entry.path.len() > 1 {
        return Some(Sender { name: top.clone(), ..Sender::default() });
    }
    let (name, rest) =
        file_names::after_prefix(top, exercises).filter(|(name, _)| !name.is_empty())?;
    let note = Some(format!("took the student's name from the start of {top}"));
    Some(Sender { name: name.to_owned(), rest: rest.to_owned(), note, ..Sender::default() })
}

/// `name_LATE_3150_207824_08_gravity-1.rs`: a name, perhaps `LATE`, the student's number and the upload's.
fn canvas(name: &str) -> Option<Sender> {
    let parts: Vec<_> = name.split('_').collect();
    // An exercise's own number is shorter than any of Canvas's.
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()) && !part.is_empty();
    let at = (1..parts.len().saturating_sub(2))
        .find(|&at| is_number(parts[at]) && is_number(parts[at + 1]))?;
    let is_late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
    let (upload, rest) = match parts[at + 1] {
        short if short.len() < 3 && short.starts_with('0') => (0, at + 1),
        upload => (upload.parse().ok()?, at + 2),
    };
    Some(Sender {
        name: parts[..at - usize::from(is_late)].join("_"),
        id: parts[at].to_owned(),
        upload,
        rest: parts[rest..].join("_"),
        note: is_late
            .then(|| "Canvas says that something was late; it is marked like the rest".to_owned()),
    })
}

/// `Ana García_12345_assignsubmission_file_`, as a folder or before a file's own name.
fn moodle(name: &str) -> Option<Sender> {
    let (sender, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = sender.rsplit_once('_').unwrap_or((sender, ""));
    let rest = rest.split_once('_').unwrap_or_default().1.to_owned();
    Some(Sender { name: name.to_owned(), id: id.to_owned(), rest, ..Sender::default() })
}
