//! The list of lessons, and the card of the one under way.

use bevy_egui::egui::{
    Button, Color32, FontId, Frame, Label, RichText, ScrollArea, Sides, TextFormat, Ui,
    accesskit::Role, text::LayoutJob, vec2,
};

use super::Panel;
use crate::{
    lab::{lessons::Lesson, selection::Part},
    screen::{
        access, keys,
        look::{fonts, icons::Icon},
    },
};

impl Panel<'_> {
    pub(super) fn lessons(&mut self, ui: &mut Ui) {
        for (file, cause) in &self.course.errors {
            let message = self.words.with("lesson-faulty", &[("file", file), ("cause", cause)]);
            ui.colored_label(self.colours.warm(), message);
        }
        let mut wanted = None;
        for (number, lesson) in (1..).zip(&self.course.lessons) {
            let title = format!("{number}. {}", lesson.words(self.words, "title", &lesson.title));
            let mut button =
                Button::new(title).truncate().min_size(vec2(ui.available_width(), 0.0));
            button = button.right_text(if self.progress.done.contains(&lesson.id) {
                self.words.get("lesson-done")
            } else {
                String::new()
            });
            wanted = wanted.or(ui.add(button).clicked().then_some(number));
        }
        self.begin(wanted);
    }

    fn begin(&mut self, number: Option<usize>) {
        if let Some(number) = number {
            self.lab.open_lesson(&number.to_string());
        }
    }

    /// The part of the lab that the lesson is talking about.
    pub(super) fn pointed_part(&self) -> Option<Part> {
        let active = self.course.active.as_ref()?;
        active.lesson.steps.get(active.step)?.look
    }

    pub(super) fn lesson_card(&mut self, ui: &mut Ui, height: f32) {
        let Some(active) = &self.course.active else {
            return;
        };
        let (lesson, number, step) = (active.lesson.clone(), active.index + 1, active.step);
        let frame = Frame::new()
            .fill(self.colours.card)
            .stroke((2.0, self.colours.accent))
            .corner_radius(14)
            .inner_margin(8);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            let title = format!("{number}. {}", lesson.words(self.words, "title", &lesson.title));
            access::group(ui, Role::Region, &title);
            let heading = |ui: &mut Ui| {
                ui.add(Label::new(RichText::new(title).font(fonts::bold(16.0))).wrap())
            };
            let buttons = |ui: &mut Ui| {
                let leave = ui.add(Icon::CLOSE.button(self.words.get("lesson-leave"))).clicked();
                let again = ui.add(Icon::UNDO.button(self.words.get("lesson-again"))).clicked();
                ui.weak(format!("{}/{}", (step + 1).min(lesson.steps.len()), lesson.steps.len()));
                (leave, again)
            };
            let (_, (leave, again)) = Sides::new().shrink_left().wrap().show(ui, heading, buttons);

            let scroll = ScrollArea::vertical().id_salt((number, step)).min_scrolled_height(0.0);
            scroll.max_height((height - 70.0).max(40.0)).show(ui, |ui| {
                self.lesson_step(ui, &lesson, number, step);
                keys::follow_focus(ui);
            });
            self.begin(again.then_some(number));
            if leave {
                self.course.leave(self.lab);
                self.panel_state.part = Part::Lessons;
            }
        });
    }

    fn lesson_step(&mut self, ui: &mut Ui, lesson: &Lesson, number: usize, index: usize) {
        let (words, colours) = (self.words, self.colours);
        let say = |part: String, written: &str| lesson.words(words, &part, written);
        let Some(step) = lesson.steps.get(index) else {
            access::announce(&ui.label(prose(&say("end".to_owned(), &lesson.end), colours.ink)));
            ui.horizontal(|ui| {
                ui.label(
                    RichText::new(words.get("lesson-complete"))
                        .font(fonts::bold(16.0))
                        .color(colours.green()),
                );
                if number < self.course.lessons.len()
                    && ui.button(words.get("lesson-next")).clicked()
                {
                    self.begin(Some(number + 1));
                }
            });
            return;
        };
        let Some(active) = &mut self.course.active else {
            return;
        };

        let key = index + 1;
        access::announce(&ui.label(prose(&say(key.to_string(), &step.say), colours.ink)));
        if !step.choices.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for (answer, choice) in step.choices.iter().enumerate() {
                    if ui.button(say(format!("{key}-choice-{}", answer + 1), &choice.say)).clicked()
                    {
                        active.answer = Some(answer);
                    }
                }
            });
        }
        let hint = active.answer.and_then(|answer| {
            let written = step
                .choices
                .get(answer)
                .and_then(|it| it.hint.as_ref())
                .or(step.wrong.get(answer).map(|it| &it.hint))?;
            Some(say(format!("{key}-hint-{}", answer + 1), written))
        });
        if let Some(hint) = hint {
            let label =
                ui.label(prose(&words.with("lesson-hint", &[("hint", &hint)]), colours.warm()));
            access::announce(&label);
            if ui.data_mut(|data| {
                std::mem::replace(data.get_temp_mut_or_default(label.id), hint.clone()) != hint
            }) {
                label.scroll_to_me(None);
            }
        }
    }
}

/// Text in which `backticks` mark code.
fn prose(text: &str, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (piece, font) in
        text.split('`').zip([fonts::text(16.0), FontId::monospace(14.5)].iter().cycle())
    {
        let format = TextFormat {
            valign: bevy_egui::egui::Align::Center,
            ..TextFormat::simple(font.clone(), colour)
        };
        job.append(piece, 0.0, format);
    }
    job
}
