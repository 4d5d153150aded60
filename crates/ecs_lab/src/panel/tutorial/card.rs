//! The card of the tutorial under way: its goal, its explanation and its hints.

use crate::{
    lessons::{self, LessonStart},
    panel::{prelude::*, studio},
    translations::Translations,
    tutorials::{self, ActiveTutorial, OtherCode, TutorialCode},
    workbench::Replay,
};

const PADDING: f32 = 8.0;
const TITLE_HEIGHT: f32 = 36.0;
/// The height of a card that shows only its title.
pub const FOLDED_HEIGHT: f32 = TITLE_HEIGHT + 2.0 * PADDING;

impl Panel<'_> {
    /// Only a card that shares its column with the game `can_fold`.
    pub(in crate::panel) fn tutorial_card(&mut self, ui: &mut Ui, place: Rect, can_fold: bool) {
        let Some(active) = &self.tutorials().active else { return };
        let edge = (2.0, self.style.accent);
        ui.painter().rect(place, 14, self.style.panel, edge, StrokeKind::Inside);
        let ui = &mut region(ui, "tutorial", place);
        name_region(ui, &self.tutorial_title(&active.tutorial));
        let mut rest = place.shrink(PADDING);
        self.tutorial_bar(ui, cut_top(&mut rest, TITLE_HEIGHT, 4.0), active, can_fold);
        if can_fold && self.state.is_lesson_folded {
            return;
        }
        let page = (active.tutorial.name, active.step_index, active.is_at_end);
        self.scroll(&mut region(ui, "text", rest.shrink2(vec2(4.0, 0.0))), page, |panel, ui| {
            if active.is_at_end {
                panel.closing_words(ui, place, active);
            } else {
                panel.tutorial_step(ui, place, active);
            }
        });
    }

    fn tutorial_bar(&mut self, ui: &mut Ui, row: Rect, active: &ActiveTutorial, can_fold: bool) {
        let steps = active.tutorial.steps.len();
        let position = if active.is_at_end { steps } else { active.step_index };
        let mut title = row.with_min_x(row.left() + 4.0);
        let mut cut_right = |width: f32| {
            let place = title.with_min_x(title.right() - width);
            title.max.x = place.left() - 4.0;
            place
        };
        let leave = cut_right(TITLE_HEIGHT);
        let pager = (steps > 1).then(|| [TITLE_HEIGHT, 28.0, TITLE_HEIGHT].map(&mut cut_right));
        let fold = can_fold.then(|| cut_right(TITLE_HEIGHT));
        let name = self.tutorial_title(&active.tutorial);
        let style = self.style.clone();
        fit(ui.painter(), title, Align2::LEFT_CENTER, &name, style.bold(14.0), style.faint());

        let is_clicked = |panel: &Self, icon, id: &str, rect| {
            ToolButton::icon(icon, &panel.text(id)).put(ui, &style, rect, id).clicked()
        };
        if let Some([next, progress, previous]) = pager {
            let text = format!("{}/{steps}", active.step_index + 1);
            fit(ui.painter(), progress, Align2::CENTER_CENTER, &text, style.text(14.0), style.ink);
            if position > 0 && is_clicked(self, Icon::Left, "tutorials-previous", previous) {
                self.send(move |lab| tutorials::go_to_step(lab, position - 1));
            }
            if position + 1 < steps && is_clicked(self, Icon::Right, "tutorials-next", next) {
                self.send(move |lab| tutorials::go_to_step(lab, position + 1));
            }
        }
        if let Some(rect) = fold {
            let is_folded = self.state.is_lesson_folded;
            let (icon, id) =
                if is_folded { (Icon::Down, "lesson-unfold") } else { (Icon::Up, "lesson-fold") };
            let button = ToolButton::icon(icon, &self.text(id)).put(ui, &style, rect, "fold");
            self.state.is_lesson_folded ^= button.clicked();
            if is_folded {
                self.regions.push(Region { rect: row, widget: button.id });
            }
        }
        if is_clicked(self, Icon::Close, "tutorials-leave", leave) {
            self.send(studio::leave_tutorial);
        }
    }

    fn tutorial_step(&mut self, ui: &mut Ui, place: Rect, active: &ActiveTutorial) {
        let id = active.tutorial.message_id(&(active.step_index + 1).to_string());
        if let Some(title) = self.optional_text(&format!("{id}-title")) {
            ui.heading(title);
        }
        self.main_text(ui, place, &self.text(&id));
        let mut paragraphs = self.numbered_texts(&format!("{id}-about"));
        if matches!(active.other_code, Some(OtherCode::Linked(_))) {
            self.linked_code(ui, active);
        } else {
            paragraphs.extend(active.step().and_then(|step| Some(self.text(step.note?))));
        }
        for paragraph in paragraphs {
            ui.label(self.prose_in(15.0, &paragraph, self.style.faint()));
        }
        if let Some(code) = active.step().and_then(|step| step.twin) {
            let titled = format!("// {}\n{}", self.text("lesson-twin"), code.trim());
            self.card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(highlight(&titled, &self.style.code(12.0), &self.style));
            });
        }
        self.check_list(ui, active);

        let mut hints = self.numbered_texts(&format!("{id}-hint"));
        hints
            .extend(active.step().iter().flat_map(|step| &step.hints).map(|&hint| hint.to_owned()));
        let mut newest = None;
        for hint in hints.iter().take(active.hints_shown) {
            let hint = self.text_with("lesson-hint", &[("hint", hint)]);
            newest = Some(ui.label(self.prose_in(15.0, &hint, self.style.ink)));
        }
        newest.iter().for_each(announce);
        let has_more_hints = active.hints_shown < hints.len();
        let row = ui.horizontal_wrapped(|ui| self.help_buttons(ui, active, has_more_hints));
        if has_changed(ui, "hints", active.hints_shown) && newest.is_some() {
            row.response.scroll_to_me(None);
        }
    }

    /// Says that the editor has code from a link, and offers to replay the trial that came with it.
    fn linked_code(&mut self, ui: &mut Ui, active: &ActiveTutorial) {
        ui.label(self.prose_in(15.0, &self.text("tutorials-linked"), self.style.ink));
        let id = "tutorials-replay-linked";
        if let Some(replay) = active.linked_replay().map(str::to_owned)
            && self.card_button(ui, id, |ui| ui.add(Button::new(self.text(id)).selected(true)))
        {
            self.send(move |lab| {
                tutorials::check_replay(lab, &replay);
                studio::replay(lab, Replay::InHarness(replay));
            });
        }
    }

    fn optional_text(&self, id: &str) -> Option<String> {
        self.lab.get::<Translations>().find(id, &[])
    }

    /// The messages `id-1`, `id-2` and so on, for as long as there is one.
    fn numbered_texts(&self, id: &str) -> Vec<String> {
        (1..).map_while(|number| self.optional_text(&format!("{id}-{number}"))).collect()
    }

    /// The text that takes the focus for the card at `place`, and is spoken when it changes.
    fn main_text(&mut self, ui: &mut Ui, place: Rect, text: &str) {
        let mut job = self.prose(text, self.style.ink);
        job.wrap.max_width = ui.available_width() - 20.0;
        let galley = ui.painter().layout_job(job);
        let size = vec2(ui.available_width(), galley.size().y + 16.0);
        let (rect, label) = ui.allocate_exact_size(size, Sense::focusable_noninteractive());
        let edge = (if label.has_focus() { 2.0 } else { 0.0 }, self.style.accent);
        ui.painter().rect(rect, 10, self.style.selected(), edge, StrokeKind::Inside);
        label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, galley.text()));
        ui.painter().galley(rect.min + vec2(10.0, 8.0), galley, self.style.ink);
        announce(&label);
        self.regions.push(Region { rect: place, widget: label.id });
    }

    /// The button for a hint keeps its place when the hints run out, so a double click shows no answer.
    fn help_buttons(&mut self, ui: &mut Ui, active: &ActiveTutorial, has_more_hints: bool) {
        let hint = Button::new(self.text("lesson-help"));
        if self.card_button(ui, "lesson-help", |ui| ui.add_enabled(has_more_hints, hint)) {
            self.send(tutorials::show_hint);
        }
        let mut offers = Vec::new();
        if active.other_code.is_some() {
            offers.push((TutorialCode::Own, "lesson-own-code"));
            offers.push((TutorialCode::AnswerAsOwn, "tutorials-use-answer"));
        } else {
            if !has_more_hints && active.step().is_some_and(|step| step.answer.is_some()) {
                offers.push((TutorialCode::Answer, "lesson-answer"));
            }
            let has_failed = active.last_run.as_ref().is_some_and(|run| run.failure.is_some());
            let passed = active.last_passed(self.drafts);
            if has_failed && passed.is_some_and(|passed| passed != self.drafts.text()) {
                offers.push((TutorialCode::LastPassed, "lesson-passed-code"));
            }
        }
        for (code, id) in offers {
            if self.card_button(ui, id, |ui| ui.button(self.text(id))) {
                self.send(move |lab| tutorials::show_code(lab, code));
            }
        }
    }

    /// Adds a button whose id does not depend on the texts above it, so that it keeps the focus.
    pub(super) fn card_button(
        &self,
        ui: &mut Ui,
        id: &str,
        add: impl FnOnce(&mut Ui) -> Response,
    ) -> bool {
        // A `Ui` of its own would not wrap to the next row, so this does that for it.
        let width = width_of(ui.painter(), &self.text(id), &self.style.bold(15.0)) + 28.0;
        if ui.layout().main_wrap && ui.available_size_before_wrap().x < width {
            ui.end_row();
        }
        let id = Id::new(("ecs_lab tutorial", id));
        ui.scope_builder(UiBuilder::new().id(id), add).inner.clicked()
    }

    /// The course goes on with the next tutorial in the same place, or else with the next lesson.
    fn closing_words(&mut self, ui: &mut Ui, place: Rect, active: &ActiveTutorial) {
        let tutorial = &active.tutorial;
        let words = self.optional_text(&tutorial.message_id("end"));
        self.main_text(ui, place, &words.unwrap_or_else(|| self.text("tutorials-end")));
        self.work_buttons(ui);
        self.storage_warning(ui);
        let mut here = self.tutorials().after_lesson(tutorial.after_lesson);
        here.find(|other| other.name == tutorial.name);
        if let Some(next) = here.next() {
            self.tutorial_row(ui, next);
        } else if tutorial.after_lesson < self.course.lessons.len()
            && ui.button(self.text("lesson-next")).clicked()
        {
            let number = (tutorial.after_lesson + 1).to_string();
            self.send(move |lab| lessons::open(lab, &number, LessonStart::Bookmark));
        }
    }
}
