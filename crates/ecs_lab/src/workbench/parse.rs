//! From text to `syn`'s tree, with limits that keep any text from overflowing the stack.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::parse::Parse;

use super::fault::{Fault, Position};

pub const MOST_BYTES: usize = 64 * 1024;
/// Each operator of an expression may be a level of its tree, and a bracket is a few.
const MOST_DEPTH: usize = 120;
const BRACKET_DEPTH: usize = 4;
const KEYWORDS: &str = "as async become box break const dyn else fn for if impl let loop match \
    move mut raw ref return static unsafe while yield";

/// What a C# programmer writes, and what Rust has for it.
const HABITS: [(&str, &str); 18] = [
    ("foreach", "for cell in &cells { … }"),
    ("var", "let count = 0;"),
    ("int", "let count: i32 = 0;"),
    ("float", "let speed: f32 = 0.0;"),
    ("string", "let name: String = …;"),
    ("void", "fn name(…) { … }"),
    ("public", "pub"),
    ("private", "fn name(…) { … }"),
    ("class", "struct Name { … }"),
    ("using", "use bevy::prelude::*;"),
    ("new", "Coord { row: 0, column: 0 }"),
    ("null", "None"),
    ("switch", "match value { … }"),
    ("++", "count += 1"),
    ("--", "count -= 1"),
    ("Console", "println!(\"…\")"),
    ("Debug", "println!(\"…\")"),
    ("Length", "len()"),
];

/// The advice for `word`, if it is a habit from C#.
pub fn habit(at: Position, word: &str) -> Option<Fault> {
    let (word, rust) = HABITS.iter().find(|(habit, _)| *habit == word)?;
    Some(at.fault("script-csharp", &[("word", word), ("rust", rust)]))
}

/// Parses `text`, and hands the tree to `read`. The tree's places last only until then.
pub fn with_tree<Tree: Parse, T: Send>(
    text: &str,
    read: impl FnOnce(&Tree) -> Result<T, Fault> + Send,
) -> Result<T, Fault> {
    if text.len() > MOST_BYTES {
        return Err(Position::START.fault("script-too-long", &[]));
    }
    on_a_large_stack(|| {
        let result = parse(text.trim_start_matches('\u{feff}')).and_then(|tree| read(&tree));
        // It would otherwise keep every text that it has ever read.
        proc_macro2::extra::invalidate_current_thread_spans();
        result
    })
}

/// Unoptimised, `syn` takes some 30 kB a level, and the main thread on Windows has 1 MB.
#[cfg(not(target_family = "wasm"))]
fn on_a_large_stack<T: Send>(work: impl FnOnce() -> Result<T, Fault> + Send) -> Result<T, Fault> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(32 << 20).spawn_scoped(scope, work);
        match thread.map_err(|error| syntax_fault(Position::START, &error.to_string()))?.join() {
            Ok(result) => result,
            Err(panic) => std::panic::resume_unwind(panic),
        }
    })
}

#[cfg(target_family = "wasm")]
fn on_a_large_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub fn syntax_fault(at: Position, cause: &str) -> Fault {
    at.fault("script-syntax", &[("cause", cause)])
}

fn parse<Tree: Parse>(text: &str) -> Result<Tree, Fault> {
    let tokens: TokenStream = text.parse().map_err(|error: proc_macro2::LexError| {
        Position::from(error.span()).fault("script-unbalanced", &[])
    })?;
    check_depth(tokens.clone(), 0)?;
    syn::parse2(tokens.clone()).map_err(|error| {
        let at = Position::from(error.span());
        find_habit(tokens, at.line).unwrap_or_else(|| syntax_fault(at, &error.to_string()))
    })
}

/// Counts, for each stretch of tokens that could be one expression, all that could nest in it.
fn check_depth(tokens: TokenStream, outer: usize) -> Result<(), Fault> {
    let mut depth = outer;
    // After one of `<` and `|`, a comma may be inside something that goes on.
    let (mut may_be_inside, mut last) = (false, ' ');
    for token in tokens {
        let too_deep = || Position::from(token.span()).fault("script-too-deep", &[]);
        let mut this = ' ';
        match &token {
            TokenTree::Group(group) => {
                if depth + BRACKET_DEPTH > MOST_DEPTH {
                    return Err(too_deep());
                }
                check_depth(group.stream(), depth + BRACKET_DEPTH)?;
                // A doc comment arrives as `#[doc = "…"]`.
                depth += usize::from(last != '#' && last != '!');
                this = if group.delimiter() == Delimiter::Brace { '}' } else { ' ' };
            }
            TokenTree::Punct(punct) => {
                this = punct.as_char();
                if this == ';' || (this == ',' && !may_be_inside) || (last, this) == ('=', '>') {
                    (depth, may_be_inside) = (outer, false);
                } else if !matches!((last, this), (_, '#' | ':' | ',') | ('#', '!')) {
                    depth += 1;
                    may_be_inside |= this == '<' || this == '|';
                }
            }
            TokenTree::Ident(word) => {
                if last == '}' && !["else", "as", "in"].iter().any(|next| word == next) {
                    (depth, may_be_inside) = (outer, false);
                }
                depth += usize::from(KEYWORDS.split(' ').any(|keyword| word == keyword));
            }
            TokenTree::Literal(_) => {}
        }
        if depth > MOST_DEPTH {
            return Err(too_deep());
        }
        last = this;
    }

    Ok(())
}

/// The first habit from C# on the line that could not be read.
fn find_habit(tokens: TokenStream, line: u32) -> Option<Fault> {
    let mut last = String::new();
    for token in tokens {
        let at = Position::from(token.span());
        let (text, found) = match token {
            TokenTree::Group(group) => (String::new(), find_habit(group.stream(), line)),
            TokenTree::Punct(punct) => (punct.to_string(), habit(at, &format!("{last}{punct}"))),
            // These are Rust too.
            TokenTree::Ident(word) if last == ":" || word == "Debug" => (String::new(), None),
            TokenTree::Ident(word) => (String::new(), habit(at, &word.to_string())),
            TokenTree::Literal(_) => (String::new(), None),
        };
        if let Some(fault) = found.filter(|fault| fault.at.line == line) {
            return Some(fault);
        }
        last = text;
    }
    None
}
