//! The editor's text, which indents as it is typed.

use std::{any::TypeId, ops::Range};

use bevy_egui::egui::{
    TextBuffer,
    text::{CCursor, CCursorRange, CharIndex},
};
use ecs_script::MAX_SOURCE_BYTES;

const INDENT: &str = "    ";

pub struct CodeBuffer {
    pub text: String,
    /// Something was not inserted, because the file would have been too long.
    pub has_refused: bool,
}

impl CodeBuffer {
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
        self.replace(start.index..last.index, &lines)
    }

    /// Puts `text` in the place of some characters, unless the file would then be too long.
    pub fn replace(&mut self, range: Range<CharIndex>, text: &str) -> CCursorRange {
        let [start, end] = [range.start, range.end].map(|index| CCursor::new(index.0));
        if self.text.len() - self.char_range(range.clone()).len() + text.len() > MAX_SOURCE_BYTES {
            self.has_refused = true;
            return CCursorRange::two(start, end);
        }
        self.delete_char_range(range);
        CCursorRange::two(start, start + self.insert_text(text, start.index))
    }

    /// Comments out the lines of `selection` or, if they all are comments, makes them code again.
    pub fn toggle_comment(&mut self, selection: CCursorRange) -> CCursorRange {
        let [first, mut last] = selection.sorted_cursors();
        // A selection that ends at the start of a line has nothing of that line.
        if !selection.is_empty() && self.line_before(last).is_empty() {
            last -= 1;
        }
        let start = first - self.line_before(first).chars().count();
        let rest = self.text.chars().skip(last.index.0).take_while(|&letter| letter != '\n');
        let end = last + rest.count();

        let lines: Vec<_> = self.char_range(start.index..end.index).split('\n').collect();
        let written = || lines.iter().filter(|line| !line.trim().is_empty());
        let are_comments = written().all(|line| line.trim_start().starts_with("//"));
        let indent = written().map(|line| line.len() - line.trim_start_matches(' ').len()).min();
        let toggle = |line: &&str| match line.split_once("//") {
            _ if line.trim().is_empty() => (*line).to_owned(),
            Some((before, after)) if are_comments => {
                format!("{before}{}", after.strip_prefix(' ').unwrap_or(after))
            }
            _ => {
                let (before, after) = line.split_at(indent.unwrap_or(0));
                format!("{before}// {after}")
            }
        };
        let toggled = lines.iter().map(toggle).collect::<Vec<_>>().join("\n");
        let replaced = self.replace(start.index..end.index, &toggled);
        if selection.is_empty() { CCursorRange::one(replaced.primary) } else { replaced }
    }
}

impl TextBuffer for CodeBuffer {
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
        if self.text.len() + text.len() > MAX_SOURCE_BYTES {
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
