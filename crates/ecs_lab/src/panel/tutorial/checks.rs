//! The list of a step's checks, with the reason for a failure and the way on after a pass.

use bevy_egui::egui::style::ScrollAnimation;

use crate::{
    panel::{prelude::*, studio},
    tutorials::{self, ActiveTutorial, CheckFailure, CheckStatus},
    workbench::Replay,
};

#[derive(Clone, Copy)]
enum Outcome {
    Waiting,
    Passed,
    Failed,
}

impl Panel<'_> {
    pub(super) fn check_list(&mut self, ui: &mut Ui, active: &ActiveTutorial) {
        let status = active.status(self.drafts.text());
        let run = active.last_run.as_ref();
        self.heading(ui, "tutorials-checks");
        let mut failed = None;
        for (index, check) in active.checks().iter().enumerate() {
            let failure =
                run.filter(|run| run.passed == index).and_then(|run| run.failure.as_ref());
            let outcome = match run {
                // The marks were about other code. A failure's reason stays, to read while mending it.
                _ if status == CheckStatus::Unchecked => Outcome::Waiting,
                Some(run) if index < run.passed => Outcome::Passed,
                _ if failure.is_some() => Outcome::Failed,
                _ => Outcome::Waiting,
            };
            let row = self.check_row(ui, &self.notice_text(&check.description), outcome);
            if let Some(failure) = failure {
                let reason = ui.scope(|ui| self.failure(ui, failure, status)).response;
                failed = Some(row.union(reason.rect));
            }
        }

        let is_passed = status == CheckStatus::Passed && active.other_code.is_none();
        let ink = if is_passed { self.style.good } else { self.style.faint() };
        let verdict = ui.label(self.prose_in(15.0, &self.tutorial_status(active), ink));
        announce(&verdict);
        let button = Button::new(self.text("lesson-continue")).selected(true);
        if is_passed && self.card_button(ui, "lesson-continue", |ui| ui.add(button)) {
            let next = active.step_index + 1;
            self.send(move |lab| tutorials::go_to_step(lab, next));
        }
        if has_changed(ui, "status", status) && status != CheckStatus::Unchecked {
            let ending = verdict.rect.with_max_y(ui.cursor().top());
            // It jumps there, so that no button is still moving when the user aims at it.
            ui.scroll_to_rect_animation(
                failed.unwrap_or(ending),
                Some(Align::BOTTOM),
                ScrollAnimation::none(),
            );
        }
    }

    fn check_row(&self, ui: &mut Ui, description: &str, outcome: Outcome) -> Rect {
        const INDENT: f32 = 26.0;
        let mut job = self.prose_in(15.0, description, self.style.ink);
        job.wrap.max_width = ui.available_width() - INDENT;
        let galley = ui.painter().layout_job(job);
        let size = vec2(ui.available_width(), galley.size().y);
        let (rect, row) = ui.allocate_exact_size(size, Sense::hover());

        let centre = rect.min + vec2(10.0, 10.0);
        let painter = ui.painter();
        let badge = |icon: Icon, colour| {
            painter.circle_filled(centre, 9.0, colour);
            icon.paint(painter, centre, 10.0, self.style.panel);
        };
        let id = match outcome {
            Outcome::Waiting => {
                painter.circle_stroke(centre, 8.0, (1.5, self.style.shade(0.4)));
                "tutorials-check-waiting"
            }
            Outcome::Passed => {
                badge(Icon::Tick, self.style.good);
                "tutorials-check-passed"
            }
            Outcome::Failed => {
                badge(Icon::Close, self.style.warm);
                "tutorials-check-failed"
            }
        };
        let label = self.text_with(id, &[("check", galley.text())]);
        row.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
        painter.galley(rect.min + vec2(INDENT, 0.0), galley, self.style.ink);
        rect
    }

    fn failure(&mut self, ui: &mut Ui, failure: &CheckFailure, status: CheckStatus) {
        let is_current = status == CheckStatus::Failed;
        let ink = if is_current { self.style.warm } else { self.style.faint() };
        announce(&ui.label(self.prose_in(15.0, &failure.reason(self.lab.get()), ink)));
        if !failure.details.is_empty() {
            self.card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(RichText::new(&failure.details).font(self.style.code(13.0)));
            });
        }

        let Some(replay) = failure.replay.clone().filter(|_| is_current) else { return };
        let id = match replay {
            Replay::Clicks(_) => "tutorials-replay",
            Replay::InHarness(_) => "tutorials-step-through",
        };
        if self.card_button(ui, id, |ui| ui.button(self.text(id))) {
            self.send(move |lab| studio::replay(lab, replay));
        }
    }
}
