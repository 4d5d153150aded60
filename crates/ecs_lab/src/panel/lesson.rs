//! The card of the lesson under way.

use std::sync::Arc;

use bevy_egui::egui::Galley;

use super::{
    lesson_text::{CardButton, CardText},
    prelude::*,
};
use crate::{
    lessons::{self, Course, LessonCommand, LessonStart},
    stepping::{self, Pace},
};

const PADDING: f32 = 8.0;
/// The height of the row of tabs, and of the smallest page that is of any use under it.
const ROOM_FOR_TABS: f32 = 170.0;
/// What a task's card leaves for the workbench, and what it keeps for itself in any case.
const ROOM_FOR_EDITOR: f32 = 180.0;
const SMALLEST_TASK_CARD: f32 = 150.0;

/// A card's text, laid out for its width.
struct Card {
    title: String,
    /// The title in as many lines as it needs, if it has no room beside the buttons.
    heading: Option<Arc<Galley>>,
    progress: String,
    text: Arc<Galley>,
    hint: Option<Arc<Galley>>,
    /// The buttons, each with its label and its place relative to the first one.
    buttons: Vec<(CardButton, String, Rect)>,
    /// The same idea in C#.
    twin: Option<Arc<Galley>>,
    /// It has a button that folds it away, to make room for the tabs.
    can_fold: bool,
}

/// The places in the row at the top of a card.
struct TitleRow {
    title: Rect,
    progress: Rect,
    fold: Rect,
    restart: Rect,
    leave: Rect,
}

