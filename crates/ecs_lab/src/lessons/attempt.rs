//! The student's work on the task under way: which code is in the editor, and how its last run did.

use bevy::prelude::*;

use super::{
    ActiveLesson, Course, Progress, Step, active::with_active, course::error_notice,
    failure::Failure, note_action, task::Examiner,
};
use crate::{
    resources::{LabAccess, LabResources},
    translations::notice,
    workbench::{CodeAccepted, Drafts, TaskDraft},
};

#[derive(Default)]
pub struct TaskAttempt {
    /// The editor has the task's answer, in place of the student's own code.
    pub shows_answer: bool,
    /// Some run has failed, so the answer is on offer.
    pub has_failed: bool,
    /// The step has been restarted, so the starter code is on offer.
    pub was_restarted: bool,
    pub hints_shown: usize,
    /// A hint has been asked for since the code was last checked.
    pub is_hint_newest: bool,
    /// The code that was last checked, and how it failed if it did.
    last_check: Option<(String, Option<Failure>)>,
}

/// What the check says of the code in the editor.
pub enum Verdict<'a> {
    Unchecked,
    Passed,
    Failed(&'a Failure),
}

/// Which code a button of the card puts into the editor.
#[derive(Clone, Copy, PartialEq)]
pub enum CodeVersion {
    Own,
    Answer,
    Starter,
    LastPassed,
}

impl TaskAttempt {
    pub fn verdict(&self, code: &str) -> Verdict<'_> {
        match &self.last_check {
            Some((checked, None)) if checked == code => Verdict::Passed,
            Some((checked, Some(failure))) if checked == code => Verdict::Failed(failure),
            _ => Verdict::Unchecked,
        }
    }
}

impl ActiveLesson {
    /// The draft that holds the student's own code for this step, if the step is a task.
    pub fn own_draft(&self) -> Option<TaskDraft> {
        let starter = self.step()?.code.clone()?;
        Some(TaskDraft { name: self.lesson.draft_name(self.step_index + 1), starter })
    }

    /// The draft that the editor is to have.
    pub fn draft(&self) -> Option<TaskDraft> {
        let own = self.own_draft()?;
        if self.task.shows_answer {
            return Some(TaskDraft::answer(&own.name, self.step()?.answer.as_ref()?));
        }
        Some(own)
    }

    pub(super) fn show_code(&mut self, lab: &mut LabResources, code: CodeVersion) {
        self.task.shows_answer = code == CodeVersion::Answer;
        let Some(draft) = self.draft() else {
            return;
        };
        let text = match code {
            CodeVersion::Own => return,
            // The answer is always shown as the lesson has it, whatever was made of it last time.
            CodeVersion::Answer | CodeVersion::Starter => None,
            CodeVersion::LastPassed => lab.get::<Drafts>().passed(&draft.name).map(str::to_owned),
        };
        if let Some(number) = lab.get_mut::<Drafts>().replace(&draft, text) {
            lab.show_notice(notice("lesson-code-kept", &[("number", &number.to_string())]));
        }
    }

    fn check_code(&mut self, world: &mut World, step: &Step, code: &str) {
        let failure = match Examiner::new(world, &self.lesson).check(step, code) {
            Ok(failure) => failure,
            Err(cause) => {
                return world.lab_mut().show_notice(error_notice(&self.lesson.name, &cause));
            }
        };
        if failure.is_none() {
            if let Some(own) = self.own_draft().filter(|_| !self.task.shows_answer) {
                world.lab_mut().get_mut::<Drafts>().keep_as_passed(&own.name, code);
            }
            if let Progress::OnPath { .. } = self.progress {
                self.finish(world);
            }
        }
        self.task.is_hint_newest = false;
        self.task.has_failed |= failure.is_some();
        self.task.last_check = Some((code.to_owned(), failure));
    }
}

/// In a task, the code that the user has run is their answer.
// A web build may put this in a second download, which it finds by the function's name.
#[inline(never)]
pub fn note_code(world: &mut World, CodeAccepted(code): CodeAccepted) {
    if !world.lab().get::<Course>().is_at_task() {
        return note_action(world);
    }
    with_active(world, |active, world, step| active.check_code(world, step, &code));
}
