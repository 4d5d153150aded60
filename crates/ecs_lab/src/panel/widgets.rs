//! The few widgets that the whole panel is made of.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    FontId, IntoAtoms, Painter,
    accesskit::{Live, Role},
};

use super::{prelude::*, style::PanelStyle};

/// Text is made smaller to fit, down to this size, and then cut short.
const SMALLEST_TEXT: f32 = 10.0;

/// A button with an icon, a caption or both, in a place of its own.
pub struct ToolButton<'a> {
    pub label: &'a str,
    pub icon: Option<Icon>,
    pub is_captioned: bool,
    /// This is `None` for a button that is not a switch.
    pub is_on: Option<bool>,
}

impl<'a> ToolButton<'a> {
    /// A button that shows only an icon. Its label is for a screen reader.
    pub fn icon(icon: Icon, label: &'a str) -> Self {
        Self { label, icon: Some(icon), is_captioned: false, is_on: None }
    }

    pub fn text(label: &'a str) -> Self {
        Self { label, icon: None, is_captioned: true, is_on: None }
    }

    /// Puts it next in the layout, as a square.
    pub fn add(self, ui: &mut Ui, style: &PanelStyle) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(style.touch()), Sense::click());
        self.paint(ui, style, rect, response)
    }

    /// `id` keeps the keyboard's focus on it while its label and its place change.
    pub fn put(self, ui: &Ui, style: &PanelStyle, rect: Rect, id: impl Hash + Debug) -> Response {
        self.paint(ui, style, rect, ui.interact(rect, ui.id().with(id), Sense::click()))
    }

    /// Like [`Self::put`], but filled in, for the one button that a page is about.
    pub fn put_as_main(self, ui: &Ui, style: &PanelStyle, rect: Rect) -> Response {
        let response = ui.interact(rect, ui.id().with("main"), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, self.label));
        let is_lit = response.hovered() || response.has_focus();
        let edge = (if is_lit { 3.0 } else { 0.0 }, style.ink);
        ui.painter().rect(rect, 10, style.accent, edge, StrokeKind::Inside);
        let room = rect.shrink(4.0);
        fit(ui.painter(), room, Align2::CENTER_CENTER, self.label, style.bold(15.0), style.panel);
        response
    }

    fn paint(self, ui: &Ui, style: &PanelStyle, rect: Rect, response: Response) -> Response {
        let info = WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), self.label);
        response.widget_info(|| WidgetInfo { selected: self.is_on, ..info.clone() });

        let is_on = self.is_on == Some(true);
        let mut visuals = ui.style().interact_selectable(&response, is_on);
        if is_on && !response.has_focus() {
            visuals.bg_stroke = ui.visuals().selection.stroke;
        }
        let painter = ui.painter();
        painter.rect(rect, 10, visuals.weak_bg_fill, visuals.bg_stroke, StrokeKind::Inside);

        let font = style.bold(15.0);
        let side = style.px(16.0);
        let gap = style.px(6.0);
        let mut room = rect.shrink(4.0);
        if let Some(icon) = self.icon.filter(|_| !self.is_captioned) {
            icon.paint(painter, rect.center(), side, style.ink);
            return response;
        }
        // Where both do not fit, the word stays: a lesson can name a word.
        let spare = room.width() - width_of(painter, self.label, &font) - side - gap;
        if let Some(icon) = self.icon.filter(|_| spare >= 4.0) {
            room = room.shrink2(vec2(spare / 2.0 - 1.0, 0.0));
            icon.paint(painter, room.left_center() + vec2(side / 2.0, 0.0), side, style.ink);
            room.min.x += side + gap;
        }
        fit(painter, room, Align2::CENTER_CENTER, self.label, font, style.ink);
        response
    }
}

pub fn width_of(painter: &Painter, text: &str, font: &FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font.clone(), Color32::PLACEHOLDER).size().x
}

/// Writes one line in `rect`. If it does not fit, it is made smaller, and then cut short.
pub fn fit(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    ink: Color32,
) {
    let scale = (rect.width() / width_of(painter, text, &font)).clamp(0.0, 1.0);
    // Each size takes room in egui's glyph atlas, so sizes are whole.
    let size = (font.size * scale).floor().max(SMALLEST_TEXT.min(font.size));
    let share = scale * font.size / size;
    font.size = size;
    let letters = (text.chars().count() as f32 * share) as usize;
    painter.text(align.pos_in_rect(&rect), align, elided(text, letters), font, ink);
}

/// `text` without its middle, if it is longer than `max_chars` characters.
pub fn elided(text: &str, max_chars: usize) -> String {
    let count = text.chars().count();
    if count <= max_chars {
        return text.to_owned();
    }
    let half = max_chars.saturating_sub(1) / 2;
    text.chars().take(half).chain(['…']).chain(text.chars().skip(count - half)).collect()
}

