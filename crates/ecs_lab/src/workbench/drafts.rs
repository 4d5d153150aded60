//! The user's files, and what an app can offer around them.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    EcsLab,
    selection::{Tab, WorkbenchPage},
};

/// What a button does with a draft's text, and the id of the message that is its label.
pub type Export = (&'static str, fn(&mut World, &str));

#[derive(Default)]
pub struct Drafts {
    /// By name. The user's own are numbered from 1.
    pub texts: BTreeMap<String, String>,
    /// The one in the editor. With none, that is the newest.
    open: Option<String>,
    /// What an empty editor shows for a lesson's task, in place of the first example.
    starter: Option<String>,
    /// It came from outside, and has been neither changed nor run.
    pub is_received: bool,
    /// The text that was last run.
    pub last_run: Option<String>,
    pub examples: Vec<String>,
    pub exports: Vec<Export>,
}

impl Drafts {
    /// The numbered ones that are not empty, the newest first.
    pub fn list(&self) -> Vec<(u32, &str)> {
        let kept = self.texts.iter().filter(|(_, text)| !text.trim().is_empty());
        let mut list: Vec<_> =
            kept.filter_map(|(name, text)| Some((name.parse().ok()?, &**text))).collect();
        list.sort_by_key(|&(number, _)| std::cmp::Reverse(number));
        list
    }

    pub fn open_name(&self) -> String {
        self.open.clone().unwrap_or_else(|| self.list().first().map_or(1, |it| it.0).to_string())
    }

    /// Someone who has written nothing yet sees the first example.
    pub fn text(&self) -> &str {
        let own = self
            .texts
            .get(&self.open_name())
            .filter(|it| self.open.is_some() || !it.trim().is_empty());
        own.or(self.starter.as_ref()).or(self.examples.first()).map_or("", String::as_str)
    }

    /// Opens the draft of a lesson's task. If there is none, or it has been emptied, that is `starter`.
    pub fn open_task(&mut self, name: String, starter: &str) {
        self.texts.retain(|_, text| !text.trim().is_empty());
        (self.open, self.starter, self.is_received) = (Some(name), Some(starter.to_owned()), false);
    }

    pub fn close_task(&mut self) {
        if self.starter.take().is_some() {
            self.open = None;
        }
    }

    pub fn set_text(&mut self, text: String) {
        let name = self.open_name();
        self.texts.insert(name.clone(), text);
        (self.open, self.is_received) = (Some(name), false);
    }

    pub fn open(&mut self, number: u32) {
        self.texts.retain(|_, text| !text.trim().is_empty());
        (self.open, self.starter, self.is_received) = (Some(number.to_string()), None, false);
    }

    /// Opens `text` as a new draft, unless there is one just like it. It replaces none.
    pub fn open_text(&mut self, text: &str) {
        let list = self.list();
        let same = list.iter().find(|(_, other)| *other == text).map(|it| it.0);
        self.open(same.unwrap_or(list.first().map_or(1, |newest| newest.0.saturating_add(1))));
        self.set_text(text.to_owned());
    }
}

/// A draft's `//!` line, or else its first function's name.
pub fn title(text: &str) -> &str {
    let comment = text.lines().find_map(|line| line.strip_prefix("//!"));
    let function = || text.split("fn ").nth(1)?.split('(').next();
    comment.or_else(function).unwrap_or(text).trim().lines().next().unwrap_or_default()
}

impl EcsLab {
    /// Adds a workbench file for the user to start from. Its `//!` line is its title.
    pub fn add_example(&mut self, file: &str) {
        self.drafts.examples.push(file.to_owned());
    }

    /// Adds a button that hands the open draft to `export`. `label` is a message's id, or else its words.
    pub fn add_export(&mut self, label: &'static str, export: fn(&mut World, &str)) {
        self.drafts.exports.push((label, export));
    }

    /// Opens the workbench on a file that has come from elsewhere, as a new draft. It is not run.
    pub fn open_draft(&mut self, file: &str) {
        self.open();
        (self.panel.tab, self.panel.workbench) = (Tab::Workbench, WorkbenchPage::Code);
        self.drafts.open_text(file);
        self.drafts.is_received = true;
    }

    /// The workbench's files by name, for an app to save and to bring back.
    pub fn drafts(&mut self) -> &mut BTreeMap<String, String> {
        &mut self.drafts.texts
    }
}
