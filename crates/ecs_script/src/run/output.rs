//! What a script has printed.

use std::{collections::VecDeque, mem};

use crate::diagnostics::Message;

const MAX_LINES: usize = 2_000;
const MAX_LINE_LENGTH: usize = 4_000;

/// The latest lines. Whatever is left out, for lack of room, leaves a note that says so.
#[derive(Default)]
pub struct Output {
    lines: VecDeque<String>,
    dropped_lines: usize,
    /// What `print!` has written since the last line break.
    unfinished: String,
    dropped_characters: usize,
}

impl Output {
    pub fn write(&mut self, text: &str) {
        let room = MAX_LINE_LENGTH.saturating_sub(self.unfinished.chars().count());
        self.unfinished.extend(text.chars().take(room));
        self.dropped_characters += text.chars().skip(room).count();
    }

    pub fn end_line(&mut self) {
        let mut line = mem::take(&mut self.unfinished);
        if self.dropped_characters > 0 {
            line += &note("script-characters-left-out", mem::take(&mut self.dropped_characters));
        }
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
            self.dropped_lines += 1;
        }
        self.lines.push_back(line);
    }

    pub fn lines(&self) -> Vec<String> {
        let note =
            (self.dropped_lines > 0).then(|| note("script-lines-left-out", self.dropped_lines));
        note.into_iter().chain(self.lines.iter().cloned()).collect()
    }

    /// Takes the lines that are complete.
    pub fn take_lines(&mut self) -> Vec<String> {
        let lines = self.lines();
        self.lines.clear();
        self.dropped_lines = 0;
        lines
    }

    /// Ends a last line that `print!` has left open.
    pub fn flush(&mut self) {
        if !self.unfinished.is_empty() {
            self.end_line();
        }
    }
}

fn note(id: &'static str, count: usize) -> String {
    Message { id, arguments: vec![("count", count.to_string())] }.to_string()
}
