//! Checks the open draft whenever the typing pauses. None of the code is run.

use ecs_script::{Diagnostic, Program, Script};

use crate::panel::{prelude::*, studio};

/// The pause is long enough that a word is seldom refused while it is half typed.
const PAUSE_SECONDS: f64 = 0.6;

#[derive(Default)]
pub struct LiveCheck {
    /// The name of the draft that the rest is about.
    draft: String,
    /// When the draft was last edited, if it has not been checked since.
    edited_at: Option<f64>,
    checked: Option<Checked>,
}

pub struct Checked {
    pub text: String,
    pub error: Option<Diagnostic>,
}

impl LiveCheck {
    pub fn note_edit(&mut self, ui: &Ui) {
        self.edited_at = Some(ui.input(|input| input.time));
        ui.request_repaint();
    }

    /// The latest check of the open draft, which may have been edited since.
    pub fn latest(&self) -> Option<&Checked> {
        self.checked.as_ref()
    }
}

impl Panel<'_> {
    pub(super) fn check_when_due(&mut self, ui: &Ui) {
        let draft = self.drafts.open_name();
        let is_choosing_a_word = self.state.editor.suggestions.is_some();
        let check = &mut self.state.editor.check;
        let is_replaced = check.edited_at.is_none()
            && check.checked.as_ref().is_some_and(|checked| checked.text != self.drafts.text());
        // A run says more than a check does.
        if check.draft != draft || is_replaced || self.drafts.is_as_run() {
            *check = LiveCheck { draft, ..LiveCheck::default() };
        }
        let Some(edited_at) = check.edited_at.filter(|_| !is_choosing_a_word) else { return };
        if ui.input(|input| input.time) - edited_at < PAUSE_SECONDS {
            return ui.request_repaint();
        }
        let text = self.drafts.text();
        let is_program = match self.state.studio {
            Some(_) => !studio::is_plugin(text),
            None => !self.drafts.is_task_open() && Program::is_program(text),
        };
        let result = if text.trim().is_empty() {
            Ok(())
        } else if let Some(harness) = self.tutorials().harness() {
            harness.check(text)
        } else if is_program {
            Program::check(text)
        } else {
            Script::check(self.view.world, self.stepper.schedule, text)
        };
        let check = &mut self.state.editor.check;
        check.edited_at = None;
        check.checked = Some(Checked { text: text.to_owned(), error: result.err() });
    }
}
