//! Characters that a word processor or an input method puts into code, and that rustc refuses.

use proc_macro2::{TokenStream, TokenTree};

use crate::diagnostics::{Diagnostic, ErrorKind, Position};

/// Finds a character that only looks like one of Rust's, at or after `position` on its line.
pub fn find_foreign(text: &str, position: Position) -> Option<Diagnostic> {
    let line = text.lines().nth(position.line as usize - 1)?;
    let mut letters = (1..).zip(line.chars()).skip(position.column as usize - 1);
    letters
        .find_map(|(column, letter)| Some(error_for(letter)?.at(Position { column, ..position })))
}

fn error_for(letter: char) -> Option<ErrorKind> {
    let code = || format!("U+{:04X}", u32::from(letter));
    let plain = match letter {
        '“' | '”' | '„' => return Some(ErrorKind::CurlyQuote { found: letter, plain: '"' }),
        '‘' | '’' | '‚' => return Some(ErrorKind::CurlyQuote { found: letter, plain: '\'' }),
        '\u{a0}' | '\u{202f}' | '\u{2007}' => return Some(ErrorKind::NoBreakSpace),
        '\u{1680}'
        | '\u{2000}'..='\u{200d}'
        | '\u{205f}'
        | '\u{2060}'
        | '\u{3000}'
        | '\u{feff}' => {
            return Some(ErrorKind::InvisibleCharacter { code: code() });
        }
        '–' | '—' | '−' => '-',
        '×' => '*',
        '。' => '.',
        '\u{37e}' => ';',
        // These are the full-width forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0)?,
        _ => return None,
    };
    Some(ErrorKind::LookAlike { code: code(), plain })
}

/// The tokeniser takes any of Unicode's spaces, and rustc takes few of them. So this looks at what
/// is outside the literals and the comments.
pub fn check_spaces(text: &str, tokens: TokenStream) -> Result<(), Diagnostic> {
    let mut literals = Vec::new();
    let mut waiting = Vec::from_iter(tokens);
    while let Some(token) = waiting.pop() {
        match token {
            TokenTree::Group(group) => waiting.extend(group.stream()),
            TokenTree::Literal(literal) => literals.push(literal.span().byte_range()),
            _ => {}
        }
    }
    let mut position = Position::START;
    let mut is_in_line_comment = false;
    let mut open_comments = 0usize;
    literals.sort_by_key(|literal| std::cmp::Reverse(literal.start));
    for (offset, letter) in text.char_indices() {
        while literals.pop_if(|literal| literal.end <= offset).is_some() {}
        if !is_in_line_comment && literals.last().is_none_or(|literal| offset < literal.start) {
            let rest = &text[offset..];
            is_in_line_comment = open_comments == 0 && rest.starts_with("//");
            open_comments += usize::from(rest.starts_with("/*"));
            open_comments = open_comments.saturating_sub(rest.starts_with("*/").into());
            if open_comments == 0
                && letter.is_whitespace()
                && let Some(error) = error_for(letter)
            {
                return Err(error.at(position));
            }
        }
        position.column += 1;
        if letter == '\n' {
            position = Position { line: position.line + 1, column: 1 };
            is_in_line_comment = false;
        }
    }
    Ok(())
}
