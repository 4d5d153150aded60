//! How an answer came out.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Passed,
    Missing,
    DoesNotCompile,
    Wrong,
    Panics,
    Hangs,
}

impl Kind {
    pub fn words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Missing => "file is missing",
            Self::DoesNotCompile => "does not compile",
            Self::Wrong => "not right yet",
            Self::Panics => "panics",
            Self::Hangs => "never finishes",
        }
    }

    /// From a check's own words.
    pub fn read(words: &str) -> Option<Self> {
        [Self::Passed, Self::Wrong, Self::Panics, Self::Hangs]
            .into_iter()
            .find(|it| it.words() == words)
    }
}

#[derive(Clone)]
pub struct Verdict {
    pub kind: Kind,
    /// What to change, with the compiler's error or the failing game, and what the code printed.
    pub details: String,
}

impl Verdict {
    pub const MISSING: Self = Self { kind: Kind::Missing, details: String::new() };

    pub fn is_pass(&self) -> bool {
        self.kind == Kind::Passed
    }
}
