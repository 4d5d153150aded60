//! Parses text into `syn`'s syntax tree, within limits that keep the stack from overflowing.

mod characters;
mod csharp;
mod depth;
mod helpers;
mod lifetimes;
mod semicolons;

use proc_macro2::{LexError, TokenStream};
use syn::parse::Parse;

pub use self::{
    csharp::{csharp_advice, find_csharp},
    helpers::*,
    lifetimes::{missing_lifetime, missing_lifetime_of_result},
    semicolons::missing_before_star,
};
use crate::diagnostics::{Diagnostic, ErrorKind, Position};

/// The length of the longest script that is accepted.
pub const MAX_SOURCE_BYTES: usize = 64 * 1024;

/// Parses `text`, and hands the tree to `read`. The tree's spans are valid only during that call.
pub fn with_syntax_tree<Tree: Parse, T: Send>(
    text: &str,
    read: impl FnOnce(&Tree) -> Result<T, Diagnostic> + Send,
) -> Result<T, Diagnostic> {
    if text.len() > MAX_SOURCE_BYTES {
        return Err(Diagnostic::source_too_long());
    }
    on_large_stack(|| {
        let result = parse(text.trim_start_matches('\u{feff}')).and_then(|tree| read(&tree));
        // Without this, `proc_macro2` would keep every text that it has ever read.
        proc_macro2::extra::invalidate_current_thread_spans();
        result
    })
}

fn parse<Tree: Parse>(text: &str) -> Result<Tree, Diagnostic> {
    let tokens: TokenStream = text.parse().map_err(|error: LexError| {
        let position = error.span().into();
        let is_quote =
            text.get(error.span().byte_range().start..).is_some_and(|rest| rest.starts_with('\''));
        let cause = if is_quote { ErrorKind::SingleQuotes } else { ErrorKind::Unbalanced };
        characters::find_foreign(text, position).unwrap_or(cause.at(position))
    })?;
    characters::check_spaces(text, tokens.clone())?;
    depth::check_depth(tokens.clone(), 0)?;
    syn::parse2(tokens.clone()).map_err(|error| {
        // Where the file ends too early, `syn` has no token to point at.
        let last_token =
            tokens.clone().into_iter().last().filter(|_| error.span().byte_range().is_empty());
        let position = Position::from(last_token.map_or(error.span(), |token| token.span()));
        semicolons::find_missing::<Tree>(text, tokens.clone(), position)
            .or_else(|| find_csharp(tokens.clone(), position.line))
            .or_else(|| {
                is_let_at(&tokens, position).then(|| ErrorKind::GlobalVariable.at(position))
            })
            .unwrap_or_else(|| ErrorKind::Syntax { cause: error.to_string() }.at(position))
    })
}

/// Whether there is a `let` at a position, outside all brackets.
fn is_let_at(tokens: &TokenStream, position: Position) -> bool {
    tokens
        .clone()
        .into_iter()
        .any(|token| Position::from(token.span()) == position && token.to_string() == "let")
}

/// Unoptimised, `syn` takes about 30 kB for each level, and the main thread on Windows has 1 MB.
#[cfg(not(target_family = "wasm"))]
fn on_large_stack<T: Send>(
    work: impl FnOnce() -> Result<T, Diagnostic> + Send,
) -> Result<T, Diagnostic> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(32 << 20).spawn_scoped(scope, work);
        let thread = thread
            .map_err(|error| ErrorKind::Syntax { cause: error.to_string() }.at(Position::START))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// A page has no other thread to give the work to.
#[cfg(target_family = "wasm")]
fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}
