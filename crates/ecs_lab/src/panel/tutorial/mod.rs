//! The studio's tutorials: their list, and the card of the one under way.

mod card;
mod checks;

use std::sync::Arc;

use bevy_egui::egui::Atom;

pub use self::card::FOLDED_HEIGHT;
use super::{prelude::*, studio};
use crate::tutorials::{self, ActiveTutorial, CheckStatus, OtherCode, Tutorial, Tutorials};

const MIN_COLUMN_WIDTH: f32 = 240.0;

impl<'a> Panel<'a> {
    pub(super) fn tutorials(&self) -> &'a Tutorials {
        self.lab.get()
    }

    pub(super) fn tutorials_page(&mut self, ui: &mut Ui) {
        self.note(ui, self.text("tutorials-intro"));
        self.work_buttons(ui);
        if let Some(notice) = &self.lab.notice {
            announce(&ui.colored_label(self.style.warm, self.notice_text(notice)));
        }
        self.tutorial_list(ui, &Vec::from_iter(&self.tutorials().all));
    }

    /// A tutorial has a row to itself, but short ones that follow each other share their rows.
    pub(super) fn tutorial_list(&mut self, ui: &mut Ui, tutorials: &[&Arc<Tutorial>]) {
        let column_count =
            (ui.available_width() / self.style.px(MIN_COLUMN_WIDTH)).max(1.0) as usize;
        let belong_together = |first: &&Arc<Tutorial>, second: &&Arc<Tutorial>| {
            first.is_short && second.is_short && first.after_lesson == second.after_lesson
        };
        for group in tutorials.chunk_by(belong_together) {
            let per_row = if group[0].is_short { column_count } else { 1 };
            for row in group.chunks(per_row) {
                ui.columns(per_row, |columns| {
                    for (ui, tutorial) in columns.iter_mut().zip(row) {
                        self.tutorial_row(ui, tutorial);
                    }
                });
            }
        }
    }

    pub(super) fn tutorial_row(&mut self, ui: &mut Ui, tutorial: &Tutorial) {
        let passed = tutorials::passed_steps(tutorial, self.drafts).len();
        let progress = if self.is_tutorial_done(tutorial) {
            self.text("lesson-done")
        } else {
            format!("{passed}/{}", tutorial.steps.len())
        };
        let mut button = Button::new((self.tutorial_title(tutorial), Atom::grow()));
        if passed > 0 {
            button = button.right_text(RichText::new(progress).color(self.style.good));
        }
        let size = vec2(ui.available_width(), self.style.touch());
        if ui.add(button.truncate().min_size(size)).clicked() {
            self.open_tutorial(tutorial.name);
        }
    }

    pub(super) fn is_tutorial_done(&self, tutorial: &Tutorial) -> bool {
        tutorials::passed_steps(tutorial, self.drafts).len() == tutorial.steps.len()
    }

    pub(super) fn tutorial_title(&self, tutorial: &Tutorial) -> String {
        self.text(&tutorial.message_id("title"))
    }

    pub(super) fn open_tutorial(&mut self, name: &'static str) {
        self.send(move |lab| studio::open_tutorial(lab, name));
    }

    /// One line that says which step is open, and what its checks say.
    pub(super) fn tutorial_status(&self, active: &ActiveTutorial) -> String {
        if active.is_at_end {
            return self.tutorial_title(&active.tutorial);
        }
        let status = self.text(match active.status(self.drafts.text()) {
            _ if matches!(active.other_code, Some(OtherCode::Answer)) => "tutorials-status-answer",
            CheckStatus::Unchecked => "tutorials-status-unchecked",
            CheckStatus::Checking => "tutorials-status-checking",
            CheckStatus::Failed => "tutorials-status-failed",
            CheckStatus::Passed => "tutorials-status-passed",
        });
        if active.tutorial.steps.len() == 1 {
            return self.text_with("tutorials-only-step", &[("status", &status)]);
        }
        let step = (active.step_index + 1).to_string();
        let steps = active.tutorial.steps.len().to_string();
        self.text_with("tutorials-step", &[("step", &step), ("steps", &steps), ("status", &status)])
    }
}
