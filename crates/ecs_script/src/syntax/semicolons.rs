//! Finds a missing `;` or `,`. The parser notices one only at the next line, or not at all.

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::{parse::Parse, spanned::Spanned};

use crate::diagnostics::{Diagnostic, ErrorKind, Position};

fn end_of(span: Span) -> Position {
    Position { line: span.end().line as u32, column: span.end().column as u32 + 1 }
}

/// Tries a `;` and a `,` after the token before the `error`, and reports one as missing if the
/// parser then gets further.
pub fn find_missing<Tree: Parse>(
    text: &str,
    tokens: TokenStream,
    error: Position,
) -> Option<Diagnostic> {
    let previous = token_before(tokens, error)?;
    let (before, after) = text.split_at_checked(previous.byte_range().end)?;
    let gets_further = |mark| match syn::parse_str::<Tree>(&format!("{before}{mark}{after}")) {
        Ok(_) => true,
        Err(next) => Position::from(next.span()).line > error.line,
    };
    let end = end_of(previous);
    // In the middle of a line, a `;` can let the parser go on and yet not be what was meant.
    let starts_statement =
        ["let ", "fn ", "}"].iter().any(|start| after.trim_start().starts_with(start));
    if (end.line < error.line || starts_statement) && gets_further(';') {
        return Some(ErrorKind::MissingSemicolon.at(end));
    }
    (end.line < error.line && gets_further(',')).then(|| ErrorKind::MissingComma.at(end))
}

fn token_before(tokens: TokenStream, position: Position) -> Option<Span> {
    let is_before = |other: Position| (other.line, other.column) < (position.line, position.column);
    let last = tokens.into_iter().take_while(|token| is_before(token.span().into())).last()?;
    match last {
        TokenTree::Group(group) if !is_before(group.span_close().into()) => {
            token_before(group.stream(), position)
        }
        _ => Some(last.span()),
    }
}

/// With no `;` before `*owner = …`, the `*` is read as a multiplication. `target` is the left side
/// of an assignment.
pub fn missing_before_star(target: &syn::Expr) -> Option<Diagnostic> {
    let syn::Expr::Binary(binary) = target else {
        return None;
    };
    missing_before_star(&binary.right).or_else(|| {
        matches!(binary.op, syn::BinOp::Mul(_))
            .then(|| ErrorKind::MissingSemicolon.at(end_of(binary.left.span())))
    })
}
