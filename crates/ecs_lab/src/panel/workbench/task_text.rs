//! What a lesson's card says of the code that is in the editor now, and which other code it offers.

use crate::{
    lessons::{ActiveLesson, CodeVersion, LessonCommand, Step, Verdict},
    panel::{
        lesson_text::{Buttons, Remark},
        prelude::*,
    },
};

impl Panel<'_> {
    /// Gives the hints that have been asked for, and the verdict. The newer is last, where the card scrolls to.
    pub(in crate::panel) fn task_remark(
        &self,
        active: &ActiveLesson,
        step: &Step,
    ) -> Option<Remark> {
        let count = if active.is_finished() { 0 } else { active.task.hints_shown };
        let mut paragraphs = Vec::new();
        for (number, hint) in (1..).zip(step.hints.iter().take(count)) {
            let hint = self.step_text(active, &format!("-help-{number}"), hint);
            paragraphs.push(self.text_with("lesson-hint", &[("hint", &hint)]));
        }
        let mut ink = self.style.ink;
        if let Some((verdict, verdict_ink)) = self.task_verdict(active, step) {
            paragraphs
                .insert(if active.task.is_hint_newest { 0 } else { paragraphs.len() }, verdict);
            ink = verdict_ink;
        }
        (!paragraphs.is_empty()).then(|| (paragraphs.join("\n"), ink))
    }

    fn task_verdict(&self, active: &ActiveLesson, step: &Step) -> Option<Remark> {
        let kept = self.other_passed_version(active).then(|| self.text("lesson-passed-is-kept"));
        let (sentences, ink) = match active.task.verdict(self.drafts.text()) {
            Verdict::Passed if active.task.shows_answer => {
                (vec![Some(self.text("lesson-answer-passed"))], self.style.good)
            }
            Verdict::Passed => {
                let is_running = self.interpreter().is_running() && self.drafts.is_as_run();
                let advice = is_running.then(|| self.text("lesson-try-it"));
                (vec![Some(self.text("lesson-passed")), advice], self.style.good)
            }
            Verdict::Failed(failure) => {
                let hint = step.trials[failure.trial].hint.as_ref();
                let hint = hint.map(|hint| self.hint_text(active, failure.trial, hint));
                (vec![Some(failure.describe(step, self.lab.get())), hint, kept], self.style.warm)
            }
            Verdict::Unchecked if active.is_finished() || kept.is_some() => {
                (vec![Some(self.text("lesson-unchecked")), kept], self.style.ink)
            }
            Verdict::Unchecked => return None,
        };
        Some((sentences.into_iter().flatten().collect::<Vec<_>>().join(" "), ink))
    }

    pub(in crate::panel) fn task_buttons(&self, active: &ActiveLesson) -> Buttons {
        let mut buttons = Vec::new();
        if active.is_finished() {
            buttons.push(self.button(LessonCommand::Continue, "lesson-continue"));
        } else if self.is_looking_away(active) {
            return vec![self.button(LessonCommand::ShowWhere, "lesson-show")];
        }
        let mut offer = |code, id| buttons.push(self.button(LessonCommand::ShowCode(code), id));
        if active.task.shows_answer {
            offer(CodeVersion::Own, "lesson-own-code");
            return buttons;
        }
        let has_error = self.interpreter().error().is_some();
        if self.other_passed_version(active) {
            offer(CodeVersion::LastPassed, "lesson-passed-code");
        } else if (active.task.has_failed || has_error) && !active.is_finished() {
            offer(CodeVersion::Answer, "lesson-answer");
        }
        let is_changed = active.own_draft().is_some_and(|own| own.starter != self.drafts.text());
        if active.task.was_restarted && is_changed && !active.is_finished() {
            offer(CodeVersion::Starter, "lesson-starter-code");
        }
        // This is the last, so that no other button takes its place under a double click.
        let hints = active.step().map_or(0, |step| step.hints.len());
        if active.task.hints_shown < hints && !active.is_finished() {
            buttons.push(self.button(LessonCommand::ShowHint, "lesson-help"));
        }
        buttons
    }

    /// Whether some code of the student's has passed this task, and the editor has other code of theirs.
    fn other_passed_version(&self, active: &ActiveLesson) -> bool {
        let passed = active.own_draft().and_then(|own| self.drafts.passed(&own.name));
        !active.task.shows_answer && passed.is_some_and(|passed| passed != self.drafts.text())
    }
}
