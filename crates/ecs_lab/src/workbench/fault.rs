//! What is wrong with a script, and where.

use std::fmt;

use proc_macro2::Span;
use syn::spanned::Spanned;

use crate::words::{Notice, Words};

/// A place in a script. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn of(syntax: &impl Spanned) -> Self {
        Self::from(syntax.span())
    }

    pub fn fault(self, id: &'static str, values: &[(&'static str, &str)]) -> Fault {
        Fault { at: self, notice: Box::new(Notice::new(id, values)) }
    }

    /// Real Rust, perhaps, but not of the subset. `what` is the code itself.
    pub fn unsupported(self, what: &str) -> Fault {
        self.fault("script-unsupported", &[("what", what)])
    }
}

impl From<Span> for Position {
    fn from(span: Span) -> Self {
        let start = span.start();
        Self { line: (start.line as u32).max(1), column: start.column as u32 + 1 }
    }
}

/// Refuses a piece of syntax, and quotes its start.
pub fn unsupported(syntax: &impl Spanned) -> Fault {
    let text = syntax.span().source_text().unwrap_or_default();
    let line = text.lines().map(str::trim).find(|line| !line.starts_with("//")).unwrap_or_default();
    let mut quoted: String = line.chars().filter(|&c| c != '`').take(32).collect();
    if quoted.len() < text.len() {
        quoted.push('…');
    }
    Position::of(syntax).unsupported(&quoted)
}

/// A mistake in a script, or something that it did and may not.
///
/// It prints in English, as `LINE:COLUMN: what to do`.
#[derive(Clone, Debug)]
pub struct Fault {
    pub(crate) at: Position,
    pub(crate) notice: Box<Notice>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let message = Words::new("en", &[]).notice(&self.notice);
        write!(f, "{}:{}: {message}", self.at.line, self.at.column)
    }
}

impl std::error::Error for Fault {}

/// Says that `name` is unknown, and which of the `known` names it looks like.
pub fn unknown<'a>(at: Position, name: &str, known: impl IntoIterator<Item = &'a str>) -> Fault {
    let lower = name.to_lowercase();
    let distance = |other: &&str| strsim::osa_distance(&lower, &other.to_lowercase());
    let similar = known.into_iter().filter(|other| *other != name && (2..64).contains(&name.len()));
    match similar.min_by_key(distance).filter(|it| distance(it) <= name.len().div_ceil(3)) {
        Some(similar) => at.fault("script-misspelt", &[("name", name), ("similar", similar)]),
        None => at.fault("script-unknown", &[("name", name)]),
    }
}
