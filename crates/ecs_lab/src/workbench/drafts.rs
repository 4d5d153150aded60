//! The user's files.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

/// A task's draft is named by its lesson and its step. With these endings, the name is that of the last
/// version of it that passed, and that of the lesson's answer once the user has edited it.
pub const PASSED: &str = " passed";
const ANSWER: &str = " answer";
/// A deleted draft is kept under this and a number, until there are too many newer ones.
pub const DELETED: &str = "deleted-";
const MAX_DELETED: usize = 10;

#[derive(Resource, Default)]
pub struct Drafts {
    /// Each draft's text, by name. The user's own drafts are numbered from 1.
    pub texts: BTreeMap<String, String>,
    /// A fingerprint of each text of a task's that has gone out in a file, or has come in one.
    pub exchanged: BTreeSet<u32>,
    /// The numbered draft that was last opened. With none, that is the newest.
    pub number: Option<u32>,
    /// A lesson's task, which has the editor in place of the numbered draft.
    task: Option<TaskDraft>,
    /// What the numbered draft shows until it is edited. Only then is there anything to save.
    starter: Option<String>,
    /// The open draft came from outside, and has been neither changed nor run.
    pub is_received: bool,
    pub last_run: Option<Run>,
    pub examples: Vec<String>,
    /// For an app with no examples, the lab makes a first file out of the app's own types.
    pub generated_starter: Option<String>,
    /// An error has just stopped the running code, and the panel has yet to turn to it.
    pub has_new_error: bool,
}

#[derive(Clone)]
pub struct TaskDraft {
    pub name: String,
    /// What the editor shows until the user has changed it.
    pub starter: String,
}

impl TaskDraft {
    /// The draft that shows the `answer` to the task whose own draft is `name`.
    pub fn answer(name: &str, answer: &str) -> Self {
        Self { name: format!("{name}{ANSWER}"), starter: answer.to_owned() }
    }
}

/// A draft, as it was when it was run.
#[derive(Clone, PartialEq)]
pub struct Run {
    pub name: String,
    pub text: String,
}

impl Drafts {
    /// The numbered drafts that are not empty, the newest first.
    pub fn list(&self) -> Vec<(u32, &str)> {
        self.numbered("")
    }

    /// The deleted drafts that have not been brought back, the latest first.
    pub fn deleted(&self) -> Vec<&str> {
        let list = self.list();
        let texts = self.numbered(DELETED).into_iter().map(|(_, text)| text);
        texts.filter(|text| list.iter().all(|(_, kept)| kept != text)).collect()
    }

    fn numbered(&self, prefix: &str) -> Vec<(u32, &str)> {
        let number = |name: &str| name.strip_prefix(prefix)?.parse().ok();
        let kept = self.texts.iter().filter(|(_, text)| !text.trim().is_empty());
        let mut list: Vec<_> =
            kept.filter_map(|(name, text)| Some((number(name)?, &**text))).collect();
        list.sort_by_key(|&(number, _)| std::cmp::Reverse(number));
        list
    }

    fn open_number(&self) -> u32 {
        self.number.or_else(|| Some(self.list().first()?.0)).unwrap_or(1)
    }

    pub fn open_name(&self) -> String {
        self.task.as_ref().map_or_else(|| self.open_number().to_string(), |task| task.name.clone())
    }

    /// Someone who has written nothing yet sees the first example.
    pub fn text(&self) -> &str {
        let is_chosen = self.task.is_some() || self.number.is_some();
        let own =
            self.texts.get(&self.open_name()).filter(|text| is_chosen || !text.trim().is_empty());
        let starter = self.task.as_ref().map(|task| &task.starter).or(self.starter.as_ref());
        let example = self.examples.first().or(self.generated_starter.as_ref());
        own.or(starter).or(example).map_or("", String::as_str)
    }

    pub fn set_text(&mut self, text: String) {
        if self.task.is_none() {
            self.number = Some(self.open_number());
        }
        let is_emptied = self.task.is_none() && text.trim().is_empty();
        let old = self.texts.insert(self.open_name(), text);
        // Backspace empties a draft a letter at a time, and the last letter is not worth keeping.
        if let Some(old) = old.filter(|old| is_emptied && old.trim().chars().count() > 1) {
            self.keep_as_deleted(old);
        }
        self.is_received = false;
    }

    /// Deletes the open draft, and turns to the newest that is left.
    pub fn delete(&mut self) {
        if let Some(text) = self.texts.remove(&self.open_name()) {
            self.keep_as_deleted(text);
        }
        self.last_run = None;
        self.number = None;
        self.starter = None;
        self.is_received = false;
    }

    fn keep_as_deleted(&mut self, text: String) {
        self.texts.retain(|name, kept| !name.starts_with(DELETED) || *kept != text);
        let numbers: Vec<_> = self.numbered(DELETED).iter().map(|&(number, _)| number).collect();
        for oldest in numbers.iter().skip(MAX_DELETED - 1) {
            self.texts.remove(&format!("{DELETED}{oldest}"));
        }
        let number = numbers.first().map_or(1, |latest| latest.saturating_add(1));
        self.texts.insert(format!("{DELETED}{number}"), text);
    }

