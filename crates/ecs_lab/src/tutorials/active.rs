//! The tutorial under way: its step, the file in the editor, and the checks of that file.

use std::sync::Arc;

use super::{Check, CheckRun, CheckStatus, Tutorial, TutorialStep};
use crate::workbench::{Drafts, TaskDraft};

pub struct ActiveTutorial {
    pub tutorial: Arc<Tutorial>,
    pub step_index: usize,
    /// The user has gone on from the last step, and the card has the tutorial's closing words.
    pub is_at_end: bool,
    pub hints_shown: usize,
    /// What the editor has in place of the user's own code.
    pub other_code: Option<OtherCode>,
    pub last_run: Option<CheckRun>,
}

pub enum OtherCode {
    Answer,
    Linked(LinkedCode),
}

/// Someone's file for a tutorial, which has come in a link.
pub struct LinkedCode {
    pub code: String,
    /// The harness's record of a trial that the file has failed.
    pub replay: Option<String>,
}

impl ActiveTutorial {
    pub fn new(tutorial: Arc<Tutorial>, step_index: usize) -> Self {
        Self {
            tutorial,
            step_index,
            is_at_end: false,
            hints_shown: 0,
            other_code: None,
            last_run: None,
        }
    }

    pub fn step(&self) -> Option<&TutorialStep> {
        self.tutorial.steps.get(self.step_index)
    }

    pub fn checks(&self) -> &[Check] {
        self.step().map_or(&[], |step| &step.checks)
    }

    pub fn status(&self, code: &str) -> CheckStatus {
        let run = self.last_run.as_ref().filter(|run| run.code == code);
        run.map_or(CheckStatus::Unchecked, |run| run.status(self.checks()))
    }

    pub fn is_checking(&self) -> bool {
        self.last_run.as_ref().is_some_and(|run| run.status(self.checks()) == CheckStatus::Checking)
    }

    /// The trial that has come in a link, while the editor has the code that came with it.
    pub fn linked_replay(&self) -> Option<&str> {
        let Some(OtherCode::Linked(linked)) = &self.other_code else { return None };
        linked.replay.as_deref()
    }

    fn first_step_of_file(&self) -> usize {
        self.tutorial.first_step_of_file(self.step_index)
    }

    pub fn own_draft(&self) -> TaskDraft {
        let index = self.first_step_of_file();
        let starter = self.tutorial.steps.get(index).and_then(|step| step.starter);
        TaskDraft {
            name: self.tutorial.draft_name(index),
            starter: starter.unwrap_or_default().to_owned(),
        }
    }

    /// The draft that the editor is to have.
    pub fn draft(&self) -> TaskDraft {
        let other_code = match &self.other_code {
            Some(OtherCode::Answer) => self.step().and_then(|step| step.answer),
            Some(OtherCode::Linked(linked)) => Some(&*linked.code),
            None => None,
        };
        match other_code {
            Some(code) => TaskDraft::answer(&self.tutorial.draft_name(self.step_index), code),
            None => self.own_draft(),
        }
    }

    /// The version of the user's file that passed this step, or else the nearest step before it.
    pub fn last_passed<'a>(&self, drafts: &'a Drafts) -> Option<&'a str> {
        let mut indices = (self.first_step_of_file()..=self.step_index).rev();
        indices.find_map(|index| drafts.passed(&self.tutorial.draft_name(index)))
    }
}