/// One of several buttons of which one is chosen. That one has a frame as well as a colour.
pub fn choice<'a>(ui: &mut Ui, is_chosen: bool, label: impl IntoAtoms<'a>) -> Response {
    let response = ui.add(Button::new(label).selected(is_chosen).truncate());
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_chosen.into()));
    if is_chosen && !response.has_focus() {
        let stroke = ui.visuals().selection.stroke;
        ui.painter().rect_stroke(response.rect, 10, stroke, StrokeKind::Inside);
    }
    response
}

/// A `Ui` that covers `rect` and cannot paint outside it.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::ZERO));
    let mut child = ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect));
    child.shrink_clip_rect(rect.expand(2.0));
    child
}

/// Cuts a strip off the top of `space`, and a gap after it.
pub fn cut_top(space: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = space.with_max_y(space.top() + height);
    space.min.y = (strip.bottom() + gap).min(space.bottom());
    strip
}

/// Has a widget's text spoken when it appears, and whenever it changes.
pub fn announce(widget: &Response) {
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_live(Live::Polite));
}

/// Gives a screen reader a name for everything in `ui`.
pub fn name_region(ui: &Ui, name: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_label(name);
        node.set_role(Role::Region);
    });
}

/// Tells a screen reader something that is only drawn.
pub fn describe(widget: &Response, description: String) {
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_description(description));
}

/// Gives a widget another name for a screen reader than the words on it.
pub fn rename(widget: &Response, name: String) {
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_label(name));
}

/// Whether Esc went down. Leaving a text field is then all that it does.
pub fn take_escape(ui: &Ui) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}

/// Whether `value` differs from what this was given last frame.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(
    ui: &Ui,
    name: &str,
    value: T,
) -> bool {
    let id = ui.id().with(name);
    let has_changed = ui.data(|data| data.get_temp::<T>(id)).as_ref() != Some(&value);
    ui.data_mut(|data| data.insert_temp(id, value));
    has_changed
}

/// Gives the scroll bars in `ui` a handle that is easy to see, if there is room for one.
pub fn lengthen_scroll_handles(ui: &mut Ui) {
    let room = ui.available_size().min(ui.clip_rect().size()).min_elem();
    ui.spacing_mut().scroll.handle_min_length = if room > 80.0 { 28.0 } else { 0.0 };
}

impl Panel<'_> {
    /// A button at `rect`, with the message `id` as its label. Returns whether it was clicked.
    pub(super) fn button_at(&self, ui: &Ui, rect: Rect, id: &str) -> bool {
        ToolButton::text(&self.text(id)).put(ui, &self.style, rect, id).clicked()
    }

    /// A button at `rect` that shows whether it is on. Returns whether it was clicked.
    pub(super) fn switch_at(
        &self,
        ui: &Ui,
        rect: Rect,
        id: &str,
        label: &str,
        is_on: bool,
    ) -> bool {
        let button = ToolButton { is_on: Some(is_on), ..ToolButton::text(label) };
        button.put(ui, &self.style, rect, id).clicked()
    }

    pub(super) fn heading(&self, ui: &mut Ui, id: &str) {
        ui.label(
            RichText::new(self.text(id)).font(self.style.bold(14.0)).color(self.style.faint()),
        );
    }

    pub(super) fn note(&self, ui: &mut Ui, text: String) {
        let text = RichText::new(text).font(self.style.text(14.0)).color(self.style.faint());
        ui.add(Label::new(text).wrap());
    }

    pub(super) fn card(&self) -> Frame {
        let margin = self.style.px(10.0);
        Frame::new().fill(self.style.shade(0.05)).corner_radius(12).inner_margin(margin)
    }

    /// Fills `ui` with something that scrolls wherever it is swiped, and says when there is more.
    pub(super) fn scroll(
        &mut self,
        ui: &mut Ui,
        id: impl Hash + Debug,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) {
        lengthen_scroll_handles(ui);
        let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
        let shown = area.show(ui, |ui| {
            contents(self, ui);
            // Tab may have moved the focus to something out of view.
            let focused = ui.memory(|memory| memory.focused());
            if has_changed(ui, "focus", focused)
                && let Some(widget) = focused.and_then(|id| ui.ctx().read_response(id))
                && widget.layer_id == ui.layer_id()
                && ui.min_rect().contains_rect(widget.rect)
            {
                ui.scroll_to_rect(widget.rect, None);
            }
        });
        self.sign_of_more(ui, shown.inner_rect, shown.content_size.y - shown.state.offset.y);
    }

    /// Paints an arrow if there is more to scroll to. `height` is that of the contents from the top of `view`.
    pub(super) fn sign_of_more(&self, ui: &Ui, view: Rect, height: f32) {
        if height <= view.height() + 8.0 || view.height() < 40.0 {
            return;
        }
        let size = vec2(self.style.px(34.0), self.style.px(18.0));
        let pill = Align2::RIGHT_BOTTOM.anchor_size(view.right_bottom() - vec2(4.0, 1.0), size);
        let sign = ui.interact(pill, ui.id().with("more below"), Sense::hover());
        sign.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, self.text("lab-more-below"))
        });
        ui.painter().rect_filled(pill, size.y / 2.0, self.style.accent);
        Icon::Down.paint(ui.painter(), pill.center(), size.y * 0.75, self.style.panel);
    }
}
