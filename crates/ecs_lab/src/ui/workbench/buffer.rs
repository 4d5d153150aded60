//! The editor's text, which indents as it is typed.

use std::{any::TypeId, ops::Range};

use bevy_egui::egui::{
    TextBuffer,
    text::{CCursor, CCursorRange, CharIndex},
};

use crate::workbench::MOST_BYTES;

const INDENT: &str = "    ";

pub struct Code {
    pub text: String,
    /// Something was not inserted, because the file would have been too long.
    pub has_refused: bool,
}

impl Code {
    fn line_before(&self, cursor: CCursor) -> &str {
        self.char_range(CharIndex(0)..cursor.index).rsplit('\n').next().unwrap_or_default()
    }

    /// Moves each line of `selection` a level in or out, and returns the selection of those lines.
    pub fn shift_lines(&mut self, selection: CCursorRange, is_outwards: bool) -> CCursorRange {
        let [first, last] = selection.sorted_cursors();
        let start = first - self.line_before(first).chars().count();
        let shift = |line: &str| {
            let spaces = line.len() - line.trim_start_matches(' ').len();
            if is_outwards {
                line[spaces.min(INDENT.len())..].to_owned()
            } else {
                format!("{INDENT}{line}")
            }
        };
        let lines: String =
            self.char_range(start.index..last.index).split_inclusive('\n').map(shift).collect();
        self.delete_char_range(start.index..last.index);
        CCursorRange::two(start, start + self.insert_text(&lines, start.index))
    }
}

impl TextBuffer for Code {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        &self.text
    }

    fn insert_text(&mut self, text: &str, at: CharIndex) -> usize {
        self.text.insert_text(text, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.text.delete_char_range(range);
    }

    /// Every key and every paste comes through here.
    fn insert_text_at(&mut self, cursor: &mut CCursor, typed: &str, _limit: usize) {
        let line = self.line_before(*cursor);
        let indent = &line[..line.len() - line.trim_start().len()];
        let opens = line.trim_end().ends_with(['{', '(', '[']);
        let text = match typed {
            "\n" => format!("\n{indent}{}", if opens { INDENT } else { "" }),
            _ => typed.replace('\r', "").replace('\t', INDENT),
        };
        if matches!(typed, "}" | ")" | "]") && line == indent && line.ends_with(INDENT) {
            *cursor = self.delete_selected_ccursor_range([*cursor - INDENT.len(), *cursor]);
        }
        if self.text.len() + text.len() > MOST_BYTES {
            self.has_refused = true;
        } else {
            cursor.index += self.insert_text(&text, cursor.index);
        }
    }

    /// egui's own moves the cursor back by a whole level even where it has taken less away.
    fn decrease_indentation(&mut self, cursor: &mut CCursor) {
        *cursor = self.shift_lines(CCursorRange::one(*cursor), true).primary;
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
