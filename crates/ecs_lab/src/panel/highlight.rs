//! Colours for Rust and C#. They are alike enough, at this depth, to share one pass.

use bevy_egui::egui::{FontId, TextFormat, text::LayoutJob};

use super::style::PanelStyle;

const KEYWORDS: &str = "as bool break const continue else enum false fn for foreach if impl in int let loop match \
    mut new pub return self struct true use var void while";

pub fn highlight(mut code: &str, font: &FontId, colours: &PanelStyle) -> LayoutJob {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut job = LayoutJob::default();
    while let Some(first) = code.chars().next() {
        let until = |end: Option<usize>| end.unwrap_or(code.len());
        let (length, colour) = if code.starts_with("//") {
            (until(code.find('\n')), colours.good)
        } else if let Some(rest) = code.strip_prefix('"') {
            (until(rest.find('"').map(|end| end + 2)), colours.warm)
        } else if in_word(first) {
            let word = &code[..until(code.find(|c| !in_word(c)))];
            let keyword =
                first.is_ascii_digit() || KEYWORDS.split(' ').any(|keyword| keyword == word);
            let colour = if keyword {
                colours.warm
            } else if first.is_uppercase() {
                colours.accent
            } else {
                colours.ink
            };
            (word.len(), colour)
        } else {
            (first.len_utf8(), colours.ink)
        };
        let (token, rest) = code.split_at(length);
        job.append(token, 0.0, TextFormat::simple(font.clone(), colour));
        code = rest;
    }
    job
}
