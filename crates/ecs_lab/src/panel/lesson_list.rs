//! The list of lessons.

use super::prelude::*;
use crate::{
    lessons::{self, Lesson, LessonStart},
    sandbox,
};

impl Panel<'_> {
    pub(super) fn lessons_page(&mut self, ui: &mut Ui) {
        self.work_buttons(ui);
        self.storage_warning(ui);
        for error in &self.course.errors {
            ui.colored_label(self.style.warm, self.notice_text(error));
        }
        for (number, lesson) in (1..).zip(&self.course.lessons) {
            let size = vec2(ui.available_width(), self.style.touch());
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                self.lesson_row(ui, number, lesson);
            });
            self.tutorial_list(ui, &Vec::from_iter(self.tutorials().after_lesson(number)));
        }
    }

    /// The app's buttons that save the user's work as a file, and open such a file.
    pub(super) fn work_buttons(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for button in self.content.lessons_export.into_iter().chain(self.content.lessons_import)
            {
                if ui.button(self.text(button.label)).clicked() {
                    self.send(move |lab| sandbox::call(lab, button.run));
                }
            }
        });
    }

    pub(super) fn open_lesson(&mut self, number: usize, start: LessonStart) {
        self.send(move |lab| lessons::open(lab, &number.to_string(), start));
    }

    pub(super) fn storage_warning(&self, ui: &mut Ui) {
        if let Some(id) = self.content.storage_warning {
            self.say(ui, id, &[], self.style.warm);
        } else {
            // egui numbers widgets in order. Those below must keep their ids, and so the focus, when it appears.
            ui.skip_ahead_auto_ids(1);
        }
    }

    /// The title starts the lesson afresh. One that was left before its end has a second button, to go on.
    fn lesson_row(&mut self, ui: &mut Ui, number: usize, lesson: &Lesson) {
        if lesson.error.is_some() {
            ui.disable();
        }
        if let Some(index) = self.course.bookmark(lesson) {
            let values = [("number", &*number.to_string()), ("step", &(index + 1).to_string())];
            let button =
                ui.add(Button::new(self.text_with("lesson-at-step", &values)).selected(true));
            rename(&button, self.text_with("lesson-resume", &values));
            if button.clicked() {
                self.open_lesson(number, LessonStart::Bookmark);
            }
        }
        let title = format!("{number}. {}", lesson.text(self.lab.get(), "title", &lesson.title));
        let is_done = self.course.finished.contains(&lesson.name);
        let state = if is_done { self.text("lesson-done") } else { String::new() };
        let button = Button::new(title).right_text(RichText::new(state).color(self.style.good));
        let size = vec2(ui.available_width(), self.style.touch());
        let from_the_left = Layout::left_to_right(Align::Center);
        let row = ui.with_layout(from_the_left, |ui| ui.add(button.truncate().min_size(size)));
        if row.inner.clicked() {
            self.open_lesson(number, LessonStart::FirstStep);
        }
    }
}
