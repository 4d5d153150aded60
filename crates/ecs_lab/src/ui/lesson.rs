//! The list of lessons, and the card of the one under way.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Button, Galley, Id, Label, Rect, RichText, Sense, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{
    Panel,
    highlight::highlight,
    icons::Icon,
    lesson_words::{CardButton, CardWords},
    widgets::{Tool, announce, cut_top, fit, has_changed, name_region, region, width_of},
};
use crate::{Pace, lab::LabCommand, lessons::Request, selection::Tab};

const PADDING: f32 = 8.0;
/// The row of tabs, and the least page that is of any use under it.
const ROOM_FOR_TABS: f32 = 170.0;

/// A card's words, set for its width.
struct Card {
    title: String,
    progress: String,
    text: Arc<Galley>,
    hint: Option<Arc<Galley>>,
    /// The choices, or the ways on, with their places from the top left.
    buttons: Vec<(CardButton, String, Rect)>,
    /// The same idea in C#.
    twin: Option<Arc<Galley>>,
    can_restart: bool,
    /// It has a button that folds it away, to make room for the tabs.
    can_fold: bool,
}

impl Panel<'_> {
    pub(super) fn lessons_page(&mut self, ui: &mut Ui) {
        if let Some((label, export)) = self.lab.course.export
            && ui.button(self.words.get(label)).clicked()
        {
            self.lab.commands.push_back(LabCommand::Call(export));
        }
        let course = &self.lab.course;
        for error in &course.errors {
            ui.colored_label(self.style.warm, self.words.notice(error));
        }
        let mut wanted = None;
        for (number, lesson) in (1..).zip(&course.lessons) {
            let title = format!("{number}. {}", lesson.words(self.words, "title", &lesson.title));
            let is_done = course.finished.contains(&lesson.name);
            let state = if is_done { self.words.get("lesson-done") } else { String::new() };
            let button = Button::new(title).right_text(RichText::new(state).color(self.style.good));
            let size = vec2(ui.available_width(), self.style.touch());
            wanted =
                wanted.or(ui.add(button.truncate().min_size(size)).clicked().then_some(number));
        }
        if let Some(number) = wanted {
            self.lab.open_lesson(&number.to_string());
        }
    }

    /// The card in a place of its own, under the app.
    pub(super) fn lesson_beside(&mut self, ui: &mut Ui, place: Rect) {
        self.style.apply_to(ui);
        ui.painter().rect_filled(place, 0, self.style.ground);
        let place = place.shrink(8.0);
        if let Some(card) = self.set_card(ui, place.width()) {
            self.show_card(
                ui,
                place.with_max_y(place.bottom().min(place.top() + self.card_height(&card))),
                &card,
            );
        }
    }

    /// The card above the tabs, which takes what it needs of `space`. Returns whether there is still
    /// room for the row of tabs: the page that the lesson speaks of comes first.
    pub(super) fn lesson_above(&mut self, ui: &mut Ui, space: &mut Rect) -> bool {
        let Some(card) = self.set_card(ui, space.width()) else {
            return true;
        };
        let gap = self.style.gap();
        if !self.lab.panel.is_lesson_folded {
            let place = cut_top(space, self.card_height(&card).min(space.height()), gap);
            let has_room = space.height() >= self.style.px(ROOM_FOR_TABS);
            self.show_card(ui, place, &Card { can_fold: !has_room, ..card });
            return has_room;
        }
        let label = self.words.get("lesson-unfold");
        let place = cut_top(space, self.style.px(34.0), gap);
        if Tool::text(&label).put(ui, &self.style, place, "unfold").clicked() {
            self.lab.panel.is_lesson_folded = false;
        }
        ui.painter().rect_stroke(place, 10, (2.0, self.style.accent), StrokeKind::Inside);
        true
    }

    fn title_height(&self) -> f32 {
        self.style.px(if self.style.is_tight { 30.0 } else { 36.0 })
    }

    fn card_height(&self, card: &Card) -> f32 {
        let hint: f32 =
            card.hint.iter().chain(&card.twin).map(|it| it.size().y + self.style.gap()).sum();
        2.0 * PADDING
            + self.title_height()
            + card.text.size().y
            + hint
            + self.buttons_height(card)
            + 3.0
    }

    fn buttons_height(&self, card: &Card) -> f32 {
        card.buttons.last().map_or(0.0, |(.., place)| place.bottom() + self.style.gap())
    }

    fn set_card(&self, ui: &Ui, width: f32) -> Option<Card> {
        let active = self.lab.course.active.as_ref()?;
        let CardWords { text, remark, buttons: labels } = self.card_words(active);
        let width = width - 2.0 * PADDING;
        let set = |text: String, ink| {
            let mut job = self.prose(&text, ink);
            // It leaves room for a scroll bar.
            job.wrap.max_width = width - 10.0;
            ui.painter().layout_job(job)
        };

        let (gap, padding) = (self.style.gap(), 2.0 * ui.spacing().button_padding);
        let mut buttons: Vec<(CardButton, String, Rect)> = Vec::new();
        let mut bottom = -gap;
        for (button, label) in labels {
            let words = ui.painter().layout(
                label.clone(),
                self.style.bold(15.0),
                self.style.ink,
                width - padding.x - 4.0,
            );
            let size = (words.size() + padding + vec2(4.0, 0.0))
                .ceil()
                .max(Vec2::splat(self.style.touch()));
            let beside = buttons.last().map(|(.., last)| last.right_top() + vec2(gap, 0.0));
            let corner =
                beside.filter(|at| at.x + size.x <= width).unwrap_or((0.0, bottom + gap).into());
            bottom = bottom.max(corner.y + size.y);
            buttons.push((button, label, Rect::from_min_size(corner, size)));
        }

        let (lesson, steps) = (&active.lesson, active.lesson.steps.len());
        Some(Card {
            title: format!(
                "{}. {}",
                active.number,
                lesson.words(self.words, "title", &lesson.title)
            ),
            progress: format!("{}/{steps}", (active.step_index + 1).min(steps)),
            text: set(text, self.style.ink),
            hint: remark.map(|(remark, ink)| set(remark, ink)),
            twin: lesson.twin.as_ref().filter(|_| active.step().is_none()).map(|code| {
                let titled = format!("// {}\n{}", self.words.get("lesson-twin"), code.trim());
                let mut job = highlight(&titled, &self.style.code(12.0), &self.style);
                job.wrap.max_width = width - 10.0;
                ui.painter().layout_job(job)
            }),
            can_restart: active.step().is_some(),
            buttons,
            can_fold: false,
        })
    }

    fn show_card(&mut self, ui: &mut Ui, place: Rect, card: &Card) {
        ui.painter().rect(
            place,
            14,
            self.style.panel,
            (2.0, self.style.accent),
            StrokeKind::Inside,
        );
        let ui = &mut region(ui, "card", place);
        name_region(ui, &card.title);
        let mut rest = place.shrink(PADDING);
        self.card_title(ui, cut_top(&mut rest, self.title_height(), 2.0), card);

        // The buttons stay in view and the text scrolls, unless that would leave no text at all.
        let are_pinned = rest.height() - self.buttons_height(card) >= self.style.px(36.0);
        let text = rest
            .with_max_y(rest.bottom() - if are_pinned { self.buttons_height(card) } else { 0.0 });
        self.scroll(&mut region(ui, "text", text), (&card.title, card.text.text()), |panel, ui| {
            announce(&ui.add(Label::new(card.text.clone())));
            let is_new = has_changed(ui, "hint", card.hint.as_ref().map(|it| it.text().to_owned()));
            if let Some(hint) = &card.hint {
                let label = ui.add(Label::new(hint.clone()));
                announce(&label);
                if is_new {
                    label.scroll_to_me(Some(Align::BOTTOM));
                }
            }
            if let Some(twin) = &card.twin {
                ui.add(Label::new(twin.clone()));
            }
            if !are_pinned {
                let place = ui.allocate_space(vec2(1.0, panel.buttons_height(card))).1;
                panel.card_buttons(ui, place.min.to_vec2(), card);
            }
        });
        if are_pinned {
            self.card_buttons(ui, text.left_bottom().to_vec2() + vec2(0.0, self.style.gap()), card);
        }
    }

    fn card_title(&mut self, ui: &Ui, row: Rect, card: &Card) {
        let square = |from_right: f32| {
            let last = row.with_min_x(row.right() - self.style.touch());
            last.translate(vec2(-from_right * (self.style.touch() + self.style.gap()), 0.0))
        };
        let restart = self.words.get("lesson-again");
        let width = width_of(ui.painter(), &restart, &self.style.bold(13.0)) + self.style.px(14.0);
        let leave = square(0.0);
        let again = square(1.0)
            .with_min_x(square(1.0).right() - if card.can_restart { width } else { 0.0 });
        let fold = leave.translate(vec2(again.left() - self.style.gap() - leave.right(), 0.0));
        let end = if card.can_fold { fold.left() } else { again.left() };
        let (title, progress) =
            row.with_max_x(end - 6.0).split_left_right_at_x(end - self.style.px(36.0));
        fit(
            ui.painter(),
            title,
            Align2::LEFT_CENTER,
            &card.title,
            self.style.bold(16.0),
            self.style.ink,
        );
        fit(
            ui.painter(),
            progress,
            Align2::RIGHT_CENTER,
            &card.progress,
            self.style.text(14.0),
            self.style.faint(),
        );
        let heading = ui.interact(title, ui.id().with("title"), Sense::hover());
        heading.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Label,
                true,
                format!("{}, {}", card.title, card.progress),
            )
        });

        let is_clicked = |icon, id, rect| {
            Tool::icon(icon, &self.words.get(id)).put(ui, &self.style, rect, id).clicked()
        };
        if card.can_fold && is_clicked(Icon::Up, "lesson-fold", fold) {
            self.lab.panel.is_lesson_folded = true;
        }
        if is_clicked(Icon::Close, "lesson-leave", leave) {
            self.leave_lesson();
        }
        if card.can_restart && Tool::text(&restart).put(ui, &self.style, again, "restart").clicked()
        {
            self.press(CardButton::Ask(Request::Restart));
        }
    }

    fn card_buttons(&mut self, ui: &mut Ui, offset: Vec2, card: &Card) {
        // A button goes away when it has been pressed, and the keyboard's focus must not go with it.
        let wants_focus = Id::new("ecs_lab card focus");
        for (index, (button, label, place)) in card.buttons.iter().enumerate() {
            let widget = Button::new(RichText::new(label).font(self.style.bold(15.0)))
                .selected(button.is_the_way_on())
                .wrap();
            let mut own = ui.new_child(UiBuilder::new().id(ui.id().with((&card.progress, label))));
            let response = own.place(place.translate(offset), widget);
            let is_idle = self.lab.course.active.as_ref().is_some_and(|active| !active.has_work());
            if index == 0
                && is_idle
                && ui.data_mut(|data| data.remove_temp::<bool>(wants_focus)) == Some(true)
            {
                response.request_focus();
            }
            if response.clicked() {
                let had_focus = response.has_focus();
                ui.data_mut(|data| data.insert_temp(wants_focus, had_focus));
                self.press(*button);
            }
        }
    }

    fn press(&mut self, button: CardButton) {
        let Some(active) = &mut self.lab.course.active else {
            return;
        };
        match button {
            CardButton::Ask(request) => active.request = Some(request),
            CardButton::Open(number) => self.lab.open_lesson(&number.to_string()),
            CardButton::Leave => self.leave_lesson(),
        }
    }

    fn leave_lesson(&mut self) {
        self.lab.leave_sandbox();
        self.lab.set_pace(Pace::Running);
        self.lab.panel.tab = Tab::Lessons;
    }
}
