//! The editor's text, with its line numbers and the marks that are painted behind it.

use std::{mem, ops::Range};

use bevy_egui::egui::{
    EventFilter, Margin, accesskit,
    text::{CCursor, CCursorRange},
    text_edit::{TextEditOutput, TextEditState},
};
use ecs_script::Diagnostic;

use super::{
    brackets::matching_pair,
    buffer::CodeBuffer,
    code::ErrorPlace,
    suggestion_list::{SuggestionList, is_typing},
};
use crate::{
    panel::{focus, prelude::*},
    sandbox,
    workbench::Drafts,
};

impl Panel<'_> {
    pub(super) fn text_area(&mut self, ui: &mut Ui, id: Id, error: Option<ErrorPlace>) {
        let view = ui.max_rect();
        self.regions.push(Region { rect: view, widget: id });
        let mut code = CodeBuffer { text: self.drafts.text().to_owned(), has_refused: false };
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let had_suggestions = self.state.editor.suggestions.is_some();
        if let Some(selection) = self.edit_before_egui(ui, id, &mut code) {
            select(ui, id, selection);
        }

        let edge = if has_focus { (2.0, self.style.accent) } else { (1.0, self.style.shade(0.25)) };
        let frame = self.card().corner_radius(8).inner_margin(2).stroke(edge);
        let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
        let shown = frame.show(ui, |ui| {
            lengthen_scroll_handles(ui);
            area.show(ui, |ui| self.numbered_text(ui, id, &mut code, error.as_ref())).inner
        });
        let output = shown.inner;
        rename(&output.response, self.text("workbench-editor"));
        describe(&output.response, self.text("workbench-keys"));
        // Its whole text reaches far past the part that is in view.
        let [x0, y0, x1, y1] = [view.min.x, view.min.y, view.max.x, view.max.y].map(f64::from);
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_bounds(accesskit::Rect { x0, y0, x1, y1 }));
        if output.response.lost_focus() {
            take_escape(ui);
        }
        self.follow_typing(ui, &output, &mut code, had_suggestions);

        if code.has_refused {
            self.send(|lab| lab.show_notice(Diagnostic::source_too_long().message()));
        } else if code.text != self.drafts.text() {
            self.state.editor.check.note_edit(ui);
            self.send(|lab| {
                lab.dismiss_notice();
                lab.get_mut::<Drafts>().set_text(code.text);
            });
        }
    }

    /// Does the edits that egui's text field lacks, and returns the selection after them.
    fn edit_before_egui(&mut self, ui: &Ui, id: Id, code: &mut CodeBuffer) -> Option<CCursorRange> {
        let editor = &mut self.state.editor;
        if let Some(range) = &editor.jump {
            return Some(CCursorRange::two(CCursor::new(range.start), CCursor::new(range.end)));
        }
        let selection =
            TextEditState::load(ui.ctx(), id).and_then(|state| state.cursor.char_range());
        // The text may have been replaced since the cursor was put there.
        let length = code.text.chars().count();
        let selection = selection.filter(|range| range.sorted_cursors()[1].index.0 <= length);
        if mem::take(&mut editor.wants_comment) {
            return Some(code.toggle_comment(selection?));
        }
        if !ui.memory(|memory| memory.has_focus(id)) {
            return None;
        }
        if editor.suggestions.is_some() && take_escape(ui) {
            editor.suggestions = None;
        }
        if let Some(list) = editor.suggestions.take_if(|list| list.take_keys(ui)) {
            return Some(list.accept(code));
        }
        // With text selected, egui would put a Tab in its place.
        let selection = selection.filter(|range| !range.is_empty())?;
        let is_outwards = ui.input(|input| input.modifiers.shift);
        let is_tab = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab));
        is_tab.then(|| code.shift_lines(selection, is_outwards))
    }

    /// Opens, draws and closes the list of suggestions.
    fn follow_typing(
        &mut self,
        ui: &Ui,
        output: &TextEditOutput,
        code: &mut CodeBuffer,
        was_open: bool,
    ) {
        let id = output.response.id;
        let mut list = self.state.editor.suggestions.take();
        let cursor = output.state.cursor.char_range().and_then(|range| range.single());
        let Some(cursor) = cursor.map(|cursor| cursor.index.0) else { return };
        if output.response.changed() {
            let wants_list = was_open || is_typing(ui);
            list = wants_list.then(|| SuggestionList::at(&code.text, cursor)).flatten();
        }
        let Some(mut list) = list.filter(|list| list.cursor == cursor) else { return };
        let caret = place_of(output, cursor..cursor);
        if self.suggestion_list(ui, &mut list, caret, ui.max_rect()) {
            select(ui, id, list.accept(code));
            ui.memory_mut(|memory| memory.request_focus(id));
        } else if ui.memory(|memory| memory.has_focus(id)) {
            self.state.editor.suggestions = Some(list);
        }
    }

    fn numbered_text(
        &mut self,
        ui: &mut Ui,
        id: Id,
        code: &mut CodeBuffer,
        error: Option<&ErrorPlace>,
    ) -> TextEditOutput {
        let font = self.style.code(if self.style.is_tight { 12.0 } else { 13.0 });
        let widest = code.text.split('\n').count().max(10).to_string();
        let gutter = width_of(ui.painter(), &widest, &font) + 14.0;
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = highlight(text.as_str(), &font, &self.style);
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let behind = ui.painter().add(Shape::Noop);
        let margin = Margin { left: gutter as i8, ..Margin::same(4) };
        // While there are suggestions, Esc closes those and does not leave the editor.
        let escape = self.state.editor.suggestions.is_some();
        let keys =
            EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape };
        focus::keep_keys(ui.ctx(), id, keys);
        let output = TextEdit::multiline(code)
            .id(id)
            .font(font.clone())
            .event_filter(keys)
            .frame(Frame::new().inner_margin(margin))
            .desired_width(f32::INFINITY)
            .desired_rows(1)
            .min_size(ui.available_size())
            .layouter(&mut layouter)
            .show(ui);

        // The editor turns to the error of a run. One that is found while the user types must not move it.
        let is_run_pending = !self.commands.is_empty() || sandbox::has_requests(self.lab);
        let error_of_run = error.filter(|_| self.drafts.is_as_run() && !is_run_pending);
        let is_new_error = has_changed(ui, "error", error_of_run.map(|error| error.line));
        let mut marks = Vec::new();
        // A line of the file may take several rows.
        let lines = output.galley.rows.split_inclusive(|row| row.ends_with_newline);
        for (number, rows) in (1..).zip(lines) {
            let rect = rows.iter().fold(Rect::NOTHING, |rect, row| rect.union(row.rect()));
            let rect = rect.translate(output.galley_pos.to_vec2());
            let band = Rect::from_x_y_ranges(output.response.rect.x_range(), rect.y_range());
            if error.is_some_and(|error| error.line == number) {
                marks.push(Shape::rect_filled(band, 0, self.style.highlight.gamma_multiply(0.6)));
                if is_new_error && error_of_run.is_some() {
                    ui.scroll_to_rect(band, Some(Align::Center));
                }
            }
            if ui.is_rect_visible(band) {
                let at = band.left_top() + vec2(gutter - 8.0, 0.0);
                ui.painter().text(
                    at,
                    Align2::RIGHT_TOP,
                    number,
                    font.clone(),
                    self.style.shade(0.6),
                );
            }
        }
        marks.extend(self.marks(&output, &code.text, error));
        ui.painter().set(behind, marks);
        if let Some(range) = self.state.editor.jump.take() {
            ui.scroll_to_rect(place_of(&output, range), Some(Align::Center));
        }
        output
    }

    /// The shapes that mark what has been found, the brackets at the cursor, and the error.
    fn marks(&self, output: &TextEditOutput, text: &str, error: Option<&ErrorPlace>) -> Vec<Shape> {
        let outline = |rect, colour| Shape::rect_stroke(rect, 2, (1.5, colour), StrokeKind::Middle);
        let mut marks = Vec::new();
        if let Some(find) = &self.state.editor.find {
            for (index, range) in find.matches(text).into_iter().enumerate() {
                let rect = place_of(output, range);
                marks.push(Shape::rect_filled(rect, 2, self.style.highlight));
                marks.extend((index == find.current()).then(|| outline(rect, self.style.ink)));
            }
        }
        let cursor = output.cursor_range.and_then(|range| range.single());
        let pair = cursor.and_then(|cursor| matching_pair(text, cursor.index.0));
        for bracket in pair.into_iter().flatten() {
            marks.push(outline(place_of(output, bracket..bracket + 1), self.style.accent));
        }
        if let Some(error) = error {
            let word = place_of(output, error.characters.clone());
            let corners = (word.width().max(8.0) / 2.0) as u16;
            let corner = |index: u16| {
                word.left_bottom() + vec2(f32::from(index) * 2.0, -f32::from(index % 2) * 2.0)
            };
            marks.push(Shape::line((0..=corners).map(corner).collect(), (1.5, self.style.warm)));
        }
        marks
    }
}

fn select(ui: &Ui, editor: Id, selection: CCursorRange) {
    let mut state = TextEditState::load(ui.ctx(), editor).unwrap_or_default();
    state.cursor.set_char_range(Some(selection));
    state.store(ui.ctx(), editor);
}

/// Returns where some characters are on the screen, as far as they are in the first one's row.
fn place_of(output: &TextEditOutput, characters: Range<usize>) -> Rect {
    let at = |index| {
        output.galley.pos_from_cursor(CCursor { prefer_next_row: true, ..CCursor::new(index) })
    };
    let start = at(characters.start);
    let end = at(characters.end);
    let right = if end.top() == start.top() { end.left() } else { output.galley.rect.right() };
    start.with_max_x(right).translate(output.galley_pos.to_vec2())
}
