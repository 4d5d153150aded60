//! What is wrong with a script, and where.

mod kind;

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use proc_macro2::Span;
use syn::spanned::Spanned;

pub use self::kind::ErrorKind;

/// The interpreter's messages in English, as a Fluent file. A translation starts from this.
pub const ENGLISH: &str = include_str!("en.ftl");

/// A line and a column of a script. Both count from 1.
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
}

impl From<Span> for Position {
    fn from(span: Span) -> Self {
        let start = span.start();
        Self { line: (start.line as u32).max(1), column: start.column as u32 + 1 }
    }
}

/// A message that has not been put into any language yet. It prints in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The id of the message in [`ENGLISH`], and in each translation.
    pub id: &'static str,
    /// The name and the value of each of its placeholders.
    pub arguments: Vec<(&'static str, String)>,
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
            let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
            // A terminal would show the marks that set a value off from right-to-left text.
            bundle.set_use_isolating(false);
            let (Ok(messages) | Err((messages, _))) = FluentResource::try_new(ENGLISH.to_owned());
            bundle.add_resource_overriding(messages);
            bundle
        });
        let Some(pattern) = BUNDLE.get_message(self.id).and_then(|message| message.value()) else {
            return formatter.write_str(self.id);
        };
        let arguments = FluentArgs::from_iter(self.arguments.iter().cloned());
        BUNDLE.write_pattern(formatter, pattern, Some(&arguments), &mut Vec::new())
    }
}

/// An error in a script, found either before it started or while it ran.
///
/// It prints in English, as `LINE:COLUMN: what to do`.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) position: Position,
    pub(crate) kind: Box<ErrorKind>,
}

impl Diagnostic {
    /// The error of a text that is longer than [`MAX_SOURCE_BYTES`](crate::MAX_SOURCE_BYTES).
    pub fn source_too_long() -> Self {
        ErrorKind::SourceTooLong.at(Position::START)
    }

    /// The line that the error is on, counted from 1.
    pub fn line(&self) -> u32 {
        self.position.line
    }

    /// The column that the error is at, counted from 1.
    pub fn column(&self) -> u32 {
        self.position.column
    }

    /// Whether the text could not be parsed as Rust.
    pub fn is_syntax_error(&self) -> bool {
        matches!(
            *self.kind,
            ErrorKind::Syntax { .. }
                | ErrorKind::Unbalanced
                | ErrorKind::MissingSemicolon
                | ErrorKind::MissingComma
        )
    }

    /// What went wrong and what to do about it, ready to be translated.
    pub fn message(&self) -> Message {
        self.kind.message()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.position.line, self.position.column, self.message())
    }
}

impl std::error::Error for Diagnostic {}

impl ErrorKind {
    pub fn at(self, position: Position) -> Diagnostic {
        Diagnostic { position, kind: Box::new(self) }
    }

    /// The code `what` may well be valid Rust, but it is outside the subset.
    pub fn unsupported(what: impl Into<String>) -> Self {
        Self::Unsupported { what: what.into() }
    }

    /// Suggests the `known` name that is spelt most like `name`, if any is close enough.
    pub fn misspelling<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        if !(2..64).contains(&name.len()) {
            return None;
        }
        let lowercase = name.to_lowercase();
        let distance = |other: &&str| strsim::osa_distance(&lowercase, &other.to_lowercase());
        let similar = known.into_iter().filter(|other| *other != name).min_by_key(distance)?;
        (distance(&similar) <= name.len().div_ceil(3))
            .then(|| Self::Misspelt { name: name.to_owned(), similar: similar.to_owned() })
    }
}