impl Panel<'_> {
    /// The card in a place of its own, under the app.
    pub(super) fn lesson_beside(&mut self, ui: &mut Ui, place: Rect) {
        self.style.apply_to(ui);
        ui.painter().rect_filled(place, 0, self.style.ground);
        let place = place.shrink(8.0);
        if let Some(card) = self.lay_out_card(ui, place.width(), false) {
            let bottom = place.bottom().min(place.top() + self.card_height(&card));
            self.show_card(ui, place.with_max_y(bottom), &card);
        }
    }

    /// The card above the tabs, which takes what it needs of `space`. Returns whether there is still
    /// room for the row of tabs: the page that the lesson speaks of comes first.
    pub(super) fn lesson_above(&mut self, ui: &mut Ui, space: &mut Rect) -> bool {
        let Some(card) = self.lay_out_card(ui, space.width(), false) else {
            return true;
        };
        let gap = self.style.gap();
        if !self.state.is_lesson_folded {
            let has_room =
                space.height() - self.card_height(&card) - gap >= self.style.px(ROOM_FOR_TABS);
            let card = if has_room {
                card
            } else {
                self.lay_out_card(ui, space.width(), true).unwrap_or(card)
            };
            // What the card says of the code changes as that is typed, and must not push the editor away.
            let max_height = if self.course.is_at_task() {
                (space.height() - self.style.px(ROOM_FOR_EDITOR))
                    .max(self.style.px(SMALLEST_TASK_CARD))
            } else {
                space.height()
            };
            let place =
                cut_top(space, self.card_height(&card).min(max_height).min(space.height()), gap);
            self.show_card(ui, place, &card);
            return has_room;
        }
        let label = self.text("lesson-unfold");
        let place = cut_top(space, self.style.px(34.0), gap);
        let button = ToolButton::text(&label).put(ui, &self.style, place, "unfold");
        self.regions.push(Region { rect: place, widget: button.id });
        if button.clicked() {
            self.state.is_lesson_folded = false;
        }
        ui.painter().rect_stroke(place, 10, (2.0, self.style.accent), StrokeKind::Inside);
        true
    }

    fn title_height(&self) -> f32 {
        self.style.px(if self.style.is_tight { 30.0 } else { 36.0 })
    }

    fn card_height(&self, card: &Card) -> f32 {
        let extras = [&card.heading, &card.hint, &card.twin].into_iter().flatten();
        let extras: f32 = extras.map(|text| text.size().y + self.style.gap()).sum();
        let frame = 2.0 * PADDING + 3.0;
        frame + self.title_height() + card.text.size().y + extras + self.buttons_height(card)
    }

    fn buttons_height(&self, card: &Card) -> f32 {
        card.buttons.last().map_or(0.0, |(.., place)| place.bottom() + self.style.gap())
    }

    fn lay_out_card(&self, ui: &Ui, width: f32, can_fold: bool) -> Option<Card> {
        let active = self.course.active.as_ref()?;
        let CardText { text, ink, remark, buttons: labels } = self.card_contents(active);
        let width = width - 2.0 * PADDING;
        let lay_out = |text: String, ink| {
            let mut job = self.prose(&text, ink);
            // It leaves room for a scroll bar.
            job.wrap.max_width = width - 10.0;
            ui.painter().layout_job(job)
        };

        let gap = self.style.gap();
        let padding = 2.0 * ui.spacing().button_padding;
        let mut buttons: Vec<(CardButton, String, Rect)> = Vec::new();
        let mut bottom = -gap;
        for (button, label) in labels {
            let font = self.style.bold(15.0);
            let galley =
                ui.painter().layout(label.clone(), font, self.style.ink, width - padding.x - 4.0);
            let size = (galley.size() + padding + vec2(4.0, 0.0)).ceil();
            let size = size.max(Vec2::splat(self.style.touch()));
            let beside = buttons.last().map(|(.., last)| last.right_top() + vec2(gap, 0.0));
            let corner =
                beside.filter(|at| at.x + size.x <= width).unwrap_or((0.0, bottom + gap).into());
            bottom = bottom.max(corner.y + size.y);
            buttons.push((button, label, Rect::from_min_size(corner, size)));
        }

        let lesson = &active.lesson;
        let steps = lesson.steps.len();
        let title =
            format!("{}. {}", active.number, lesson.text(self.lab.get(), "title", &lesson.title));
        let step_index =
            active.resuming.as_ref().map_or(active.step_index, |resuming| resuming.step_index);
        let row = Rect::from_min_size(Pos2::ZERO, vec2(width, self.title_height()));
        let room = self.title_row(ui, row, can_fold).title.width();
        let font = self.style.bold(16.0);
        let has_room = width_of(ui.painter(), &title, &font) <= room;
        Some(Card {
            heading: (!has_room)
                .then(|| ui.painter().layout(title.clone(), font, self.style.ink, width - 10.0)),
            title,
            progress: format!("{}/{steps}", (step_index + 1).min(steps)),
            text: lay_out(text, ink),
            hint: remark.map(|(remark, ink)| lay_out(remark, ink)),
            twin: lesson.twin.as_ref().filter(|_| active.step().is_none()).map(|code| {
                let titled = format!("// {}\n{}", self.text("lesson-twin"), code.trim());
                let mut job = highlight(&titled, &self.style.code(12.0), &self.style);
                job.wrap.max_width = width - 10.0;
                ui.painter().layout_job(job)
            }),
            buttons,
            can_fold,
        })
    }

    fn show_card(&mut self, ui: &mut Ui, place: Rect, card: &Card) {
        let edge = (2.0, self.style.accent);
        ui.painter().rect(place, 14, self.style.panel, edge, StrokeKind::Inside);
        let ui = &mut region(ui, "card", place);
        name_region(ui, &card.title);
        let mut rest = place.shrink(PADDING);
        self.card_title(ui, cut_top(&mut rest, self.title_height(), 2.0), card);

        // The buttons stay in view and the text scrolls, unless that would leave no text at all.
        let are_pinned = rest.height() - self.buttons_height(card) >= self.style.px(36.0);
        let text = rest
            .with_max_y(rest.bottom() - if are_pinned { self.buttons_height(card) } else { 0.0 });
        self.scroll(&mut region(ui, "text", text), (&card.title, card.text.text()), |panel, ui| {
            if let Some(heading) = &card.heading {
                let rect = ui.allocate_space(heading.size()).1;
                ui.painter().galley(rect.min, heading.clone(), panel.style.ink);
            }
            panel.card_text(ui, place, text, card);
            let is_new =
                has_changed(ui, "hint", card.hint.as_ref().map(|hint| hint.text().to_owned()));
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

    /// The step's text, which can have the focus. `place` is the card's, and `view` the part that scrolls.
    fn card_text(&mut self, ui: &mut Ui, place: Rect, view: Rect, card: &Card) {
        // A `Label` would show the focus by underlining every line.
        let (rect, label) =
            ui.allocate_exact_size(card.text.size(), Sense::focusable_noninteractive());
        ui.painter().galley(rect.min, card.text.clone(), self.style.ink);
        label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, card.text.text()));
        announce(&label);
        self.regions.push(Region { rect: place, widget: label.id });
        if label.has_focus() {
            let in_view = rect.y_range().intersection(view.y_range());
            let bar = Rect::from_x_y_ranges(place.left()..=place.left() + 5.0, in_view);
            ui.ctx().layer_painter(ui.layer_id()).rect_filled(bar, 1, self.style.accent);
        }
    }

    fn title_row(&self, ui: &Ui, row: Rect, can_fold: bool) -> TitleRow {
        let mut rest = row;
        let mut cut_right = |is_shown: bool, width: f32| {
            let place = rest.with_min_x(rest.right() - width);
            if is_shown {
                rest.max.x = place.left() - self.style.gap();
            }
            place
        };
        let label = width_of(ui.painter(), &self.text("lesson-again"), &self.style.bold(13.0));
        let leave = cut_right(true, self.style.touch());
        let restart = cut_right(self.course.step().is_some(), label + self.style.px(14.0));
        let fold = cut_right(can_fold, self.style.touch());
        let progress = cut_right(true, self.style.px(28.0));
        TitleRow { title: rest, progress, fold, restart, leave }
    }

    fn card_title(&mut self, ui: &Ui, row: Rect, card: &Card) {
        let TitleRow { title, progress, fold, restart, leave } =
            self.title_row(ui, row, card.can_fold);
        let style = &self.style;
        let whole = progress.with_min_x(row.left());
        let (room, align) = if card.heading.is_none() {
            fit(ui.painter(), title, Align2::LEFT_CENTER, &card.title, style.bold(16.0), style.ink);
            (progress, Align2::RIGHT_CENTER)
        } else {
            (whole, Align2::LEFT_CENTER)
        };
        fit(ui.painter(), room, align, &card.progress, style.text(14.0), style.faint());
        let heading = ui.interact(whole, ui.id().with("title"), Sense::hover());
        let label = format!("{}, {}", card.title, card.progress);
        heading.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));

        let is_clicked = |icon, id, rect| {
            ToolButton::icon(icon, &self.text(id)).put(ui, &self.style, rect, id).clicked()
        };
        let folds = card.can_fold && is_clicked(Icon::Up, "lesson-fold", fold);
        let leaves = is_clicked(Icon::Close, "lesson-leave", leave);
        self.state.is_lesson_folded |= folds;
        if leaves {
            self.leave_lesson();
        }
        if self.course.step().is_some() && self.button_at(ui, restart, "lesson-again") {
            self.press(CardButton::Ask(LessonCommand::Restart));
        }
    }

    fn card_buttons(&mut self, ui: &mut Ui, offset: Vec2, card: &Card) {
        for (button, label, place) in &card.buttons {
            let widget = Button::new(RichText::new(label).font(self.style.bold(15.0)))
                .selected(button.is_primary())
                .wrap();
            let mut own = ui.new_child(UiBuilder::new().id(ui.id().with((&card.progress, label))));
            let response = own.place(place.translate(offset), widget);
            // The card's text takes the focus for it, unless there is just one thing left to do.
            if button.is_primary()
                && let Some(region) = self.regions.last_mut()
            {
                region.widget = response.id;
            }
            if response.clicked() {
                self.press(*button);
            }
        }
    }

    fn press(&mut self, button: CardButton) {
        match button {
            CardButton::Ask(command) => self.send(move |lab| {
                if let Some(active) = &mut lab.get_mut::<Course>().active {
                    active.command = Some(command);
                }
            }),
            CardButton::Open(number) => self.open_lesson(number, LessonStart::Bookmark),
            CardButton::OpenTutorial(name) => self.open_tutorial(name),
            CardButton::Leave => self.leave_lesson(),
        }
    }

    fn leave_lesson(&mut self) {
        self.send(lessons::leave_sandbox);
        self.send(|lab| stepping::set_pace(lab, Pace::Running));
        self.state.tab = Tab::Lessons;
    }
}
