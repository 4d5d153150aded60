//! The real source of a system, wrapped to the width that there is.

use ecs_script::Interpreter;

use super::prelude::*;

impl Panel<'_> {
    pub(super) fn source(&self, ui: &mut Ui, system: &str) {
        let interpreter = self.view.world.get_resource::<Interpreter>();
        if let Some(code) = interpreter.and_then(|interpreter| interpreter.source_of(system)) {
            return self.code(ui, code);
        }
        let name = system.split('<').next().unwrap_or(system);
        match self.content.sources.iter().find_map(|file| function(file, name)) {
            Some(code) => self.code(ui, &code),
            None => self.note(ui, self.text_with("lab-no-source", &[("system", system)])),
        }
        if let Some(twin) = self.content.twins.get(system) {
            self.note(ui, self.text("lab-twin"));
            self.code(ui, twin);
        }
    }

    fn code(&self, ui: &mut Ui, code: &str) {
        self.card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            let font = self.style.code(if self.style.is_tight { 12.0 } else { 13.0 });
            let letter = width_of(ui.painter(), &"0".repeat(50), &font) / 50.0;
            let text = reflow(code, (ui.available_width() / letter) as usize);
            ui.add(Label::new(highlight(&text, &font, &self.style)).extend());
        });
    }
}

/// The function `name` in `file`, with the comments above it, if rustfmt has laid it out.
fn function(file: &str, name: &str) -> Option<String> {
    let lines: Vec<_> = file.lines().collect();
    let signatures = [format!("fn {name}("), format!("fn {name}<")];
    let start = lines.iter().position(|line| {
        signatures.iter().any(|signature| line.contains(signature))
            && !line.trim_start().starts_with("//")
    })?;
    let indent = indent_of(lines[start]);
    let length = lines[start..].iter().position(|line| line.strip_prefix(indent) == Some("}"));
    let end = start + length.filter(|_| !lines[start].ends_with('}')).unwrap_or(0);
    let comments =
        lines[..start].iter().rev().take_while(|line| line.trim_start().starts_with("///")).count();
    let unindented =
        lines[start - comments..=end].iter().map(|line| line.strip_prefix(indent).unwrap_or(line));
    Some(unindented.collect::<Vec<_>>().join("\n"))
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The indent and the slashes of a comment that has words in it.
fn comment_prefix(line: &str) -> Option<&str> {
    let words = line.trim_start().strip_prefix("//")?.trim_start_matches('/').strip_prefix(' ')?;
    line.strip_suffix(words)
}

/// Fills each paragraph of comment to `columns`, and breaks a long line of code under an indent, so
/// that the shape of the code survives a narrow panel.
fn reflow(code: &str, columns: usize) -> String {
    let mut lines = code.lines().peekable();
    let mut wrapped = Vec::new();
    while let Some(line) = lines.next() {
        if let Some(prefix) = comment_prefix(line) {
            let mut paragraph = line[prefix.len()..].to_owned();
            while let Some(next) = lines.next_if(|next| comment_prefix(next) == Some(prefix)) {
                paragraph = format!("{paragraph} {}", &next[prefix.len()..]);
            }
            fill(&paragraph, [prefix, prefix], columns, &mut wrapped);
        } else {
            let indent = indent_of(line);
            fill(line.trim_start(), [indent, &format!("{indent}  ")], columns, &mut wrapped);
        }
    }
    wrapped.join("\n")
}

/// Wraps `text` into lines, the first after one prefix and the rest after another.
fn fill(text: &str, [first, rest]: [&str; 2], columns: usize, lines: &mut Vec<String>) {
    let mut line = first.to_owned();
    let mut is_fresh = true;
    // A line may break after a space, a bracket that opens or a path's `::`, or before a `.`.
    let mut start = 0;
    for (end, next) in text.char_indices().skip(1).chain([(text.len(), '.')]) {
        let piece = &text[start..end];
        let starts_a_call =
            next == '.' && text[end..].chars().nth(1).is_none_or(char::is_alphabetic);
        if !(starts_a_call || piece.ends_with([' ', '(']) || piece.ends_with("::")) {
            continue;
        }
        if !is_fresh && line.chars().count() + piece.trim_end().chars().count() > columns {
            lines.push(std::mem::replace(&mut line, rest.to_owned()).trim_end().to_owned());
        }
        line += piece;
        start = end;
        is_fresh = false;
    }
    lines.push(line);
}

#[cfg(test)]
mod tests {
    use super::reflow;

    #[test]
    fn reflowed_code_fits_keeps_its_indents_and_loses_nothing() {
        let code = include_str!("../../examples/breakout/game.rs");
        let bare = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '/', "");
        for columns in [44, 60, 80] {
            let wrapped = reflow(code, columns);
            assert_eq!(wrapped.lines().find(|line| line.chars().count() > columns), None);
            assert_eq!(bare(&wrapped), bare(code));
        }
        let wrapped = reflow("    // One two\n    // three four\n    let a = b.first(c, d);", 22);
        assert_eq!(wrapped, "    // One two three\n    // four\n    let a = b.first(c,\n      d);");
    }
}