    /// Notes that the open draft is being run, and returns its text.
    pub fn mark_as_run(&mut self) -> String {
        let text = self.text().to_owned();
        self.last_run = Some(Run { name: self.open_name(), text: text.clone() });
        self.is_received = false;
        text
    }

    /// Whether the code that was last run is this draft's, changed or not.
    pub fn was_run(&self) -> bool {
        self.last_run.as_ref().is_some_and(|run| run.name == self.open_name())
    }

    pub fn is_as_run(&self) -> bool {
        self.was_run() && self.last_run.as_ref().is_some_and(|run| run.text == self.text())
    }

    pub fn open(&mut self, number: u32) {
        self.delete_empty();
        self.number = Some(number);
        self.starter = None;
        self.task = None;
        self.is_received = false;
    }

    /// Opens `text` as a new draft, unless there is one just like it. It replaces none.
    pub fn open_text(&mut self, text: &str) {
        self.open(self.number_for(text));
        self.set_text(text.to_owned());
    }

    /// Turns to a whole program: the open draft, or else the newest, or else the first example.
    pub fn open_program(&mut self) {
        self.close_task();
        if has_main(self.text()) || (self.number.is_some() && self.text().trim().is_empty()) {
            return;
        }
        if let Some(&(number, _)) = self.list().iter().find(|(_, text)| has_main(text)) {
            self.open(number);
        } else if let Some(example) = self.examples.iter().find(|text| has_main(text)).cloned() {
            self.open(self.number_for(&example));
            self.starter = Some(example);
        }
    }

    /// Opens a file that has come from elsewhere.
    pub fn receive(&mut self, text: &str) {
        self.open_text(text);
        self.is_received = true;
    }

    /// The number of the draft that has this very text, or else the next number that is free.
    fn number_for(&self, text: &str) -> u32 {
        let list = self.list();
        let same = list.iter().find(|(_, other)| *other == text).map(|(number, _)| *number);
        same.unwrap_or(list.first().map_or(1, |(newest, _)| newest.saturating_add(1)))
    }

    fn delete_empty(&mut self) {
        self.texts.retain(|_, text| !text.trim().is_empty());
    }

    /// Opens the draft of a lesson's task. One that has been emptied is its starter again.
    pub fn open_task(&mut self, task: TaskDraft) {
        self.delete_empty();
        self.task = Some(task);
        self.is_received = false;
    }

    pub fn is_task_open(&self) -> bool {
        self.task.is_some()
    }

    pub fn close_task(&mut self) {
        self.task = None;
    }

    /// Gives a task's draft another text or, with `None`, its starter. What the user had written there
    /// becomes a numbered draft, and this returns its number.
    pub fn replace(&mut self, task: &TaskDraft, text: Option<String>) -> Option<u32> {
        self.last_run.take_if(|run| run.name == task.name);
        let old = self.texts.remove(&task.name);
        self.texts.extend(text.map(|text| (task.name.clone(), text)));
        let old = old.filter(|old| *old != task.starter && !old.trim().is_empty())?;
        Some(self.keep_as_numbered(old))
    }

    /// Makes `text` a numbered draft, unless there is one just like it, and returns its number.
    pub(super) fn keep_as_numbered(&mut self, text: String) -> u32 {
        let number = self.number_for(&text);
        self.texts.insert(number.to_string(), text);
        number
    }

    /// The last version of a task's draft that passed its check.
    pub fn passed(&self, name: &str) -> Option<&str> {
        self.texts.get(&format!("{name}{PASSED}")).map(String::as_str)
    }

    pub fn keep_as_passed(&mut self, name: &str, text: &str) {
        self.texts.insert(format!("{name}{PASSED}"), text.to_owned());
    }

    /// What the user hands in for a task: the last version that passed, or else what they have so far.
    pub fn handed_in(&self, name: &str) -> Option<&str> {
        self.passed(name).or(self.texts.get(name).map(String::as_str))
    }

    /// What the user hands in for every task, by the name of the task's draft.
    pub fn task_answers(&self) -> BTreeMap<String, String> {
        let names = self.texts.keys().map(|name| name.trim_end_matches(PASSED));
        let of_tasks = names.filter(|name| is_task(name) && !name.ends_with(ANSWER));
        of_tasks
            .filter_map(|name| Some((name.to_owned(), self.handed_in(name)?.to_owned())))
            .collect()
    }
}

/// Whether the draft of this name belongs to a lesson's task or to a tutorial.
pub fn is_task(name: &str) -> bool {
    name.contains(' ')
}

/// Whether a text looks like a whole program. It may not parse yet.
pub fn has_main(text: &str) -> bool {
    text.contains("fn main(")
}

/// A draft's `//!` line, or else the comment that it starts with, or else its first function's name.
pub fn title(text: &str) -> &str {
    let comment = text.lines().find_map(|line| line.strip_prefix("//!"));
    let comment = comment.or(text.strip_prefix("// "));
    let function = || text.split("fn ").nth(1)?.split('(').next();
    comment.or_else(function).unwrap_or(text).trim().lines().next().unwrap_or_default()
}
