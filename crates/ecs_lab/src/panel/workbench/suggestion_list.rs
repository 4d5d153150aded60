//! The list that opens under the cursor while a word is being typed.

use bevy_egui::egui::{
    Event,
    text::{CCursorRange, CharIndex},
};

use super::{
    buffer::CodeBuffer,
    suggestions::{Suggestion, suggest},
};
use crate::panel::prelude::*;

const ROWS: usize = 6;
const WIDTH: f32 = 440.0;

pub struct SuggestionList {
    /// The list closes when the cursor leaves this place.
    pub cursor: usize,
    /// How many characters before the cursor a suggestion replaces.
    typed: usize,
    suggestions: Vec<Suggestion>,
    chosen: usize,
}

/// Whether this frame's input is typing. A phone's keyboard types by pasting a word at a time.
pub fn is_typing(ui: &Ui) -> bool {
    let is_typed = |event: &Event| {
        matches!(event, Event::Text(text) | Event::Paste(text)
            if text.len() < 32 && !text.contains(char::is_whitespace))
    };
    ui.input(|input| input.events.iter().any(is_typed))
}

impl SuggestionList {
    pub fn at(text: &str, cursor: usize) -> Option<Self> {
        let (typed, suggestions) = suggest(text, cursor);
        (!suggestions.is_empty()).then_some(Self { cursor, typed, suggestions, chosen: 0 })
    }

    /// Takes the arrows, and returns whether Tab has accepted the chosen word. Enter stays a new line.
    pub fn take_keys(&mut self, ui: &Ui) -> bool {
        let take = |key| {
            ui.input_mut(|input| {
                input.modifiers.is_none() && input.consume_key(Modifiers::NONE, key)
            })
        };
        let count = self.suggestions.len();
        if take(Key::ArrowDown) {
            self.chosen = (self.chosen + 1) % count;
        }
        if take(Key::ArrowUp) {
            self.chosen = (self.chosen + count - 1) % count;
        }
        take(Key::Tab)
    }

    /// Puts the chosen word in, and returns where the cursor is then.
    pub fn accept(self, code: &mut CodeBuffer) -> CCursorRange {
        let typed = CharIndex(self.cursor - self.typed)..CharIndex(self.cursor);
        CCursorRange::one(code.replace(typed, &self.suggestions[self.chosen].word).primary)
    }
}

impl Panel<'_> {
    /// Draws the list beside `caret` and inside `view`. Returns whether a click has accepted a word.
    pub(super) fn suggestion_list(
        &self,
        ui: &Ui,
        list: &mut SuggestionList,
        caret: Rect,
        view: Rect,
    ) -> bool {
        let row_height = self.style.px(26.0);
        let above = caret.top() - view.top();
        let below = view.bottom() - caret.bottom();
        let fitting = ((above.max(below) - 12.0) / row_height) as usize;
        let rows = list.suggestions.len().min(ROWS).min(fitting.max(1));
        let size = vec2(WIDTH.min(view.width() - 8.0), rows as f32 * row_height + 8.0);
        let top =
            if below >= size.y + 4.0 { caret.bottom() + 2.0 } else { caret.top() - size.y - 2.0 };
        let left = (caret.left() - 24.0).min(view.right() - size.x - 4.0).max(view.left());
        let mut rest = Rect::from_min_size(pos2(left, top), size);
        let edge = (1.0, self.style.shade(0.4));
        ui.painter().rect(rest, 8, self.style.panel, edge, StrokeKind::Inside);
        rest = rest.shrink(4.0);

        let first = (list.chosen + 1).saturating_sub(rows);
        let mut clicked = None;
        for (index, suggestion) in list.suggestions.iter().enumerate().skip(first).take(rows) {
            let row = cut_top(&mut rest, row_height, 0.0);
            // The focus stays in the editor, so a row takes only clicks.
            let response = ui.interact(row, ui.id().with(("suggestion", index)), Sense::CLICK);
            response
                .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &suggestion.word));
            if index == list.chosen {
                describe(&response, self.text("workbench-suggestion"));
                announce(&response);
            }
            if index == list.chosen || response.hovered() {
                ui.painter().rect_filled(row, 5, self.style.selected());
            }
            let painter = ui.painter().with_clip_rect(row.shrink2(vec2(6.0, 0.0)));
            let write = |x: f32, text: &str, size: f32, ink| {
                let at = pos2(x, row.center().y);
                painter.text(at, Align2::LEFT_CENTER, text, self.style.code(size), ink).right()
            };
            let end = write(row.left() + 6.0, &suggestion.word, 13.0, self.style.ink);
            let parameters =
                suggestion.signature.find('(').map(|start| &suggestion.signature[start..]);
            write(end + 2.0, parameters.unwrap_or_default(), 12.0, self.style.faint());
            clicked = clicked.or(response.clicked().then_some(index));
        }
        list.chosen = clicked.unwrap_or(list.chosen);
        clicked.is_some()
    }
}
