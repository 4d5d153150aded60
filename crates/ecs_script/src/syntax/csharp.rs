//! Advice for a programmer who writes C# out of habit.

use proc_macro2::{TokenStream, TokenTree};

use crate::diagnostics::{Diagnostic, ErrorKind, Position};

/// Each word of C#, with what Rust has in its place.
const EQUIVALENTS: &[(&str, &str)] = &[
    ("foreach", "for item in &items { … }"),
    ("var", "let count = 0;"),
    ("int", "let count: i32 = 0;"),
    ("float", "let speed: f32 = 0.0;"),
    ("string", "let name: String = …;"),
    ("void", "fn name(…) { … }"),
    ("public", "pub"),
    ("private", "fn name(…) { … }"),
    ("class", "struct Name { … }"),
    ("using", "use bevy::prelude::*;"),
    ("new", "Point { x: 0, y: 0 }"),
    ("null", "None"),
    ("switch", "match value { … }"),
    ("++", "count += 1"),
    ("--", "count -= 1"),
    ("Console", "println!(\"…\")"),
    ("Debug", "println!(\"…\")"),
    ("Length", "len()"),
    ("Count", "len()"),
    ("Add", "push(item)"),
    ("ToString", "to_string()"),
    ("double", "let speed: f64 = 0.0;"),
    ("this", "self"),
    ("case", "match value { 1 => …, _ => … }"),
    ("do", "loop { …; if done { break; } }"),
    ("throw", "panic!(\"…\")"),
    ("List", "Vec"),
    ("Dictionary", "HashMap"),
    ("Math", "x.abs(), x.sqrt(), x.max(y)"),
    ("Mathf", "x.abs(), x.sqrt(), x.max(y)"),
    ("deltaTime", "time.delta_secs()"),
    ("? :", "if test { a } else { b }"),
    ("$", "format!(\"{count}\")"),
    ("for (;;)", "for index in 0..count { … }"),
    ("(f32)", "count as f32"),
    ("1.5f", "1.5"),
    ("Type name =", "let name: Type = …;"),
];

/// Says what to write in place of `word`, if it is C#.
pub fn csharp_advice(word: &str) -> Option<ErrorKind> {
    let &(word, rust) = EQUIVALENTS.iter().find(|(csharp, _)| *csharp == word)?;
    Some(ErrorKind::CSharp { word, rust })
}

/// Finds the first piece of C# on a line that could not be parsed.
pub fn find_csharp(tokens: TokenStream, line: u32) -> Option<Diagnostic> {
    let tokens = Vec::from_iter(tokens);
    tokens.iter().enumerate().find_map(|(index, token)| {
        let position = Position::from(token.span());
        let word = (position.line == line)
            .then(|| word_at(tokens[..index].last(), &tokens[index..]))
            .flatten();
        match (word.and_then(|word| csharp_advice(&word)), token) {
            (Some(advice), _) => Some(advice.at(position)),
            (None, TokenTree::Group(group)) => find_csharp(group.stream(), line),
            _ => None,
        }
    })
}

/// Names the word or the form that `tokens` start with, as [`EQUIVALENTS`] would.
fn word_at(previous: Option<&TokenTree>, tokens: &[TokenTree]) -> Option<String> {
    use TokenTree::{Group, Ident, Literal, Punct};
    let is = |token: &TokenTree, symbol| matches!(token, Punct(found) if found.as_char() == symbol);
    Some(match tokens {
        [Ident(word), Group(head), ..]
            if word == "for" && head.stream().into_iter().any(|token| is(&token, ';')) =>
        {
            "for (;;)".to_owned()
        }
        // `Vec::new` and `fn new` are Rust too.
        [Ident(_), ..]
            if previous.is_some_and(|token| is(token, ':') || token.to_string() == "fn") =>
        {
            return None;
        }
        [Ident(word), Ident(_), equals, ..]
            if is(equals, '=')
                && previous.is_none_or(|token| is(token, ';'))
                && is_type_name(&word.to_string()) =>
        {
            "Type name =".to_owned()
        }
        // A script may have its own `List` or `double`. A keyword is small, and has no symbol after it.
        [Ident(word), Ident(_) | Group(_) | Literal(_), ..]
            if word.to_string().starts_with(char::is_lowercase) =>
        {
            word.to_string()
        }
        [Group(cast), Ident(_) | Literal(_), ..] if cast.to_string() == "(f32)" => cast.to_string(),
        [first, Ident(_) | Literal(_), rest @ ..]
            if is(first, '?')
                && rest.iter().take_while(|token| !is(token, ';')).any(|token| is(token, ':')) =>
        {
            "? :".to_owned()
        }
        [Punct(first), Punct(second), ..] => format!("{first}{second}"),
        [Punct(symbol), Literal(_), ..] => symbol.to_string(),
        _ => return None,
    })
}

fn is_type_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
        || matches!(word, "bool" | "char" | "i32" | "u32" | "f32" | "usize")
}
